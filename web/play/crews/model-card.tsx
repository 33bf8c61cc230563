import type { JSX } from 'preact';
import type { ModelFragment } from '../api/generated.ts';
import { counted, dotted, spelled } from '../kit/words.ts';

function Profile({ model: { special, health, weaponProfiles } }: { model: ModelFragment }): JSX.Element {
  return (
    <>
      {special && (
        <dl class="special">
          {Object.entries(special).map(([name, score]) => (
            <div key={name}>
              <dt>
                <abbr title={spelled(name)}>{spelled(name)[0]}</abbr>
              </dt>
              <dd>{score}</dd>
            </div>
          ))}
          <div>
            <dt>Health</dt>
            <dd>{health ?? '–'}</dd>
          </div>
        </dl>
      )}
      {weaponProfiles.map(({ name, type, range, test, traits, criticals }) => (
        <small key={name}>
          <b>{name}</b> {dotted(type !== name && type, !!range && `${range}″`, test, traits, criticals)}
        </small>
      ))}
    </>
  );
}

export function ModelCard({ model }: { model: ModelFragment }): JSX.Element {
  const { name, rank, rating, weapons, perks, absent, captiveOf, notes, upgrades, raised, injuries, modifications } =
    model;
  return (
    <li class="model-card">
      <div class="inline">
        <span class="words">
          <strong dir="auto">{name}</strong>
          <small>{dotted(rank === 'CHAMPION' && '★ Champion', model.class, weapons)}</small>
        </span>
        {absent && <span class="tag">{captiveOf ? 'Captive' : 'Absent'}</span>}
        <span class="figure">
          <span class="unseen">Rating </span>
          {rating}
        </span>
      </div>
      <Profile model={model} />
      {perks.length > 0 && <small>Perks: {perks.join(', ')}</small>}
      {upgrades > 0 && (
        <small>{dotted(counted(upgrades, 'Upgrade'), raised.map((kind) => `+1 ${spelled(kind)}`).join(', '))}</small>
      )}
      {injuries.length > 0 && (
        <small class="injured">
          Serious Injuries: {injuries.map((lowered) => `−1 ${spelled(lowered)}`).join(', ')}
        </small>
      )}
      {modifications.length > 0 && (
        <small dir="auto">Modified: {modifications.map((each) => `${each.weapon} (${each.name})`).join(', ')}</small>
      )}
      {notes && <small dir="auto">{notes}</small>}
    </li>
  );
}
