import { choice } from '../../src/kernel/fields.ts';
import { REFUSAL_CODES, type Refusal } from '../../src/kernel/refusal.ts';
import { RULES, type RuleId } from '../../src/rules/rulebook.ts';
import { SOURCES } from '../../src/rules/sources.ts';
import { builder } from './builder.ts';
import { enumOf } from './inputs.ts';

export const SourceType = enumOf(choice('RuleSource', 'Where a rule comes from, and so how far to trust it.', SOURCES));

export const RuleType = builder.objectRef<RuleId>('Rule').implement({
  description: 'A rule that the referee applies.',
  fields: (t) => ({
    id: t.id({ description: 'The name by which refusals cite it.', resolve: (id) => id }),
    text: t.string({ description: 'The rule, in our words.', resolve: (id) => RULES[id].text }),
    source: t.field({ type: SourceType, description: 'Where it comes from.', resolve: (id) => RULES[id].source }),
  }),
});

const RefusalCode = enumOf(choice('RefusalCode', 'Why a request broke a rule.', REFUSAL_CODES));

export const RefusalType = builder.objectRef<Refusal>('Refusal').implement({
  description: 'A broken rule. Nothing has changed, except that server dice once rolled always stand.',
  fields: (t) => ({
    code: t.expose('code', { type: RefusalCode, description: 'A stable code.' }),
    message: t.exposeString('message', {
      description: "What is wrong, and what is legal instead, in a player's words.",
    }),
    rule: t.exposeString('rule', {
      nullable: true,
      description: 'The id of the rule, if a rule of the game is the cause.',
    }),
    source: t.field({
      type: SourceType,
      nullable: true,
      description: 'Where that rule comes from.',
      resolve: ({ rule }) => (rule ? RULES[rule as RuleId].source : null),
    }),
    path: t.exposeStringList('path', { nullable: true, description: 'The part of the input that is at fault.' }),
    remedy: t.exposeString('remedy', {
      nullable: true,
      description: 'The mutation that helps, if one does. A front end can offer it as a button.',
    }),
    gameId: t.exposeID('gameId', {
      nullable: true,
      description: 'With `DUPLICATE_GAME`, the game that is on record, or the report that waits.',
    }),
  }),
});

export const REFUSAL_FIELD = {
  type: RefusalType,
  nullable: true,
  description: 'The rule that was broken, if one was.',
} as const;
