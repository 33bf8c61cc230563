import {
  closeTable,
  joinTable,
  type OpenTablePayload,
  openTable,
  readTable,
  type ShownTable,
} from '../../src/service/games/tables.ts';
import { PairingType } from '../campaigns/standings.ts';
import { builder } from '../kit/builder.ts';
import { REFUSAL_FIELD } from '../kit/refusal.ts';
import { mutation } from '../kit/roots.ts';
import { GamePayloadType } from './moves.ts';

const CLOSES_AT = { type: 'DateTime', description: 'When the code stops working, if nobody has joined.' } as const;

const TableType = builder.objectRef<ShownTable>('Table').implement({
  description: 'An open table, as a crew that has its code finds it.',
  fields: (t) => ({
    crewId: t.exposeID('crewId', { description: 'The crew that opened it.' }),
    practice: t.exposeBoolean('practice', { description: 'Its game leaves both crews untouched.' }),
    closesAt: t.expose('closesAt', CLOSES_AT),
    pairing: t.expose('pairing', {
      type: PairingType,
      nullable: true,
      description: "What is at stake, with the table's crew first. Null for that crew itself, and once it is joined.",
    }),
    obstacle: t.expose('obstacle', {
      ...REFUSAL_FIELD,
      description: 'What `joinTable` would be refused for, if anything.',
    }),
    gameId: t.exposeID('gameId', { nullable: true, description: 'Its game, once your crew is in it.' }),
  }),
});

builder.queryField('table', (t) =>
  t.field({
    type: TableType,
    nullable: true,
    description: 'Whom you would meet at a table. A wrong code gives null, with a `NOT_FOUND` error, and is counted.',
    extensions: { needsKey: true },
    args: {
      code: t.arg.string({ required: true, description: "The table's code." }),
      crewId: t.arg.id({ required: true, description: 'Your crew.' }),
    },
    resolve: (_, guest, { call }) => readTable(call, guest),
  }),
);

const OpenTablePayloadType = builder.objectRef<OpenTablePayload>('OpenTablePayload').implement({
  description: 'The answer to opening or closing a table.',
  fields: (t) => ({
    code: t.exposeString('code', {
      nullable: true,
      description:
        'Six letters and digits to read to your opponent, or twelve while someone is guessing codes. Null unless a table was opened.',
    }),
    closesAt: t.expose('closesAt', { ...CLOSES_AT, nullable: true }),
    refusal: t.expose('refusal', REFUSAL_FIELD),
  }),
});

mutation(
  'openTable',
  OpenTablePayloadType,
  openTable,
  'Gives a code with which one crew can start a game against yours. The game then comes up in `me.games`.',
);
mutation('joinTable', GamePayloadType, joinTable, 'Starts the game at a table, with no further acceptance.');
mutation('closeTable', OpenTablePayloadType, closeTable, 'Closes your table early, so that its code stops working.');
