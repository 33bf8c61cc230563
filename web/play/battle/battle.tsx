import type { JSX } from 'preact';
import { type SideFragment, WhyNotDocument } from '../api/generated.ts';
import { useQuery } from '../api/use-query.ts';
import { Facts } from '../game/facts.tsx';
import { Frame } from '../game/frame.tsx';
import { Latest } from '../game/log.tsx';
import { Prompt } from '../game/prompt.tsx';
import { useLegal, useSeat } from '../game/seat.ts';
import { Versus } from '../game/versus.tsx';
import { Button } from '../kit/button.tsx';
import type { IconName } from '../kit/icon.tsx';
import { Loading } from '../kit/screen.tsx';
import { openSheet, Sheet } from '../kit/sheet.tsx';
import { Stats } from '../kit/stats.tsx';
import { dotted } from '../kit/words.ts';
import { Awaited } from '../moves/awaited.tsx';
import { Options } from '../moves/options.tsx';
import { ChemBoxes } from './chem-boxes.tsx';
import { Models } from './models.tsx';
import { Finds } from './rummage.tsx';

function standingOf({ hasInitiative, hasPassed, hasRetreated }: SideFragment): string {
  return dotted(hasInitiative && 'Initiative', hasPassed && 'Passed', hasRetreated && 'Retreated');
}

/** The Game Sheet. */
export function Battle(): JSX.Element {
  const { game, shown } = useSeat();
  const { round, roundsLeft } = game;
  const title = roundsLeft === null ? `Round ${round}` : `Round ${round} of ${round + roundsLeft - 1}`;
  return (
    <Frame
      title={roundsLeft === 0 ? 'The last Round is over' : title}
      dock={
        <>
          <Latest />
          <Dock />
        </>
      }
    >
      <Versus detail={standingOf} />
      <Stats
        of={[
          ['caps', 'Caps', shown.caps],
          ['parts', 'Parts', shown.parts],
          ['scouting', 'Scouting', shown.scoutingPoints],
          ['ploy', 'Ploy Tokens', shown.ployTokens],
        ]}
      />
      <ChemBoxes />
      <Models />
      <Facts />
    </Frame>
  );
}

function Dock(): JSX.Element | null {
  const { game, me } = useSeat();
  const [pass, endRound] = [useLegal('pass'), useLegal('endRound')];
  if (game.rummage) return <Finds />;
  if (!me) return null;
  if (game.roundsLeft === 0)
    return (
      <>
        <Prompt />
        <Awaited />
      </>
    );
  return (
    <>
      <div class="keys">
        <Key mutation="rummage" icon="crate" label="Rummage" />
        <Key mutation="attack" icon="attack" label="Attack" />
        <Key mutation="usePloy" icon="ploy" label="Ploy" />
      </div>
      <div class="keys">
        <Button onClick={() => openSheet('setScore')}>Score</Button>
        <div class="stack">
          {pass ? <Options legal={pass} tone="plain" layout="stack" /> : <ClosedKey mutation="pass" label="Pass" />}
        </div>
        <div class="stack">{endRound && <Options legal={endRound} tone="plain" layout="stack" />}</div>
      </div>
    </>
  );
}

interface KeyProps {
  readonly mutation: string;
  readonly icon?: IconName;
  readonly label: string;
}

/** It keeps its place when its move is not legal, so that the thumb can learn where it is. */
function Key(props: KeyProps): JSX.Element {
  const { mutation, icon, label } = props;
  if (!useLegal(mutation)) return <ClosedKey {...props} />;
  return (
    <Button tone="main" icon={icon} onClick={() => openSheet(mutation)}>
      {label}
    </Button>
  );
}

function ClosedKey({ mutation, icon, label }: KeyProps): JSX.Element {
  const name = `why-not-${mutation}`;
  return (
    <>
      <Button tone="closed" icon={icon} onClick={() => openSheet(name)}>
        {label}
        <small>Why not?</small>
      </Button>
      <Sheet name={name} title={label}>
        <WhyNot mutation={mutation} />
      </Sheet>
    </>
  );
}

function WhyNot({ mutation }: { mutation: string }): JSX.Element {
  const { game, me } = useSeat();
  const { data, problems } = useQuery(
    WhyNotDocument,
    me && { id: game.id, version: game.version, crewId: me.crewId, mutation },
  );
  return data ? <p>{data.game?.whyNot}</p> : <Loading problems={problems} />;
}
