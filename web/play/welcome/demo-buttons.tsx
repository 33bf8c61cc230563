import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { CreateDemoGameDocument } from '../api/generated.ts';
import { demo } from '../api/keys.ts';
import { useAction } from '../api/use-action.ts';
import { Button } from '../kit/button.tsx';
import { Problems } from '../kit/problems.tsx';

export function DemoButtons(): JSX.Element {
  const [, navigate] = useLocation();
  const action = useAction('demo', CreateDemoGameDocument, ({ createDemoGame: { key, game } }) => {
    demo.set({ gameId: game.id, crewIds: game.sides.map(({ crewId }) => crewId), key });
    navigate(`/games/${game.id}`);
  });
  return (
    <>
      <div class="even">
        <Button icon="die" action={action} onClick={() => action.send({ step: 'DETERMINE_OBJECTIVES' })}>
          Demo set-up
        </Button>
        <Button icon="chem" action={action} onClick={() => action.send({ step: 'IN_PLAY' })}>
          Demo battle
        </Button>
      </div>
      <Problems of={action.problems} />
    </>
  );
}
