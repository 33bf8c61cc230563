import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FactionListDocument, FactionsDocument, MyLibrariesDocument } from '../api/generated.ts';
import { savedStore, useStore } from '../api/store.ts';
import { useQuery } from '../api/use-query.ts';
import { Choice } from '../form/choice.tsx';
import type { Values } from '../form/schema.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Row } from '../kit/row.tsx';
import { Loading } from '../kit/screen.tsx';
import { closeSheet, openSheet, Sheet } from '../kit/sheet.tsx';
import { counted, dotted, spelled } from '../kit/words.ts';
import { LegalForm } from '../moves/legal-form.tsx';
import { settled } from '../moves/tasks.ts';
import { WithPlayerAction } from '../moves/with-action.tsx';

/** The Faction Lists that this phone has imported for itself. */
export const ownLibrary = savedStore<string>('localStorage', 'library');

interface PickerProps {
  /** The values of a crew's form. A pick is added to its models. */
  readonly values: Values;
  onChange(values: Values): void;
}

/** The `helper` of a crew's form. */
export function factionListPicker(values: Values, onChange: PickerProps['onChange']): JSX.Element {
  return (
    <>
      <Button icon="log" onClick={() => openSheet('list')}>
        Pick from a Faction List
      </Button>
      <Sheet name="list" title="Faction List">
        <Libraries values={values} onChange={onChange} />
      </Sheet>
      <Sheet name="import-lists" title="Import Faction Lists">
        <WithPlayerAction mutation="importFactionLists">
          {(legal) => (
            <LegalForm
              legal={settled(legal, { factionLibraryId: ownLibrary.get() })}
              onDone={({ library }) => {
                ownLibrary.set(library?.id);
                openSheet('list');
              }}
            />
          )}
        </WithPlayerAction>
      </Sheet>
    </>
  );
}

/** The lists of the player's campaigns come first, and then the phone's own. */
function Libraries(props: PickerProps): JSX.Element {
  const { data, problems } = useQuery(MyLibrariesDocument, {});
  const own = useStore(ownLibrary);
  if (!data) return <Loading problems={problems} />;
  const campaigns = [...data.me.played.nodes, ...data.me.organised.nodes];
  const id = campaigns.find(({ settings }) => settings.factionLibraryId)?.settings.factionLibraryId ?? own;
  return (
    <>
      {id ? (
        <Classes id={id} {...props} />
      ) : (
        <p>No list comes with the referee. Your organiser can import them, or you can.</p>
      )}
      {id === own && (
        <Button tone={id ? 'quiet' : 'main'} icon="file" onClick={() => openSheet('import-lists')}>
          Import lists
        </Button>
      )}
    </>
  );
}

function Classes({ id, values, onChange }: PickerProps & { id: string }): JSX.Element {
  const [faction, setFaction] = useState(values.faction as string | undefined);
  const factions = useQuery(FactionsDocument, { id }, { fixed: true }).data?.factionLibrary.factions ?? [];
  const listed = useQuery(FactionListDocument, faction ? { id, faction } : undefined, { fixed: true }).data
    ?.factionLibrary.faction;
  const models = (values.models ?? []) as Values[];

  function add(model: Values): void {
    const alike = models.filter((other) => other.class === model.class).length;
    // A crew that has no faction yet takes that of its first pick.
    const named = !values.faction && { faction: listed?.faction };
    onChange({ ...values, ...named, models: [...models, { name: `${model.class} ${alike + 1}`, ...model }] });
  }

  return (
    <>
      <Choice
        schema={{ title: 'Faction', enum: factions.map((each) => each.faction) }}
        value={listed?.faction}
        isRequired
        problems={[]}
        onChange={(next) => setFaction(String(next))}
      />
      <ul class="rows">
        {listed?.classes.flatMap(({ weaponSets, ...shared }) =>
          weaponSets.map((set) => (
            <Row
              key={`${shared.class} ${set.weapons}`}
              lead={<Icon name="plus" />}
              title={shared.class}
              detail={dotted(spelled(shared.rank), set.weapons)}
              end={<span class="figure">{set.rating}</span>}
              onClick={() => add({ ...shared, ...set })}
            />
          )),
        )}
      </ul>
      <div class="submit">
        <Button tone="main" onClick={closeSheet}>
          Done
          <small role="status">
            {dotted(
              counted(models.length, 'model'),
              `Ratings of ${models.reduce((sum, { rating }) => sum + Number(rating ?? 0), 0)}`,
            )}
          </small>
        </Button>
      </div>
    </>
  );
}
