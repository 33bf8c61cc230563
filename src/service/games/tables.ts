// A table is a challenge to whoever has its code. Joining writes that challenge and the game's start in one commit.

import { type Pairing, pairing } from '../../campaign/rounds/preview.ts';
import { checkActive, checkFree } from '../../crew/availability.ts';
import type { Crew } from '../../crew/state.ts';
import { checkCanField } from '../../game/steps/challenge.ts';
import { Fault } from '../../kernel/fault.ts';
import { id, parse, required, shape } from '../../kernel/fields.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import { refusal } from '../../rules/refusal.ts';
import { DEFAULT_SETTINGS } from '../../rules/settings.ts';
import type { Transaction } from '../../store/transaction.ts';
import { CODE, type OpenTable } from '../codes/code.ts';
import { codeField, codeId, issueCode, lengthIssued, wrongCode } from '../codes/codes.ts';
import { tableCodeLength, tryCode } from '../codes/guesses.ts';
import { assertLibraryExists } from '../libraries/libraries.ts';
import { type Call, idempotencyField, operation } from '../request/call.ts';
import { newId } from '../request/ids.ts';
import { CAMPAIGN, CREW, GAME, type GameOutcome, type GameStream, PLAYER } from '../request/kinds.ts';
import { rightOver } from '../request/rights.ts';
import {
  assertNotDemo,
  challengeOf,
  checkBothCanField,
  checkMeeting,
  type Meeting,
  readMeeting,
  start,
} from './meeting.ts';
import { assertTerms, termsFields } from './start.ts';
import { type GamePayload, gamePayload, noGame, seatingOf } from './views.ts';

export const TABLE_MINUTES = 30;
// The code outlasts the table, for retries and so that a late guest is told what happened.
const CODE_LIFE_S = 24 * 60 * 60;

export interface OpenTablePayload {
  readonly code?: string;
  readonly closesAt?: number;
  readonly refusal?: Refusal;
}

export interface ShownTable extends Pick<OpenTable, 'crewId' | 'practice' | 'closesAt'> {
  readonly gameId: string | null;
  readonly pairing: Pairing | null;
  readonly obstacle?: Refusal;
}

async function ownCrew(call: Call, tx: Transaction, crewId: string): Promise<Crew> {
  const stream = await tx.get(CREW, crewId);
  await rightOver(call, stream.state, 'OWNER');
  assertNotDemo(stream);
  return stream.state;
}

export const openTable = operation(
  shape('OpenTableInput', 'A crew that waits for an opponent.', {
    crewId: required(id, 'Your crew.'),
    ...termsFields,
    ...idempotencyField,
  }),
  (call, input): Promise<OpenTablePayload> =>
    call.transact(async (tx) => {
      const { crewId, practice, settings = null } = input;
      const issue = { seed: call.idFor('table', input), receipt: call.receipt('openTable', input) };
      const [crew, earlierLength, usualLength] = await Promise.all([
        ownCrew(call, tx, crewId),
        lengthIssued(tx, issue),
        tableCodeLength(call),
      ]);
      assertTerms(input, crew);
      await assertLibraryExists(call, settings);
      const broken = checkActive(crew) ?? (practice ? undefined : checkFree(crew)) ?? checkCanField(crew);
      // A retry must not be refused because someone has since joined the first attempt's table.
      if (broken && !earlierLength) return { refusal: broken };

      const now = Date.now();
      const table: OpenTable = {
        kind: 'table',
        gameId: newId(),
        crewId,
        playerId: call.playerId,
        campaignId: crew.campaignId,
        practice,
        settings,
        closesAt: now + TABLE_MINUTES * 60_000,
      };
      const expires = Math.floor(now / 1000) + CODE_LIFE_S;
      const { code, target } = await issueCode(tx, table, { ...issue, length: earlierLength ?? usualLength, expires });
      return { code, closesAt: target.closesAt };
    }),
);

const guestFields = {
  code: required(codeField, "The table's code. Case, spaces and hyphens do not matter."),
  crewId: required(id, 'Your crew.'),
};
type Guest = { readonly code: string; readonly crewId: string };

interface Approach {
  readonly table: OpenTable;
  /** The host first. */
  readonly meeting: Meeting;
  /** The table's game, if it has been joined. */
  readonly game: GameStream | undefined;
}

/** Reads all that a join needs, in two round trips: what the guest names, and then what the table names. */
async function approach(call: Call, tx: Transaction, { code, crewId }: Guest): Promise<Approach | Refusal> {
  const guest = ownCrew(call, tx, crewId);
  const [found] = await Promise.all([tryCode(call, 'table', code, guest), tx.find(PLAYER, call.playerId)]);
  if (typeof found === 'string') return wrongCode(found);
  const table = (await tx.get(CODE, codeId(code))).state as OpenTable;
  const [meeting, game] = await Promise.all([
    readMeeting(tx, [table.crewId, crewId]),
    tx.find(GAME, table.gameId),
    tx.find(PLAYER, table.playerId),
    table.campaignId && tx.find(CAMPAIGN, table.campaignId),
  ]);
  return { table, meeting, game };
}

/** A join closes the table too, so that it and `closeTable` cannot both succeed. */
function close(tx: Transaction, code: string, table: OpenTable): OpenTable {
  const target = { ...table, closesAt: Math.min(table.closesAt, Date.now()) };
  tx.append(CODE, codeId(code), { events: [{ type: 'CodeSet', target }] });
  return target;
}

function closed(why: string): Refusal {
  return refusal('TABLE_CLOSED', `${why} Ask for a new code.`, undefined, ['code']);
}

function taken(host: Crew): Refusal {
  return closed(`The table of ${host.name} has already been joined.`);
}

function checkTable(table: OpenTable, meeting: Meeting): Refusal | undefined {
  const [host, guest] = meeting.crews;
  // The host agreed to a game as the crew stood then: a new owner, or another campaign, is another matter.
  const isAsOpened = host.ownerId === table.playerId && host.campaignId === table.campaignId;
  if (Date.now() >= table.closesAt || !isAsOpened) return closed(`The table of ${host.name} has closed.`);
  if (host.id === guest.id)
    return refusal('CREWS_CANNOT_MEET', `${host.name} opened this table. Give the code to its opponent.`);
  return checkMeeting(meeting, table) ?? checkBothCanField([host, guest]);
}

const tableField = shape('Table', 'A table, and the crew that would join it.', guestFields);

export async function readTable(call: Call, given: Guest): Promise<ShownTable> {
  const found = await call.transact((tx) => approach(call, tx, parse(tableField, given)));
  if (!('table' in found)) throw new Fault('NOT_FOUND', found.message);
  const { table, meeting, game } = found;
  const [host, guest] = meeting.crews;
  const isPlaying = game?.state.game.sides.some(({ crewId }) => crewId === guest.id);
  return {
    crewId: host.id,
    practice: table.practice,
    closesAt: table.closesAt,
    gameId: isPlaying ? table.gameId : null,
    pairing:
      game || host.id === guest.id
        ? null
        : pairing(host, guest, table.settings ?? meeting.campaign?.settings ?? DEFAULT_SETTINGS),
    obstacle: game ? taken(host) : checkTable(table, meeting),
  };
}

export const joinTable = operation(
  shape('JoinTableInput', 'A table, and the crew that joins it.', { ...guestFields, ...idempotencyField }),
  (call, input): Promise<GamePayload> =>
    call.transact(async (tx) => {
      const found = await approach(call, tx, input);
      if (!('table' in found)) return noGame(found);
      const { table, meeting, game } = found;
      const { gameId, practice, settings } = table;
      const [host, guest] = meeting.crews;
      const answer = (outcome: GameOutcome): GamePayload =>
        gamePayload(outcome, seatingOf(meeting.crews), call.playerId, 1);
      const isTheirs = game?.state.game.sides[1].crewId === guest.id;
      const receipt = call.receipt('joinTable', input);
      const first = isTheirs && (await tx.replay(GAME, gameId, receipt));
      if (first) return answer(first);
      const isTaken = game && !(isTheirs && game.state.game.step === 'CHALLENGE');
      const broken = isTaken ? taken(host) : checkTable(table, meeting);
      if (broken) return noGame(broken);

      close(tx, input.code, table);
      const from = game ?? challengeOf(gameId, meeting.crews, { practice, paper: false, settings });
      const draft = { actor: call.playerId, crewId: guest.id, receipt };
      return answer(await start(tx, meeting, { from, draft, agreed: [call.playerId, table.playerId] }));
    }),
);

export const closeTable = operation(
  shape('CloseTableInput', 'A table that you opened.', { ...guestFields, ...idempotencyField }),
  (call, input): Promise<OpenTablePayload> =>
    call.transact(async (tx) => {
      const found = await approach(call, tx, input);
      if (!('table' in found)) return { refusal: found };
      const { table, meeting, game } = found;
      if (table.crewId !== input.crewId)
        throw new Fault('FORBIDDEN', 'Only the crew that opened a table may close it.');
      const { closesAt } = table.closesAt <= Date.now() ? table : close(tx, input.code, table);
      return { closesAt, refusal: game && taken(meeting.crews[0]) };
    }),
);
