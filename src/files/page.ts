// What one reply of an export holds. It takes crews, games, rounds and reports until it is as large as an import may be.

import { Fault } from '../kernel/fault.ts';
import { isOnPaper } from '../rules/set-up/rivals.ts';
import { START } from './cursor.ts';
import { MAX_FILE_CREWS, MAX_FILE_GAMES, MAX_OTHER_CREWS, MAX_STORED_OTHERS } from './format.ts';
import { crewsInStory } from './story/write.ts';
import type { Written } from './write.ts';

/** A request's 4,096 KB, less room for the GraphQL around the file. */
export const MAX_FILE_BYTES = 4095 * 1024;
/** A request also holds 500,000 JSON values at most. */
const BYTES_PER_VALUE = MAX_FILE_BYTES / 499_000;
/** Lambda's reply holds 6 MB, with the body's quotes and backslashes escaped. */
const ESCAPED_SHARE = MAX_FILE_BYTES / 5_990_000;

/** Its share of whichever of those three limits it is nearest to, in bytes. */
export function weightOf(part: unknown): number {
  const json = JSON.stringify(part);
  const escaped = Buffer.byteLength(JSON.stringify(json));
  return Math.max(Buffer.byteLength(json), BYTES_PER_VALUE * json.split(/[,[{]/).length, ESCAPED_SHARE * escaped);
}

export interface Room {
  readonly bytes: number;
  /** Each costs the export and the import a database call or two. */
  readonly crews: number;
  /** All the crews that it mentions. */
  readonly mentions: number;
  /** Those of them that are stored, and in other campaigns. */
  readonly strangers: number;
  /** What to set aside for each entry of `otherCrews`, whose names are read last. */
  readonly bytesPerOther: number;
}

/** A page stops well short of the limits, because what it leaves goes on the next. */
export const ONE_PAGE: Room = {
  bytes: 3_000_000,
  crews: 400,
  mentions: MAX_OTHER_CREWS,
  strangers: MAX_STORED_OTHERS,
  bytesPerOther: 500,
};

/** A whole export goes right up to them, so it must be weighed again once it is complete. */
export const WHOLE_EXPORT: Room = {
  bytes: MAX_FILE_BYTES,
  crews: MAX_FILE_CREWS,
  mentions: MAX_OTHER_CREWS,
  strangers: MAX_OTHER_CREWS,
  bytesPerOther: 0,
};

/** A crew is about twice as large in JSON as in CSV, so a sheet of more than this would not fit a reply. */
export const ONE_SHEET: Room = { ...WHOLE_EXPORT, bytes: 3 * MAX_FILE_BYTES, crews: Infinity, mentions: Infinity };

/** Each `add` says whether there was room. */
export class Page {
  readonly crews: Written<'crews'>[] = [];
  readonly seen: Written<'seen'>[] = [];
  readonly games: Written<'games'>[] = [];
  readonly rounds: Written<'rounds'>[] = [];
  readonly reports: Written<'reports'>[] = [];
  /** The id of every crew that it mentions. */
  readonly mentioned = new Set<string>();
  readonly #room: Room;
  readonly #inCampaign: ReadonlyMap<string, string>;
  #strangers = 0;
  bytes: number;

  /** `head` is all that the file has besides its lists. `inCampaign` has the ids of the campaign's own crews. */
  constructor(room: Room, head: object, inCampaign: ReadonlyMap<string, string>) {
    this.#room = room;
    this.bytes = weightOf(head);
    this.#inCampaign = inCampaign;
  }

  addCrew(crew: Written<'crews'>, seen: Written<'seen'>): boolean {
    if (this.crews.length >= this.#room.crews || !this.#add(this.crews, [crew], mentionedBy(crew))) return false;
    this.seen.push(seen);
    this.bytes += weightOf(seen);
    return true;
  }

  addGames(games: readonly Written<'games'>[]): boolean {
    const mentions = games.flatMap(({ sides }) => sides).flatMap((side) => [side, ...(side.openingTicks ?? [])]);
    const crewIds = mentions.map(({ ref }) => ref);
    return this.games.length + games.length <= MAX_FILE_GAMES && this.#add(this.games, games, crewIds);
  }

  addRound(round: Written<'rounds'>): boolean {
    const { fixtures, byes, away } = round;
    const crewIds = [...fixtures.flatMap(({ crews }) => crews), ...(byes ?? []), ...(away ?? [])];
    return this.#add(this.rounds, [round], crewIds);
  }

  addReports(reports: readonly Written<'reports'>[]): boolean {
    const crewIds = reports.flatMap(({ crews }) => crews);
    return this.#add(this.reports, reports, crewIds);
  }

  #add<Part>(list: Part[], parts: readonly Part[], crewIds: readonly string[]): boolean {
    if (parts.length === 0) return true;
    const room = this.#room;
    const fresh = [...new Set(crewIds)].filter((id) => !this.mentioned.has(id));
    const strangers = this.#strangers + fresh.filter((id) => !isOnPaper(id) && !this.#inCampaign.has(id)).length;
    const bytes = this.bytes + weightOf(parts) + fresh.length * room.bytesPerOther;
    const isFull =
      bytes > room.bytes || strangers > room.strangers || this.mentioned.size + fresh.length > room.mentions;
    // Whatever comes first goes in, so that every page makes progress.
    if (isFull && this.crews.length + this.games.length + this.rounds.length > 0) return false;
    [this.bytes, this.#strangers] = [bytes, strangers];
    for (const id of fresh) this.mentioned.add(id);
    list.push(...parts);
    return true;
  }
}

export function mentionedBy(crew: Written<'crews'>): string[] {
  const { models, rivals } = crew;
  return [
    ...models.flatMap(({ captiveOf }) => captiveOf ?? []),
    ...(rivals ?? []).map(({ ref }) => ref),
    ...crewsInStory(crew),
  ];
}

export function tooLargeForOneFile(): Fault {
  const message = `This campaign is too large for one file. Export it in pages: give "${START}" as after, and then each page's nextPage.`;
  return new Fault('LIMIT_EXCEEDED', message);
}

/** A sheet has no pages. */
export function tooLargeForSheet(): Fault {
  const message = "These crews are too large for one sheet. Export the campaign's crew file, or each crew's own sheet.";
  return new Fault('LIMIT_EXCEEDED', message);
}
