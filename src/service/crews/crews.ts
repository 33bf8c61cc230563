import { edit, editFields } from '../../crew/edit.ts';
import { crewFields, externalIdField, newSheet } from '../../crew/sheet.ts';
import { aftermath, aftermathFields } from '../../crew/story/aftermath.ts';
import { PLAYER_ID } from '../../game/guide/narrowing.ts';
import { accept, refused } from '../../kernel/decision.ts';
import { id, optional, required, shape, version } from '../../kernel/fields.ts';
import type { Library } from '../../rules/lists/library.ts';
import { outcomeOf } from '../../store/transaction.ts';
import { loadLibrary } from '../libraries/libraries.ts';
import { idempotencyField, operation } from '../request/call.ts';
import { withAllGames } from '../request/imported-games.ts';
import { CREW, PLAYER } from '../request/kinds.ts';
import { writeCrew } from '../writes/crews.ts';
import { listGift, listPossessions } from '../writes/possessions.ts';
import { assertReal, type CrewTurn, crewMove, lastReadField } from './crew-move.ts';
import { assertCaptors, lookUpRivals } from './rivals.ts';
import { type CrewPayload, crewPayload } from './views.ts';
import { checkNoReportWaits, checkNotEarly } from './waiting-reports.ts';

export const createCrew = operation(
  shape('CreateCrewInput', 'A crew, new or as it stands mid-campaign.', {
    ...crewFields,
    externalId: externalIdField,
    ...idempotencyField,
  }),
  async (call, input): Promise<CrewPayload> => {
    const { playerId: ownerId } = call;
    const crewId = call.idFor('crew', input);
    const receipt = call.receipt('createCrew', input);
    const outcome = await call.transact(
      async (tx) => {
        const [first] = await Promise.all([tx.creation(CREW, crewId, receipt), tx.find(PLAYER, ownerId)]);
        if (first) return first;
        const rivals = await lookUpRivals(call, input.rivals, { rivals: [], campaignId: null, lastSeasonId: null });
        const captors = input.models.map(({ captiveOf }) => captiveOf);
        await assertCaptors(call, captors, { models: [], rivals });
        const sheet = newSheet(crewId, input, rivals);
        await listPossessions(call, tx, ownerId, [{ kind: 'crew', id: crewId }]);
        const created = { type: 'CrewCreated', crewId, ownerId, externalId: input.externalId ?? null, sheet } as const;
        return outcomeOf(await writeCrew(tx, crewId, { actor: ownerId, receipt, events: [created] }));
      },
      { optimistic: true },
    );
    return crewPayload(call, outcome);
  },
);

/** The Faction Lists, from which new weapons get their profiles. */
function libraryForWeapons(
  { call, campaign }: CrewTurn,
  models: readonly { readonly weapons?: string | null }[],
): Promise<Library> | undefined {
  const libraryId = campaign?.settings.factionLibraryId;
  return libraryId && models.some(({ weapons }) => weapons) ? loadLibrary(call, libraryId) : undefined;
}

export const editCrew = crewMove({
  about: 'Changes a crew between games, as its owner or its organiser. What is left out stays.',
  label: 'Edit the crew',
  kind: 'CORRECTION',
  by: 'OWNER_OR_ORGANISER',
  botRight: 'CREWS',
  route: ['PATCH', ''],
  takesCrew: true,
  fields: { ...lastReadField, ...editFields },
  form: async ({ crew, version: now }) => (await import('./sheet-form.ts')).editForm(crew, now),
  async decide(turn, input) {
    const { call, crew } = turn;
    const rivals = input.rivals ? await lookUpRivals(call, input.rivals, crew) : null;
    const captors = input.models?.map(({ captiveOf }) => captiveOf) ?? [];
    await assertCaptors(call, captors, { models: crew.models, rivals: rivals ?? crew.rivals });
    return edit(crew, input, rivals, await libraryForWeapons(turn, input.models ?? []));
  },
});

export const recordAftermath = crewMove({
  about:
    'Records a whole Story Phase by hand, all at once, in place of what is left of it. It applies whole or not at all.',
  label: 'Record the aftermath',
  kind: 'OPTIONAL',
  by: 'OWNER_OR_ORGANISER',
  botRight: 'CREWS',
  freeForm: true,
  fields: {
    expectedVersion: optional(version, 'Refuse unless the crew is still at this version.'),
    ...aftermathFields,
  },
  options(turn) {
    const named = turn.crew.owed.toReversed().flatMap(({ game: { gameId, opponent }, demand }) => {
      const label = `Record the aftermath${opponent ? ` of the game against ${opponent.name}` : ''}`;
      return gameId && !demand ? { label, input: { gameId } } : [];
    });
    return named.length > 0 || checkNoReportWaits(turn) ? named : [{ label: 'Record the aftermath', input: {} }];
  },
  form: (turn) => ({ properties: { expectedVersion: { const: turn.version } } }),
  async decide(turn, input) {
    const { call, campaign } = turn;
    const { owed, games } = turn.crew;
    const mayBeImported = !input.gameId && owed.some((phase) => !games.some(({ gameId }) => gameId === phase.id));
    const [crew = turn.crew] = mayBeImported ? await withAllGames(call, campaign, [turn.crew]) : [];
    const early = await checkNotEarly({ ...turn, crew }, input.gameId);
    if (early) return refused(early);
    const captors = input.models.map(({ capturedBy }) => capturedBy);
    await assertCaptors(call, [...captors, ...input.recruits.map(({ captiveOf }) => captiveOf)], crew);
    return aftermath(crew, input, await libraryForWeapons(turn, input.models));
  },
});

export const retireCrew = crewMove({
  about: 'Retires a crew, which lets its Captives go. It can still be read.',
  label: 'Retire the crew',
  warning: ({ crew }) => `${crew.name} plays no more games, and its Captives go free. It stays on record.`,
  kind: 'OPTIONAL',
  by: 'OWNER_OR_ORGANISER',
  route: ['POST', '/retire'],
  fields: {},
  decide: () => accept({ type: 'CrewRetired' }),
});

export const transferCrew = crewMove({
  about: 'Gives a crew to another player, as its owner or its organiser.',
  label: 'Give the crew to another player',
  warning: ({ crew }) => `${crew.name} belongs to the other player from now on.`,
  kind: 'OPTIONAL',
  by: 'OWNER_OR_ORGANISER',
  whenRetired: true,
  route: ['POST', '/transfer'],
  fields: { playerId: required(id, "The new owner's id, which they find under `me`. It is not their key.") },
  offered: ({ isDemo }) => !isDemo,
  form: () => ({ properties: { playerId: PLAYER_ID } }),
  async decide({ call, tx, crew, isDemo }, { playerId }) {
    assertReal(isDemo);
    if (crew.ownerId === playerId) return accept();
    await listGift(call, tx, playerId, { kind: 'crew', id: crew.id });
    return accept({ type: 'CrewTransferred', ownerId: playerId });
  },
});
