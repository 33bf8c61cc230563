import type { CrewChanges, GameSheetChanges } from '../crew/history/changes.ts';
import type { Entry } from '../kernel/decision.ts';
import { count, keysOf } from '../kernel/words.ts';
import { isDisputed } from './disputes.ts';
import type { CampaignEvent, CrewEntry } from './events.ts';
import { crewsIn, type Round } from './rounds/round.ts';
import { type RoundView, viewRounds } from './rounds/view.ts';
import type { Campaign, GameSummary } from './state.ts';

/** What a game usually leaves: its start, its end and two aftermaths. */
export const ENTRIES_PER_GAME = 4;

type EventType = CampaignEvent['type'];

/** An entry as anyone may see it: no join code, no player's id, and no webhook's URL or secret. */
export interface FeedEntry {
  readonly type: EventType;
  readonly at: number;
  readonly summary: string;
  readonly byOrganiser: boolean;
  readonly crewIds: readonly string[];
  readonly game?: GameSummary;
  readonly changes?: CrewChanges;
  readonly sheets?: readonly GameSheetChanges[];
  readonly roundNumber?: number;
  readonly round?: RoundView;
  readonly reason?: string | null;
}

/** An entry is taken to be an organiser's doing, and about no crew, unless it says otherwise. */
type Shown = Pick<FeedEntry, 'summary'> & Partial<Omit<FeedEntry, 'type' | 'at'>>;
type Form<Event> = ((event: Event, campaign: Campaign) => Shown) | string | null;

function ofCrew({ crewId, summary, byOrganiser, changes }: CrewEntry): Shown {
  return { summary, byOrganiser, changes, crewIds: [crewId] };
}

function ofGame(game: GameSummary, tell: (a: string, b: string) => string): Shown {
  const [a = '', b = ''] = game.sides.map(({ name }) => name);
  return { summary: tell(a, b), game, crewIds: game.sides.map(({ crewId }) => crewId) };
}

function nameIn({ sides }: GameSummary, crewId: string): string | undefined {
  return sides.find((side) => side.crewId === crewId)?.name;
}

function ofResult(game: GameSummary, opening = ''): Shown {
  return ofGame(game, (a, b) => {
    if (!game.result) return `${opening}${a} and ${b} finish their game.`;
    if (!game.result.winnerId) return `${opening}${a} and ${b} draw.`;
    return opening + (game.result.winnerId === game.sides[0]?.crewId ? `${a} beats ${b}.` : `${b} beats ${a}.`);
  });
}

function ofRound(verb: string): Form<{ readonly round: Round }> {
  return ({ round }, campaign) => ({
    summary: `Round ${round.number} is ${verb}, with ${count(round.fixtures.length, 'fixture')}.`,
    crewIds: crewsIn(round),
    roundNumber: round.number,
    round: viewRounds(campaign, [round])[0],
  });
}

/** What the feed shows of each event: some of its data, a sentence alone, or with null no entry at all. */
const FORMS: { readonly [T in EventType]: Form<CampaignEvent & { readonly type: T }> } = {
  CrewJoined: ofCrew,
  CrewChanged: ofCrew,
  CrewLeft: ofCrew,
  RowsRemoved: ({ crewIds, reason }) => ({
    summary: 'Crews that have left are removed from the standings.',
    crewIds,
    reason,
  }),

  GameStarted: ({ game, byOrganiser }) => ({
    ...ofGame(game, (a, b) => `${a} and ${b} ${game.paper ? 'played a game on paper' : 'start a game'}.`),
    byOrganiser,
  }),
  GameEnded: ({ game, byOrganiser, sheets }) => ({ ...ofResult(game), byOrganiser, sheets }),
  GameVoided: ({ game, byOrganiser, askedBy }) => ({
    ...ofGame(
      game,
      (a, b) => `The game between ${a} and ${b} is void${askedBy ? `, as ${nameIn(game, askedBy)} asked` : ''}.`,
    ),
    byOrganiser,
  }),
  SeatGiven: ({ game, crewId, toOrganiser }) =>
    ofGame(
      game,
      (a, b) =>
        `${nameIn(game, crewId)} is handed to ${toOrganiser ? 'an organiser' : 'another key'} during the game between ${a} and ${b}.`,
    ),
  ResultDisputed: ({ game, reportedBy }) => ({
    ...ofGame(
      game,
      (a, b) => `${nameIn(game, reportedBy)} reports a result of the game between ${a} and ${b}, which is not agreed.`,
    ),
    byOrganiser: false,
  }),
  GameImported: ({ game }) => ofResult(game),
  ResultCorrected: ({ game, byOrganiser }) => ({ ...ofResult(game, 'A result is corrected: '), byOrganiser }),
  GameStruck: ({ game, reason }) => ({
    ...ofGame(game, (a, b) => `A game between ${a} and ${b} is struck from the records.`),
    reason,
  }),
  GameReported: ({ game, byOrganiser }) => ({
    ...ofGame(game, (a, b) => `${a} reports a paper game against ${b}, which counts once it is confirmed.`),
    byOrganiser,
  }),
  ReportDeclined: ({ game, byOrganiser, reason }) => ({
    ...ofGame(game, (a, b) => `The report of a paper game between ${a} and ${b} is withdrawn or declined.`),
    byOrganiser,
    reason,
  }),

  RoundPublished: ofRound('published'),
  RoundEdited: ofRound('changed'),
  RoundImported: ofRound('imported'),
  RoundRemoved: ({ number }) => ({ summary: `Round ${number} is withdrawn.`, roundNumber: number }),

  CampaignCreated: 'The campaign begins.',
  CampaignEdited: "The campaign's name or settings change.",
  CampaignClosed: 'The season is closed.',
  NextSeasonStarted: 'The next season begins.',
  JoinCodeReplaced: 'The join code is replaced.',
  OrganiserAdded: ({ byHost }) => ({
    summary: `An organiser is added${byHost ? ' by whoever runs the server' : ''}.`,
    byOrganiser: !byHost,
  }),
  OrganiserRemoved: 'An organiser is removed.',
  OrganiserMoved: 'An organiser moves to a new key.',
  PlayerRestored: ({ crewName, crewIds }) => ({
    summary: `The player of ${crewName} is restored to a new key.`,
    crewIds,
  }),
  BotKeyIssued: 'A key is issued to a bot.',
  BotKeyRevoked: "A bot's key is revoked.",
  WebhookAdded: 'A webhook is added.',
  WebhookRemoved: 'A webhook is removed.',

  // What the page held has its own entries.
  PageImported: null,
  // Its strike has an entry.
  RowAmended: null,
  // Only organisers see a draft.
  RoundDrafted: null,
  DraftDiscarded: null,
  // One webhook's test, resume or replay would be announced to all the others.
  WebhookOrdered: null,
};

export const FEED_TYPES: readonly EventType[] = keysOf(FORMS).filter((type) => FORMS[type]);

export function feedEntry(campaign: Campaign, { at }: Entry<CampaignEvent>, event: CampaignEvent): FeedEntry | null {
  const form = FORMS[event.type] as Form<CampaignEvent>;
  if (!form) return null;
  const shown = typeof form === 'string' ? { summary: form } : form(event, campaign);
  return { type: event.type, at, byOrganiser: true, crewIds: [], ...shown };
}

/** With its result as it stands now. Null for a game that was struck. */
export function finishedGame(campaign: Campaign, event: CampaignEvent): GameSummary | null {
  if (event.type !== 'GameEnded' && event.type !== 'GameImported') return null;
  const correction = campaign.corrections?.[event.game.gameId];
  if (correction?.struck) return null;
  const disputed = isDisputed(campaign, event.game.gameId) || undefined;
  return { ...event.game, result: correction?.result ?? event.game.result, disputed };
}
