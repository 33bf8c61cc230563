// All that waits for a player. It is worked out from their games, crews and campaigns, so nothing here is stored.
import { reportsFor } from '../../campaign/rounds/reported.ts';
import { type NamedCrew, namesIn } from '../../campaign/rounds/view.ts';
import type { Campaign } from '../../campaign/state.ts';
import { unlessMissing } from '../../kernel/fault.ts';
import { listed } from '../../kernel/words.ts';
import { tellTerms, termsFor } from '../../story/moves/ransoms.ts';
import { otherCrew } from '../../story/work.ts';
import type { ShownCampaign } from '../campaigns/views.ts';
import type { ShownCrew } from '../crews/views.ts';
import { readGame, type ShownGame } from '../games/views.ts';
import { inBatches } from '../request/batches.ts';
import type { Call } from '../request/call.ts';
import { CAMPAIGN, CREW } from '../request/kinds.ts';
import { MAX_PAGE } from '../request/paging.ts';
import { readTurn } from '../story/turn.ts';
import { storyActionsAtAnyTime } from '../story/views.ts';
import type { ShownPlayer } from './accounts.ts';
import { campaignsOrganisedBy, campaignsPlayedBy, crewsOf, gamesOf } from './lists.ts';
import { PAST_GAMES_SEARCHED, TO_DO_KINDS, type ToDo, type ToDoKind } from './to-do-kinds.ts';

type IsMine = (crewId: string) => boolean;

function versus(sides: readonly Pick<NamedCrew, 'name'>[]): string {
  return sides.map(({ name }) => name).join(' v ');
}

function isOpen({ step }: ShownGame): boolean {
  return step !== 'ENDED' && step !== 'VOID';
}

/** Undefined if the game waits for nothing from this crew. */
function kindInGame(game: ShownGame, crewId: string): ToDoKind | undefined {
  const offer = game.offer();
  if (offer && offer.crewId !== crewId) return offer.mutation === 'reportResult' ? 'RESULT' : 'OFFER';
  if (game.reports.some((report) => report.crewId !== crewId && !report.disputed)) return 'RESULT';
  if (game.reports.some(({ disputed }) => disputed)) return 'DISPUTE';
  if (game.undoAskedBy === crewId) return undefined;
  const rummage = game.rummage();
  if (rummage) return rummage.crewId === crewId ? 'MOVE' : undefined;
  // While the Rounds run, the referee does not know whose Turn it is.
  const hasTurns = game.step !== 'IN_PLAY' || game.roundsLeft === 0;
  return hasTurns && isOpen(game) && game.prompt().crewIds.includes(crewId) ? 'MOVE' : undefined;
}

function inGame(game: ShownGame): ToDo[] {
  const about = { subject: versus(game.sides), gameId: game.id };
  return game.sides
    .flatMap(({ crewId, yours }) => {
      const kind = yours && kindInGame(game, crewId);
      return kind ? [{ kind, crewId, text: game.prompt().text, ...about }] : [];
    })
    .slice(0, 1);
}

async function undoRequestsTo(call: Call, crew: ShownCrew): Promise<Pick<ToDo, 'text' | 'action'> | undefined> {
  if (crew.askedBy.length === 0) return undefined;
  const action = (await storyActionsAtAnyTime(call, crew.id)).find(({ mutation }) => mutation === 'allowStoryUndo');
  if (!action) return undefined;
  const askerIds = new Set(action.options.map(({ input }) => (input as { opponentId: string }).opponentId));
  const names = await inBatches([...askerIds], async (id) => (await call.streams.get(CREW, id)).state.name);
  return { text: `${listed(names)} ${names.length > 1 ? 'each ask' : 'asks'} to take back a Story move.`, action };
}

async function ransomsFor(call: Call, crew: ShownCrew): Promise<string[]> {
  if (!crew.models.some(({ captiveOf }) => captiveOf)) return [];
  const turn = await readTurn({ call, crew, campaign: null }, { others: true });
  return crew.models.flatMap((model) => {
    const captor = otherCrew(turn, model.captiveOf);
    const terms = termsFor(turn, captor, model);
    return terms ? `${captor?.name} asks ${tellTerms(terms)} for ${model.name}. Answer in a Story Phase.` : [];
  });
}

async function ofCrew(call: Call, crew: ShownCrew): Promise<ToDo[]> {
  const [request, ransoms] = await Promise.all([undoRequestsTo(call, crew), ransomsFor(call, crew)]);
  const about = { subject: crew.name, crewId: crew.id };
  const all: ToDo[] = ransoms.map((text) => ({ kind: 'RANSOM', text, ...about }));
  if (request) all.push({ kind: 'STORY_UNDO', ...request, ...about });
  // A crew that is playing goes on with its Story Phase after the game.
  const [phase] = crew.gameId ? [] : crew.owed;
  if (!phase) return all;
  const text = phase.demand
    ? `It is to take its Captive Action, as ${phase.demand.name} made no deal.`
    : 'Its Story Phase is still to be played.';
  return [...all, { kind: 'STORY_PHASE', text, ...about }];
}

/** The stored campaign, which is worth a read only while a report waits there. */
async function ifReported(call: Call, { id, paperReports }: ShownCampaign): Promise<Campaign | undefined> {
  return paperReports.length > 0 ? (await call.streams.get(CAMPAIGN, id)).state : undefined;
}

function paperReportsIn(campaign: ShownCampaign, stored: Campaign | undefined, isMine: IsMine): ToDo[] {
  if (!stored) return [];
  const nameOf = namesIn(stored);
  return campaign.paperReports.flatMap(({ gameId, crewIds: [reporterId, opponentId] }) => {
    if (!campaign.yours && !isMine(opponentId)) return [];
    const [reporter, opponent] = [reporterId, opponentId].map(nameOf);
    const text = `${reporter} reports a paper game against ${opponent}, to be confirmed or declined.`;
    const crewId = isMine(opponentId) ? opponentId : undefined;
    return [{ kind: 'PAPER_REPORT', subject: campaign.name, text, gameId, crewId, campaignId: campaign.id }];
  });
}

function outstandingIn(
  campaign: ShownCampaign,
  stored: Campaign | undefined,
  isMine: IsMine,
  games: readonly ShownGame[],
): ToDo[] {
  const { id: campaignId, name, yours } = campaign;
  const { fixtures, disputes } = campaign.outstanding();
  const haveMet = (number: number, crewIds: readonly string[]): boolean =>
    (stored && reportsFor(stored, number, crewIds).length > 0) ||
    games.some((game) => isOpen(game) && game.sides.every(({ crewId }) => crewIds.includes(crewId)));
  const toPlay = fixtures.flatMap(({ round, sides, game }): ToDo[] => {
    const crewIds = sides.map((side) => side.crewId);
    const crewId = crewIds.find(isMine);
    if (!crewId || game || haveMet(round, crewIds)) return [];
    const text = `${versus(sides)} is still to be played, in ${name}.`;
    return [{ kind: 'FIXTURE', subject: `Round ${round}`, text, crewId, campaignId }];
  });
  const toSettle = (yours ? disputes : []).map(({ gameId, sides }): ToDo => {
    const text = `No result is agreed for ${versus(sides)}. You can set it, as an organiser.`;
    return { kind: 'DISPUTE', subject: name, text, gameId, campaignId };
  });
  return [...toPlay, ...toSettle];
}

async function giftsTo(call: Call, player: ShownPlayer): Promise<ToDo[]> {
  const page = { first: MAX_PAGE, gifts: true };
  const [crews, posts] = await Promise.all([crewsOf(call, player, page), campaignsOrganisedBy(call, player, page)]);
  return [
    ...crews.nodes.map(({ id, name }): ToDo => {
      return { kind: 'GIFT', subject: name, text: `You have been handed ${name}.`, crewId: id };
    }),
    ...posts.nodes.map(({ id, name }): ToDo => {
      return { kind: 'GIFT', subject: name, text: `You have been made an organiser of ${name}.`, campaignId: id };
    }),
  ];
}

function distinct<Thing extends { readonly id: string }>(things: readonly Thing[]): Thing[] {
  return [...new Map(things.map((thing) => [thing.id, thing])).values()];
}

/** A result can still be agreed after a game has ended. A campaign knows of each such game, however old. */
async function gamesToSearch(call: Call, player: ShownPlayer, disputedIds: readonly string[]): Promise<ShownGame[]> {
  const pages = await Promise.all([
    gamesOf(call, player, { status: 'LIVE', first: MAX_PAGE }),
    gamesOf(call, player, { status: 'CHALLENGE', first: MAX_PAGE }),
    gamesOf(call, player, { status: 'PAST', first: PAST_GAMES_SEARCHED }),
  ]);
  const disputed = await inBatches(disputedIds.slice(-MAX_PAGE), (id) => unlessMissing(readGame(call, id)));
  return distinct([...pages.flatMap(({ nodes }) => nodes), ...disputed.filter((game) => game !== null)]);
}

export async function toDoOf(call: Call, player: ShownPlayer): Promise<ToDo[]> {
  const page = { first: MAX_PAGE, gifts: false };
  const [{ nodes: crews }, played, organised, gifts] = await Promise.all([
    crewsOf(call, player, page),
    campaignsPlayedBy(call, player, page),
    campaignsOrganisedBy(call, player, page),
    giftsTo(call, player),
  ]);
  const campaigns = distinct([...played.nodes, ...organised.nodes]);
  const isMine: IsMine = (crewId) => crews.some(({ id }) => id === crewId);
  const disputedIds = campaigns
    .flatMap((campaign) => campaign.outstanding().disputes)
    .filter(({ sides }) => sides.some(({ crewId }) => isMine(crewId)))
    .map(({ gameId }) => gameId);
  const [games, ofCrews, stored] = await Promise.all([
    gamesToSearch(call, player, disputedIds),
    inBatches(crews, (crew) => ofCrew(call, crew)),
    inBatches(campaigns, (campaign) => ifReported(call, campaign)),
  ]);
  const reports = campaigns.flatMap((campaign, i) => paperReportsIn(campaign, stored[i], isMine));
  const outstanding = campaigns.flatMap((campaign, i) => outstandingIn(campaign, stored[i], isMine, games));
  const order = Object.keys(TO_DO_KINDS);
  return [...games.flatMap(inGame), ...ofCrews.flat(), ...reports, ...outstanding, ...gifts].sort(
    (a, b) => order.indexOf(a.kind) - order.indexOf(b.kind),
  );
}
