import type { Crew } from '../../crew/state.ts';
import { accept, type Decision, refused } from '../../kernel/decision.ts';
import { Fault } from '../../kernel/fault.ts';
import { refusal, refuse } from '../../rules/refusal.ts';
import type { Campaign } from '../state.ts';
import { arrange, assertCanBePaired, namedIn, type Wishes } from './arrange.ts';
import { withGamesPlayed } from './attaching.ts';
import { currentRound, type Round, type RoundEvent } from './round.ts';
import { isActive, namesIn } from './view.ts';

/** Loads the campaign's active crews. */
type Crews = (campaign: Campaign) => Promise<readonly Crew[]>;

function roundNumbered({ name, rounds }: Campaign, number: number): Round {
  const round = rounds[number - 1];
  if (!round) throw new Fault('NOT_FOUND', `${name} has no round ${number}.`);
  return round;
}

/** A draft's games are kept out of it until it is published. Their fixtures stay all the same, unless `wishes` name a crew. */
function withGamesSoFar(campaign: Campaign, draft: Round, wishes: Wishes): Round {
  const named = namedIn(wishes);
  const fixtures = withGamesPlayed(campaign, draft).fixtures.map((fixture) =>
    fixture.crewIds.some((crewId) => named.includes(crewId)) ? { ...fixture, game: null } : fixture,
  );
  return { ...draft, fixtures };
}

function drafted(round: Round): Decision<RoundEvent> {
  const fixtures = round.fixtures.map((fixture) => ({ ...fixture, game: null }));
  return accept({ type: 'RoundDrafted', round: { ...round, fixtures } });
}

export async function proposeRound(campaign: Campaign, crews: Crews, wishes: Wishes): Promise<Decision<RoundEvent>> {
  assertCanBePaired(campaign, wishes);
  const number = (currentRound(campaign.rounds)?.number ?? 0) + 1;
  const draft = campaign.rounds[number - 1];
  const fixtures = draft ? withGamesSoFar(campaign, draft, wishes).fixtures.filter(({ game }) => game) : [];
  const kept = { number, published: false, fixtures, byes: [], away: [] };
  return drafted(arrange(campaign, await crews(campaign), kept, wishes));
}

export async function editRound(
  campaign: Campaign,
  crews: Crews,
  wishes: Wishes & { readonly number: number },
): Promise<Decision<RoundEvent>> {
  const before = roundNumbered(campaign, wishes.number);
  assertCanBePaired(campaign, wishes);
  if (before.published && before !== currentRound(campaign.rounds))
    return refuse('ROUND_FIXED', `Round ${before.number} cannot be edited, as a later one is published.`);
  const begun = new Set(before.fixtures.flatMap(({ crewIds, game }) => (game ? crewIds : [])));
  const busy = namedIn(wishes).find((crewId) => begun.has(crewId));
  if (busy)
    return refuse('ROUND_FIXED', `${namesIn(campaign)(busy)} has a game in this round. Void or strike that first.`);
  const active = await crews(campaign);
  if (!before.published) return drafted(arrange(campaign, active, withGamesSoFar(campaign, before, wishes), wishes));
  const round = arrange(campaign, active, before, wishes);
  return accept({ type: 'RoundEdited', round: withGamesPlayed(campaign, round) });
}

export function publishRound(campaign: Campaign, number: number): Decision<RoundEvent> {
  const draft = roundNumbered(campaign, number);
  if (draft.published) return accept();
  if (draft.fixtures.length === 0) return refuse('CREWS_CANNOT_MEET', `Round ${number} has no fixture to publish.`);
  const round = withGamesPlayed(campaign, { ...draft, published: true });
  const gone = round.fixtures
    .flatMap(({ crewIds, game }) => (game ? [] : crewIds))
    .find((crewId) => !isActive(campaign, crewId));
  if (gone) {
    const message = `${namesIn(campaign)(gone)} has left or retired. Change the round, which pairs its opponent again.`;
    return refused({ ...refusal('NOT_IN_CAMPAIGN', message), remedy: 'editRound' });
  }
  return accept({ type: 'RoundPublished', round });
}

export function removeRound(campaign: Campaign, number: number): Decision<RoundEvent> {
  const { published, fixtures } = roundNumbered(campaign, number);
  if (number < campaign.rounds.length) return refuse('ROUND_FIXED', `Remove round ${campaign.rounds.length} first.`);
  if (fixtures.some(({ game }) => game))
    return refuse('ROUND_FIXED', `Round ${number} has games. Void or strike them first, or edit its other fixtures.`);
  return accept({ type: published ? 'RoundRemoved' : 'DraftDiscarded', number });
}
