// One mutation for every legal action, so that a typed client needs no query for each.

import { coerceInputValue, type GraphQLResolveInfo } from 'graphql';
import * as v from 'valibot';
import { MOVES } from '../src/game/moves.ts';
import { badInput, type InputProblem } from '../src/kernel/fault.ts';
import { parse, required, shape, text } from '../src/kernel/fields.ts';
import { OPERATION_MOVES } from '../src/service/actions/actions.ts';
import { CAMPAIGN_MOVES } from '../src/service/campaigns/moves.ts';
import { CREW_MOVES } from '../src/service/crews/moves.ts';
import type { CrewPayload } from '../src/service/crews/views.ts';
import type { ImportPayload } from '../src/service/files/import.ts';
import type { ReportPayload } from '../src/service/games/paper-reports.ts';
import type { GamePayload } from '../src/service/games/views.ts';
import type { LibraryPayload } from '../src/service/lists/operations.ts';
import type { ClaimCode } from '../src/service/players/claim-codes.ts';
import { idempotencyField } from '../src/service/request/call.ts';
import { STORY_MOVES } from '../src/story/moves.ts';
import { CampaignType } from './campaigns/campaign.ts';
import { PaperReportType } from './campaigns/paper-reports.ts';
import { CrewType } from './crews/crew.ts';
import { leftBy } from './crews/mutations.ts';
import { ImportedCrewType } from './files/files.ts';
import { LibraryType } from './files/lists.ts';
import { WarningType } from './files/warning.ts';
import { GameEventType } from './games/events.ts';
import { GameType } from './games/game.ts';
import { builder, type Context } from './kit/builder.ts';
import { inputOf } from './kit/inputs.ts';
import { REFUSAL_FIELD } from './kit/refusal.ts';
import { ClaimCodeType } from './players/handing-over.ts';

/** Whatever the payload of the action's own mutation holds. */
type ActPayload = Partial<
  Pick<GamePayload, 'game' | 'refusal' | 'notTakenBack'> &
    Pick<CrewPayload, 'crew'> &
    Pick<ImportPayload, 'campaign' | 'crews' | 'warnings'> &
    Pick<LibraryPayload, 'library'> &
    Pick<ReportPayload, 'report'>
> & {
  readonly events?: GamePayload['events'] | CrewPayload['events'];
  readonly codes?: readonly ClaimCode[];
  readonly key?: string;
};

const NAMES = new Set([
  'acceptGame',
  ...[MOVES, CREW_MOVES, STORY_MOVES, CAMPAIGN_MOVES, OPERATION_MOVES].flatMap(Object.keys),
]);

const actInput = shape('ActInput', 'A legal action, by name.', {
  name: required(text(100), "The action's `mutation`."),
  input: required(v.unknown(), "That mutation's input, with the `gameId`, `crewId` or `campaignId` that it needs."),
  ...idempotencyField,
});

const Payload = builder.objectRef<ActPayload>('ActPayload').implement({
  description: 'The answer to any legal action.',
  fields: (t) => ({
    game: t.expose('game', { type: GameType, nullable: true, description: 'The game afterwards, for a move in one.' }),
    events: t.field({
      type: [GameEventType],
      description: 'What a move in a game brought about. Otherwise it is empty.',
      resolve: ({ events }) => (typeof events === 'function' ? events() : []),
    }),
    crew: t.expose('crew', { type: CrewType, nullable: true, description: 'The crew afterwards, for a move on one.' }),
    campaign: t.expose('campaign', {
      type: CampaignType,
      nullable: true,
      description: 'The campaign afterwards, for a move on one.',
    }),
    notTakenBack: t.stringList({
      description: 'After a strike or a revert, a sentence for each thing that stays on a sheet.',
      resolve: ({ notTakenBack, events }) => notTakenBack ?? (typeof events === 'function' ? [] : leftBy(events)),
    }),
    report: t.expose('report', { type: PaperReportType, nullable: true, description: 'For `reportPaperGame`.' }),
    codes: t.expose('codes', { type: [ClaimCodeType], nullable: true, description: 'For `createClaimCodes`.' }),
    key: t.exposeString('key', { nullable: true, description: 'For `issueBotKey`. It is shown once.' }),
    crews: t.expose('crews', { type: [ImportedCrewType], nullable: true, description: 'For `importRosters`.' }),
    library: t.expose('library', { type: LibraryType, nullable: true, description: 'For `importFactionLists`.' }),
    warnings: t.expose('warnings', {
      type: [WarningType],
      nullable: true,
      description: 'After an import, what to check.',
    }),
    refusal: t.expose('refusal', REFUSAL_FIELD),
  }),
});

/** The input is checked as GraphQL would check it, so both ways give the same answer, and a retry can take either. */
function act(given: unknown, context: Context, info: GraphQLResolveInfo): Promise<ActPayload> {
  void context.call.playerId;
  const { name, input, idempotencyKey } = parse(actInput, given);
  const field = NAMES.has(name) ? info.schema.getMutationType()?.getFields()[name] : undefined;
  const type = field?.args[0]?.type;
  if (!type) throw badInput({ path: ['name'], message: `No legal action is called ${JSON.stringify(name)}.` });
  const problems: InputProblem[] = [];
  const whole = idempotencyKey && typeof input === 'object' ? { ...input, idempotencyKey } : input;
  const coerced = coerceInputValue(whole, type, (path, _, { message }) => {
    problems.push({ path: path.map(String), message });
    // A long list of bad values is not walked to its end.
    if (problems.length >= 50) throw badInput(...problems);
  });
  if (problems.length > 0) throw badInput(...problems);
  return field.resolve?.(undefined, { input: coerced }, context, info) as Promise<ActPayload>;
}

const inputType = inputOf(actInput);
builder.mutationField('act', (t) =>
  t.field({
    type: Payload,
    description:
      'Takes any legal action of a game, a crew, a campaign or a player, by its name. It does just what that mutation does.',
    extensions: { needsKey: true },
    args: { input: t.arg({ type: inputType, required: true, description: 'The request.' }) },
    resolve: (_, { input }, context, info) => act(input, context, info),
  }),
);
