// A claim code hands a crew to whoever presents it, so that nobody has to send an id.

import { MAX_MEMBERS } from '../../campaign/places.ts';
import { type Campaign, membersOf } from '../../campaign/state.ts';
import { checkFree } from '../../crew/availability.ts';
import type { Crew } from '../../crew/state.ts';
import { badInput } from '../../kernel/fault.ts';
import { flag, id, list, optional, required, shape } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { outcomeOf, type Transaction } from '../../store/transaction.ts';
import { codeField, codeId, drawCode, issueCode, LONG, wrongCode } from '../codes/codes.ts';
import { tryCode } from '../codes/guesses.ts';
import { assertReal } from '../crews/crew-move.ts';
import { playerNameField } from '../crews/public-name.ts';
import { type CrewPayload, crewPayload } from '../crews/views.ts';
import { inBatches } from '../request/batches.ts';
import { type Call, idempotencyField, operation } from '../request/call.ts';
import { CAMPAIGN, CREW } from '../request/kinds.ts';
import { activePlayer } from '../request/players.ts';
import { assertOrganiser, isOrganiser, mayChange, rightOver } from '../request/rights.ts';
import { writeCrew } from '../writes/crews.ts';
import { listPossessions } from '../writes/possessions.ts';
import { checkRestorable, restorePlayer } from './recovery.ts';

/** The most crews that one request names. */
export const MAX_CLAIM_CODES = MAX_MEMBERS / 2;

export interface ClaimCode {
  readonly crewId: string;
  readonly name: string;
  readonly code: string | null;
  readonly obstacle?: Refusal;
}

interface Wanted {
  readonly campaignId?: string | null;
  readonly crewIds?: readonly string[] | null;
  readonly restorePlayer?: boolean | null;
  readonly idempotencyKey?: string | null;
}

/** Whose a crew is, as far as an organiser needs to know. */
export interface Holder {
  readonly crewId: string;
  readonly name: string;
  readonly isOrganiser: boolean;
  readonly hasCode: boolean;
}

/** Null for anyone but an organiser. */
export async function holdersOf(call: Call, campaignId: string): Promise<Holder[] | null> {
  const { state: campaign } = await call.streams.get(CAMPAIGN, campaignId);
  if (!isOrganiser(call, campaign)) return null;
  const active = membersOf(campaign).filter(({ member }) => !member.retired);
  return inBatches(active, async ({ crewId }) => {
    const { name, ownerId, claimCode } = (await call.streams.get(CREW, crewId)).state;
    return { crewId, name, isOrganiser: campaign.organisers.includes(ownerId), hasCode: Boolean(claimCode) };
  });
}

/** Every right is checked here, so that a request with one wrong id replaces no code. */
async function crewsWanted(call: Call, { campaignId, crewIds }: Wanted): Promise<Crew[]> {
  const read = async (crewId: string): Promise<Crew> => (await call.streams.get(CREW, crewId)).state;
  if (crewIds) {
    const crews = await inBatches([...new Set(crewIds)], read);
    const others = new Map(
      crews.filter(({ ownerId }) => ownerId !== call.playerId).map((crew) => [crew.campaignId, crew]),
    );
    await inBatches([...others.values()], (crew) => rightOver(call, crew, 'OWNER_OR_ORGANISER'));
    const stranger = campaignId && crews.find((crew) => crew.campaignId !== campaignId);
    if (stranger) throw badInput({ path: ['crewIds'], message: `${stranger.name} is not in that campaign.` });
    return crews;
  }
  if (!campaignId) throw badInput({ path: ['crewIds'], message: 'Give either crewIds or campaignId.' });
  const { state: campaign } = await call.streams.get(CAMPAIGN, campaignId);
  assertOrganiser(call, campaign);
  const crews = await inBatches(membersOf(campaign), ({ crewId }) => read(crewId));
  return crews.filter(({ ownerId, retired }) => ownerId === call.playerId && !retired);
}

async function campaignOf(tx: Transaction, { campaignId }: Crew): Promise<Campaign> {
  return (await tx.get(CAMPAIGN, campaignId as string)).state;
}

/** The same seed gives the same code, so a later step or a retry finds it done. */
async function claimCodeFor(
  call: Call,
  tx: Transaction,
  crewId: string,
  seed: string,
  { idempotencyKey, restorePlayer: restores }: Wanted,
): Promise<ClaimCode> {
  const { state: crew, expires } = await tx.get(CREW, crewId);
  const code = drawCode(LONG, seed);
  const given = { crewId, name: crew.name, code };
  const request = { crewId, idempotencyKey };
  const receipt = call.receipt('createClaimCodes', request);
  if (crew.claimCode?.id === codeId(code) || (await tx.replay(CREW, crewId, receipt))) return given;
  const right = await rightOver(call, crew, restores ? 'ORGANISER' : 'OWNER_OR_ORGANISER');
  const obstacle = restores ? checkRestorable(crew, await campaignOf(tx, crew)) : checkFree(crew);
  if (obstacle) return { ...given, code: null, obstacle };
  assertReal(expires !== undefined);
  await issueCode(tx, { kind: 'crew', id: crewId }, { seed, receipt: { key: crewId, input: crewId } });
  const claimCode = { id: codeId(code), issuerId: call.playerId, restoresPlayer: restores || undefined };
  const set = { type: 'ClaimCodeSet', claimCode } as const;
  await writeCrew(tx, crewId, { actor: call.playerId, receipt, ...right, events: [set] });
  return given;
}

export const createClaimCodes = operation(
  shape('CreateClaimCodesInput', 'The crews to hand over.', {
    campaignId: optional(
      id,
      'Their campaign. Without `crewIds`, it means all its active crews that are still yours, as after an import.',
    ),
    crewIds: optional(list(id, MAX_CLAIM_CODES, 1), 'These crews, which you own or organise.'),
    restorePlayer: optional(
      flag,
      "For an organiser, when a crew's player has lost their key. The code then brings all of that player's crews in the campaign, their seats in live games and their past games.",
    ),
    ...idempotencyField,
  }),
  async (call, input): Promise<{ codes: ClaimCode[] }> => {
    const seeds = (await crewsWanted(call, input)).map(
      ({ id }) => [id, call.idFor(`claim code ${id}`, input)] as const,
    );
    return call.transact(async (tx) => {
      const codes: ClaimCode[] = [];
      for (const [crewId, seed] of seeds) {
        tx.checkpoint();
        codes.push(await claimCodeFor(call, tx, crewId, seed, input));
      }
      return { codes };
    });
  },
);

/** A code lapses with its issuer's right, so a removed organiser or a leaked key keeps no way to take the crew. */
async function checkCode(call: Call, crew: Crew, code: string): Promise<Refusal | undefined> {
  const { claimCode } = crew;
  if (claimCode?.id === codeId(code) && (await mayChange(call, crew, claimCode.issuerId))) return undefined;
  return wrongCode(`That code for ${crew.name} has been used or replaced. Ask for a new one.`);
}

export const claimCrew = operation(
  shape('ClaimCrewInput', 'The code of a crew that is being handed to you.', {
    code: required(codeField, 'Its claim code. Case, spaces and hyphens do not matter.'),
    playerName: playerNameField,
    ...idempotencyField,
  }),
  async (call, input): Promise<CrewPayload> => {
    const asker = activePlayer(call).then(() => undefined);
    const target = await tryCode(call, 'crew', input.code, asker);
    if (typeof target === 'string') return { crew: null, refusal: wrongCode(target) };
    const crewId = target.id;
    const request = { ...input, crewId };
    const receipt = call.receipt('claimCrew', request);
    const outcome = await call.transact(async (tx) => {
      const stream = await tx.get(CREW, crewId);
      const { state: crew } = stream;
      const isOwner = crew.ownerId === call.playerId;
      // The owner may be retrying the very request that used the code.
      const first = isOwner && (await tx.replay(CREW, crewId, receipt));
      if (first) return first;
      const lapsed = await checkCode(call, crew, input.code);
      if (lapsed && !isOwner) return lapsed;
      if (crew.claimCode?.restoresPlayer && !isOwner) {
        const campaign = await campaignOf(tx, crew);
        return (
          checkRestorable(crew, campaign) ??
          outcomeOf(await restorePlayer(call, tx, crew, campaign, receipt, input.playerName))
        );
      }
      const broken = checkFree(crew) ?? lapsed;
      if (broken) return { stream, refusal: broken };
      await listPossessions(call, tx, call.playerId, [{ kind: 'crew', id: crewId }]);
      const transferred = {
        type: 'CrewTransferred',
        ownerId: call.playerId,
        playerName: input.playerName ?? undefined,
      } as const;
      return outcomeOf(await writeCrew(tx, crewId, { actor: call.playerId, receipt, events: [transferred] }));
    });
    return 'code' in outcome ? { crew: null, refusal: outcome } : crewPayload(call, outcome);
  },
);
