import { assertRoomForPlayer } from '../../campaign/places.ts';
import type { Campaign } from '../../campaign/state.ts';
import { differences } from '../../crew/edit.ts';
import { edits } from '../../crew/history/tell.ts';
import type { Crew } from '../../crew/state.ts';
import { code } from '../../game/guide/narrowing.ts';
import { accept } from '../../kernel/decision.ts';
import { id, optional, required } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal, refuse } from '../../rules/refusal.ts';
import type { Transaction } from '../../store/transaction.ts';
import { codeField, codeId } from '../codes/codes.ts';
import { tryCode } from '../codes/guesses.ts';
import type { Call } from '../request/call.ts';
import { CAMPAIGN } from '../request/kinds.ts';
import { writeGame } from '../writes/games.ts';
import { lastSeen, reachOnReturn } from '../writes/joining.ts';
import { assertReal, type CrewTurn, crewMove, reasonField } from './crew-move.ts';
import { checkNoReportWaits } from './waiting-reports.ts';

/** The campaign that the code opens or, if none, a sentence that says why. */
async function campaignToJoin(
  call: Call,
  tx: Transaction,
  { campaignId, joinCode }: { campaignId?: string | null; joinCode: string },
): Promise<Campaign | string> {
  const found = campaignId ? { id: campaignId } : await tryCode(call, 'campaign', joinCode);
  if (typeof found === 'string') return found;
  const { state: campaign } = await tx.get(CAMPAIGN, found.id);
  if (codeId(joinCode) !== codeId(campaign.joinCode))
    return `That is not the join code of ${campaign.name}. Its organiser has the current one.`;
  return campaign;
}

/** Otherwise a player could leave, change the crew and come back, and the campaign would be told of no change. */
async function changesWhileAway(tx: Transaction, campaign: Campaign, crew: Crew): Promise<string[] | undefined> {
  const seen = await lastSeen(tx, campaign, crew.id);
  return seen ? edits(differences(seen.crew, { ...crew, reach: reachOnReturn(crew, seen) })) : undefined;
}

export const joinCampaign = crewMove({
  about: 'Enters your crew in a campaign. Its organisers can then edit and transfer it.',
  label: 'Join a campaign',
  kind: 'OPTIONAL',
  by: 'OWNER',
  fields: {
    campaignId: optional(id, 'The campaign. The code is enough without it.'),
    joinCode: required(codeField, 'The code from its organiser. Case, spaces and hyphens do not matter.'),
  },
  offered: ({ crew, isDemo }) => !crew.campaignId && !isDemo,
  form: () => ({ properties: { campaignId: null, joinCode: code('Join code', 'Your organiser has it.') } }),
  async decide({ call, tx, crew, isDemo }, input) {
    assertReal(isDemo);
    const campaign = await campaignToJoin(call, tx, input);
    if (typeof campaign === 'string') return refuse('WRONG_JOIN_CODE', campaign, undefined, ['joinCode']);
    if (crew.campaignId === campaign.id) return accept();
    if (crew.campaignId)
      return refuse('IN_ANOTHER_CAMPAIGN', `${crew.name} must leave its campaign before it joins another.`);
    assertRoomForPlayer(campaign, crew.ownerId, crew.id);
    const whileAway = await changesWhileAway(tx, campaign, crew);
    return accept({ type: 'CampaignJoined', campaignId: campaign.id, tally: null, whileAway });
  },
});

/** A crew that a closed season has freed leaves it so as not to be carried over to the next. */
function checkMayLeave(turn: CrewTurn): Refusal | undefined {
  const { name, campaignId, lastSeasonId } = turn.crew;
  return campaignId || lastSeasonId
    ? checkNoReportWaits(turn)
    : refusal('NOT_IN_CAMPAIGN', `${name} is in no campaign.`);
}

export const leaveCampaign = crewMove({
  about: 'Takes your crew out of its campaign. Its row stays, and its Captives go free.',
  label: 'Leave the campaign',
  warning: ({ crew, campaign }) =>
    `${crew.name} leaves ${campaign?.name ?? 'its campaign'}. Its row stays in the standings, and its Captives go free.`,
  kind: 'OPTIONAL',
  by: 'OWNER',
  whenRetired: true,
  fields: {},
  closed: checkMayLeave,
  decide: () => accept({ type: 'CampaignLeft', reason: null }),
});

export const releaseCrew = crewMove({
  about: 'An organiser takes a crew out of the campaign, voiding its game if it is in one.',
  label: 'Take the crew out of the campaign',
  warning: ({ crew }) =>
    `${crew.name} leaves the campaign, and only its player can bring it back. Any game that it is playing is voided.`,
  kind: 'CORRECTION',
  by: 'ORGANISER',
  whilePlaying: true,
  whenRetired: true,
  route: ['POST', '/release'],
  fields: reasonField,
  closed: checkMayLeave,
  async decide({ call, tx, crew: { playing } }, { reason = null }) {
    const voided = { actor: call.playerId, byOrganiser: true, events: [{ type: 'GameVoided', reason }] } as const;
    if (playing) await writeGame(tx, playing.gameId, voided);
    return accept({ type: 'CampaignLeft', reason });
  },
});
