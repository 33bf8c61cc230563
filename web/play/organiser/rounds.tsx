import type { JSX } from 'preact';
import { Pairings } from '../campaigns/fixtures.tsx';
import { Section } from '../kit/screen.tsx';
import type { DeskProps } from './organise.tsx';
import { Task, useLegalTask } from './task.tsx';

export function Rounds({ desk }: DeskProps): JSX.Element {
  const round = desk.rounds.at(-1);
  const canPair = useLegalTask('proposeRound');
  const owing = desk.outstanding.aftermaths.map(({ name }) => name);
  if (!round)
    return (
      <Section title="Rounds">
        {canPair ? <Task mutation="proposeRound" tone="main" /> : <p class="empty">A round needs two crews.</p>}
      </Section>
    );
  return (
    <Section title={`Round ${round.number}`} tools={!round.published && <span class="tag lit">Draft</span>}>
      <Pairings round={round} />
      {!round.published && <small>Nobody else sees the pairings until you publish them.</small>}
      {owing.length > 0 && <small>Story Phases still to finish: {owing.join(', ')}</small>}
      <Task mutation="publishRound" tone="main" />
      <div class="choices">
        <Task mutation="editRound" />
        {round.published && <Task mutation="proposeRound" />}
        <Task mutation="removeRound" />
      </div>
    </Section>
  );
}
