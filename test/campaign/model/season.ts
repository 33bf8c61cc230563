// A season on a server, its ledger, and the ways in which its commands speak to the API.
import { expect } from 'vitest';
import { entrant } from '../../support/crews.ts';
import { watched } from '../../support/instances.ts';
import { forkOf } from '../../support/items.ts';
import { Ledger } from './ledger.ts';

/** Picks one of some things, or nothing if there are none. */
export type Pick = <T>(from: readonly T[]) => T | undefined;

/** An aftermath or an edit. */
export interface Change {
  name: string;
  version: number;
  reach: number;
  gameId?: string;
  /** Its season has closed, which settles its Reach and its Story Phase. */
  settled?: boolean;
  /** The entry that reverted it, and the Reach that this took. */
  revert?: { version: number; took: number; reopened: boolean };
}

export class Season {
  ledger = new Ledger();
  changes: Change[] = [];
  crews: Record<string, { crewId: string; key: string; retiredAt?: number }> = {};
  table;
  api;
  /** The organiser's. */
  key: string;
  campaignId: string;
  joinCode: string;
  pick: Pick;

  static async begin(names: string[], pick: Pick) {
    const season = Object.assign(new Season(), { pick });
    await season.moveToNewServer();
    const { campaign, joinCode } = await season.api.mutate('createCampaign', { name: 'Sample League' }, season.key);
    Object.assign(season, { campaignId: campaign.id, joinCode });
    for (const name of names) await season.enter(name);
    return season;
  }

  async moveToNewServer() {
    this.table = forkOf([]);
    this.api = watched(this.table);
    this.key = (await this.api.player()).key;
  }

  async enter(name: string, more = {}) {
    this.crews[name] = await entrant(this.api, name, 200 + 10 * this.ledger.names.length, more);
    await this.own(name, 'joinCampaign', { joinCode: this.joinCode });
    this.ledger.join(name);
  }

  idOf = (name: string) => this.crews[name].crewId;

  async send(key: string, mutation: string, input: object, selection = '') {
    const payload = await this.api.mutate(mutation, input, key, `${selection} refusal { code message }`);
    expect(payload.refusal, mutation).toBeNull();
    return payload;
  }
  own = (name: string, mutation: string, input = {}, selection?: string) =>
    this.send(this.crews[name].key, mutation, { crewId: this.idOf(name), ...input }, selection);
  organise = (mutation: string, input: object, selection?: string) => this.send(this.key, mutation, input, selection);
  /** For a move on the campaign. */
  run = (mutation: string, input = {}, selection?: string) =>
    this.organise(mutation, { campaignId: this.campaignId, ...input }, selection);
  refusalOf = async (mutation: string, input: object, key = this.key) =>
    (await this.api.mutate(mutation, input, key, 'refusal { code gameId }')).refusal;
  edit = async (name: string, input: object) => {
    const { version: expectedVersion } = await this.api.crew(this.idOf(name), undefined, 'version');
    return (await this.own(name, 'editCrew', { expectedVersion, ...input }, 'crew { version }')).crew.version;
  };

  /** Those of some crews that are neither playing nor retired. */
  free = (names = this.ledger.members) =>
    names.filter((name) => !this.ledger.liveGameOf(name) && !this.ledger.crews[name].retired);
  twoOf = (names: string[]): [string, string] | undefined => {
    const a = this.pick(names);
    const b = this.pick(names.filter((name) => name !== a));
    return b ? [a, b] : undefined;
  };
}

/** Each is sent to the API and entered in the ledger. It gives false if it does not apply just now. */
export type Commands = Record<string, (season: Season) => Promise<false | undefined>>;
