import type { JSX } from 'preact';
import { CampaignGamesDocument, type SummaryFragment } from '../api/generated.ts';
import { outcomeOf } from '../campaigns/campaign.ts';
import { GameSheet, openGame } from '../campaigns/game-sheet.tsx';
import { Pages } from '../kit/pages.tsx';
import { Row } from '../kit/row.tsx';
import { Section } from '../kit/screen.tsx';
import { dotted, versus, when } from '../kit/words.ts';
import type { DeskProps } from './organise.tsx';
import { Task } from './task.tsx';

/** `state` is in place of its result. */
function GameRow({ game, state }: { game: SummaryFragment; state?: string }): JSX.Element {
  const { gameId, sides, result, startedAt } = game;
  const [title, detail] = [versus(sides), dotted(state ?? outcomeOf(result, sides), when(startedAt))];
  return <Row title={title} detail={detail} onClick={() => openGame({ gameId, title, detail })} />;
}

export function Games({ campaign, desk }: DeskProps): JSX.Element {
  const { disputes } = desk.outstanding;
  return (
    <Section title="Games">
      <Task mutation="recordPaperGame" />
      <small>Tap a game to set its result, strike it, or give a seat in it to another phone.</small>
      <ul class="rows">
        {disputes.map((game) => (
          <GameRow key={game.gameId} game={game} state="Disputed: set its result" />
        ))}
        {desk.liveGames.map((game) => (
          <GameRow key={game.gameId} game={game} state="In play" />
        ))}
      </ul>
      <Pages
        query={CampaignGamesDocument}
        variables={{ id: campaign.id }}
        list={(data) => data.campaign?.pastGames}
        empty="No game has ended yet."
      >
        {(game) => !disputes.some(({ gameId }) => gameId === game.gameId) && <GameRow key={game.gameId} game={game} />}
      </Pages>
      <GameSheet campaignId={campaign.id} />
    </Section>
  );
}
