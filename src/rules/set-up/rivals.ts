import { choice } from '../../kernel/fields.ts';
import type { Settings } from '../settings.ts';

export type Role = 'UNDERDOG' | 'OVERDOG';
export const roleField = choice<Role>('Role', 'Which crew has the lower Reputation.', {
  UNDERDOG: 'The crew with the lower Reputation.',
  OVERDOG: 'The crew with the higher Reputation.',
});

export interface Rival {
  readonly crewId: string;
  readonly name: string;
  readonly ticks: number;
  /** How many of the ticks rest on this sheet's own word, with no game or organiser behind them. */
  readonly unconfirmed?: number;
}

export interface RivalSheet {
  readonly id: string;
  readonly rivals: readonly Rival[];
  readonly campaignId?: string | null;
}

export const ANNIHILATION_TICKS = 5;
export const ON_PAPER = 'paper-';

export function isOnPaper(crewId: string): boolean {
  return crewId.startsWith(ON_PAPER);
}

/** Null is a tie, which a Roll Off decides. */
export function roleByReputation(own: number, opponent: number): Role | null {
  if (own === opponent) return null;
  return own < opponent ? 'UNDERDOG' : 'OVERDOG';
}

/** The lower die wins and is the Overdog. Null is a tie, which is rolled again. */
export function roleByRollOff(own: number, opponent: number): Role | null {
  return roleByReputation(opponent, own);
}

export function ticksWith(sheet: RivalSheet, rivalId: string): number {
  return sheet.rivals.find((rival) => rival.crewId === rivalId)?.ticks ?? 0;
}

export function confirmedTicks({ rivals }: Pick<RivalSheet, 'rivals'>, rivalId: string): number {
  const { ticks = 0, unconfirmed = 0 } = rivals.find((rival) => rival.crewId === rivalId) ?? {};
  return ticks - unconfirmed;
}

/** The ticks on both sheets once these crews have met again. What both sheets say needs no other confirmation. */
export function ticksAfterMeeting(a: RivalSheet, b: RivalSheet): number {
  const agreed = Math.min(ticksWith(a, b.id), ticksWith(b, a.id));
  return Math.max(agreed, confirmedTicks(a, b.id), confirmedTicks(b, a.id)) + 1;
}

/** How many of those stay unconfirmed. Two sheets that agree settle the crews' own game, but no campaign takes their word. */
export function unconfirmedAfterMeeting(a: RivalSheet, b: RivalSheet): number {
  return a.campaignId ? ticksAfterMeeting(a, b) - Math.max(confirmedTicks(a, b.id), confirmedTicks(b, a.id)) - 1 : 0;
}

/** A sheet's Rivals, with the confirmed ticks of `vouched` and no others. Any of those that it has rubbed out come back. */
export function confirmingOnly(rivals: readonly Rival[], vouched: readonly Rival[]): Rival[] {
  const rubbedOut = vouched.filter(({ crewId }) => !rivals.some((rival) => rival.crewId === crewId));
  return [...rivals, ...rubbedOut.map((rival) => ({ ...rival, ticks: 0 }))].flatMap(({ crewId, name, ticks }) => {
    const confirmed = confirmedTicks({ rivals: vouched }, crewId);
    if (ticks > confirmed) return { crewId, name, ticks, unconfirmed: ticks - confirmed };
    return confirmed > 0 ? { crewId, name, ticks: confirmed } : [];
  });
}

export function reachForMeeting(own: RivalSheet, opponent: RivalSheet, settings: Settings): number {
  const ticks = ticksAfterMeeting(own, opponent);
  if (ticks === 1) return 1;
  // In a campaign, Reach is a place in everyone's table.
  const counted = (rival: Rival): number => rival.ticks - (own.campaignId ? (rival.unconfirmed ?? 0) : 0);
  const others = own.rivals.filter((rival) => rival.crewId !== opponent.id && counted(rival) > 0);
  const withMore = others.filter((rival) => counted(rival) > ticks).length;
  const earned = withMore > 0 && (settings.rematchReach === 'FEWER_THAN_SOME_RIVAL' || withMore === others.length);
  return earned ? 1 : 0;
}

export function withRival(rivals: readonly Rival[], rival: Rival): Rival[] {
  if (rival.ticks === 0) return rivals.filter(({ crewId }) => crewId !== rival.crewId);
  const known = rivals.some(({ crewId }) => crewId === rival.crewId);
  return known ? rivals.map((old) => (old.crewId === rival.crewId ? rival : old)) : [...rivals, rival];
}
