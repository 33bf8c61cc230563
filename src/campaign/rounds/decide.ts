import type { Crew } from '../../crew/state.ts';
import { accept, type Decision, refused } from '../../kernel/decision.ts';
import { Fault } from '../../kernel/fault.ts';
import { refusal, refuse } from '../../rules/refusal.ts';
import type { Campaign } from '../state.ts';
import { arrange, assertCanBePaired, namedIn, type Wishes } from './arrange.ts';
import { withGamesPlayed } from './attaching.ts';
import { hasBegun } from './reported.ts';
import { currentRound, type Fixture, type Round, type RoundEvent } from './round.ts';
import { isActive, namesIn } from './view.ts';

/** Loads the campaign's active crews. */
type Crews = (campaign: Campaign) => Promise<readonly Crew[]>;

function roundNumbered({ name, rounds }: Campaign, number: number): Round {
  const round = rounds[number - 1];
  if (!round) throw new Fault('NOT_FOUND', `${name} has no round ${number}.`);
  return round;
}

/** A draft is stored with no games, which it takes up when it is published. */
function drafted(round: Round): Decision<RoundEvent> {
  const fixtures = round.fixtures.map((fixture) => ({ ...fixture, game: null }));
  return accept({ type: 'RoundDrafted', round: { ...round, fixtures } });
}

function begunIn(campaign: Campaign, round: Round): Fixture[] {
  return withGamesPlayed(campaign, round).fixtures.filter((fixture) => hasBegun(campaign, round, fixture));
}

/** Only giving one of its crews another place takes a fixture that has begun out of a draft. Going home does not. */
function arrangeDraft(campaign: Campaign, crews: readonly Crew[], draft: Round, wishes: Wishes): Decision<RoundEvent> {
  const playing = new Set(begunIn(campaign, draft).flatMap(({ crewIds }) => crewIds));
  const away = wishes.away?.filter((crewId) => !playing.has(crewId));
  return drafted(arrange(campaign, crews, withGamesPlayed(campaign, draft), { ...wishes, away }));
}

export async function proposeRound(campaign: Campaign, crews: Crews, wishes: Wishes): Promise<Decision<RoundEvent>> {
  assertCanBePaired(campaign, wishes);
  const number = (currentRound(campaign.rounds)?.number ?? 0) + 1;
  const earlier = campaign.rounds[number - 1];
  const fixtures = earlier ? begunIn(campaign, earlier) : [];
  const draft = { number, published: false, draftedAt: earlier?.draftedAt, fixtures, byes: [], away: [] };
  return arrangeDraft(campaign, await crews(campaign), draft, wishes);
}

export async function editRound(
  campaign: Campaign,
  crews: Crews,
  wishes: Wishes & { readonly number: number },
): Promise<Decision<RoundEvent>> {
  const before = roundNumbered(campaign, wishes.number);
  assertCanBePaired(campaign, wishes);
  if (!before.published) return arrangeDraft(campaign, await crews(campaign), before, wishes);
  if (before !== currentRound(campaign.rounds))
    return refuse('ROUND_FIXED', `Round ${before.number} cannot be edited, as a later one is published.`);
  const begun = new Set(begunIn(campaign, before).flatMap(({ crewIds }) => crewIds));
  const busy = namedIn(wishes).find((crewId) => begun.has(crewId));
  if (busy)
    return refuse(
      'ROUND_FIXED',
      `${namesIn(campaign)(busy)} has a game in this round. Void, decline or strike that first.`,
    );
  const round = arrange(campaign, await crews(campaign), before, wishes);
  return accept({ type: 'RoundEdited', round: withGamesPlayed(campaign, round) });
}

export function publishRound(campaign: Campaign, number: number): Decision<RoundEvent> {
  const draft = roundNumbered(campaign, number);
  if (draft.published) return accept();
  if (draft.fixtures.length === 0) return refuse('CREWS_CANNOT_MEET', `Round ${number} has no fixture to publish.`);
  const round = withGamesPlayed(campaign, { ...draft, published: true });
  const gone = round.fixtures
    .flatMap((fixture) => (hasBegun(campaign, round, fixture) ? [] : fixture.crewIds))
    .find((crewId) => !isActive(campaign, crewId));
  if (gone) {
    const message = `${namesIn(campaign)(gone)} has left or retired. Change the round, which pairs its opponent again.`;
    return refused({ ...refusal('NOT_IN_CAMPAIGN', message), remedy: 'editRound' });
  }
  return accept({ type: 'RoundPublished', round });
}

export function removeRound(campaign: Campaign, number: number): Decision<RoundEvent> {
  const round = roundNumbered(campaign, number);
  if (number < campaign.rounds.length) return refuse('ROUND_FIXED', `Remove round ${campaign.rounds.length} first.`);
  if (begunIn(campaign, round).length > 0)
    return refuse(
      'ROUND_FIXED',
      `Round ${number} has games. Void, decline or strike them first, or edit its other fixtures.`,
    );
  return accept({ type: round.published ? 'RoundRemoved' : 'DraftDiscarded', number });
}
