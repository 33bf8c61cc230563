import type { JSX } from 'preact';
import { PastGamesDocument } from '../api/generated.ts';
import { Pages } from '../kit/pages.tsx';
import { Row } from '../kit/row.tsx';
import { Screen } from '../kit/screen.tsx';
import { dotted, versus, when } from '../kit/words.ts';

export function PastGames(): JSX.Element {
  return (
    <Screen title="Past games" up="/">
      <Pages
        query={PastGamesDocument}
        variables={{}}
        list={({ me }) => me.games}
        empty="You have finished no game yet."
      >
        {({ id, sides, prompt, startedAt }) => (
          <Row
            key={id}
            to={`/games/${id}`}
            title={versus(sides)}
            detail={dotted(startedAt && when(startedAt), prompt.text)}
          />
        )}
      </Pages>
    </Screen>
  );
}
