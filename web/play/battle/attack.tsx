import type { JSX } from 'preact';
import { AttackOddsDocument, type GameAttackInput } from '../api/generated.ts';
import { useQuery } from '../api/use-query.ts';
import { ownProblems, Properties, whatIsSet } from '../form/group.tsx';
import { object, type Schema, startingValue, tiedTo, type Values } from '../form/schema.ts';
import { useSeat } from '../game/seat.ts';
import { Button } from '../kit/button.tsx';
import { Problems } from '../kit/problems.tsx';
import { useEntry } from '../kit/use-entry.ts';
import { dotted } from '../kit/words.ts';
import { formOf, stillOffered } from '../moves/move-form.ts';
import { type MoveProps, useMove } from '../moves/use-move.ts';
import { AttackDice } from './attack-dice.tsx';
import { Chances } from './chances.tsx';

const USUAL = ['modelId', 'fireMode', 'targetId', 'otherTargetIds', 'chems'];

/** The form ties each model to its own weapons. A model with a usual one is asked for another only under More. */
function attackSchema(form: Schema, values: Values): Schema {
  const [tie] = tiedTo(form, 'modelId', values.modelId);
  const { weapon, rolled: _, ...others } = form.properties ?? {};
  const own = tie?.properties?.weapon?.enum;
  const required = [...(form.required ?? []), ...(tie?.required ?? [])];
  const fields = { ...(own && { weapon: { title: weapon?.title, enum: own } }), ...others };
  const rarely = Object.keys(fields).filter((name) => !USUAL.includes(name) && !required.includes(name));
  return object(fields, { required, 'x-rarely': rarely });
}

type Stage = 'models' | 'details' | 'dice';

/** One stage is on the screen at a time, so that none of it is behind the odds. */
export function Attack({ legal }: MoveProps): JSX.Element {
  const action = useMove(legal);
  const [{ values: draft, stage }, setDraft] = useEntry<{ values: Values; stage: Stage }>(action.name, {
    values: {},
    stage: 'models',
  });
  const schema = attackSchema(formOf(legal), draft);
  const { modelId: model = {}, targetId: target = {}, ...details } = schema.properties ?? {};
  const values = stillOffered(schema, { ...(startingValue(schema) as Values), ...draft });
  const isArmed = !!values.weapon || !schema.required?.includes('weapon');
  // This bears on the move, and not on its odds.
  const { free: _, ...rest } = values;
  const aim = { ...rest, crewId: legal.crewId };
  const isAimed = !!values.modelId && !!values.targetId;
  const { id, version } = useSeat().game;
  const { data, problems } = useQuery(
    AttackOddsDocument,
    isAimed && isArmed ? { id, version, attack: aim as GameAttackInput } : undefined,
    { keepLast: true },
  );
  const odds = data?.game?.attackOdds;
  const usable =
    details.chems?.items?.oneOf?.filter((choice) => ![values.chems].flat().some((chem) => chem === choice.const)) ?? [];
  const advice = data?.game?.chemAdvice?.filter(({ chem }) => usable.some((choice) => choice.const === chem)) ?? [];
  const goTo = (next: Stage): void => setDraft({ values: draft, stage: next });

  function pickModels({ modelId, targetId }: Values = {}): void {
    // What was set for one pair of models says nothing of another.
    setDraft({ values: { modelId, targetId }, stage: modelId && targetId ? 'details' : 'models' });
  }

  if (stage === 'models' || !isAimed)
    return (
      <>
        <Properties
          schema={object({ modelId: model, targetId: target }, { required: ['modelId', 'targetId'] })}
          value={values}
          isRequired
          problems={[]}
          onChange={pickModels}
        />
        {isAimed && (
          <Button tone="main" onClick={() => goTo('details')}>
            Keep these two
          </Button>
        )}
      </>
    );

  const nameIn = (field: Schema, modelId: unknown): string | undefined =>
    field.oneOf?.find((choice) => choice.const === modelId)?.title;
  const heading = (
    <div class="inline">
      <Button
        tone="quiet"
        icon="back"
        label={stage === 'dice' ? 'Back to the odds' : 'Pick other models'}
        onClick={() => goTo(stage === 'dice' ? 'details' : 'models')}
      />
      <h3 class="words" dir="auto">
        {nameIn(model, values.modelId)} attacks {nameIn(target, values.targetId)}
        {stage === 'dice' && <small>{dotted(...whatIsSet(schema, Object.keys(details), values))}</small>}
      </h3>
    </div>
  );
  if (stage === 'dice')
    return (
      <>
        {heading}
        <AttackDice {...{ action, values, aim }} />
      </>
    );

  const shown = { ...schema, properties: details };
  const refused = [...problems, ...action.problems];
  const whyNoOdds = problems.length > 0 ? 'Not as it stands' : 'Working out the odds';
  const whyNot = isArmed ? !odds && whyNoOdds : 'Pick the weapon';
  return (
    <>
      {heading}
      {advice.map(({ chem, explanation }) => (
        <small key={chem}>{explanation}</small>
      ))}
      <Properties
        schema={shown}
        value={values}
        isRequired
        problems={refused}
        onChange={(next = {}) => setDraft({ values: next, stage })}
      />
      <div class="till">
        {odds && <Chances odds={odds} />}
        <Problems of={ownProblems({ schema: shown, problems: refused })} />
        <div class="even">
          <Button whyNot={whyNot} onClick={() => goTo('dice')}>
            Real dice
          </Button>
          <Button tone="main" icon="die" action={action} whyNot={whyNot} onClick={() => action.send(values)}>
            Roll for me
          </Button>
        </div>
      </div>
    </>
  );
}
