import type { JSX } from 'preact';
import { PaperReportsDocument } from '../api/generated.ts';
import { useQuery } from '../api/use-query.ts';
import { OnMyCrew } from '../crews/on-my-crew.tsx';
import { Button } from '../kit/button.tsx';
import { Row } from '../kit/row.tsx';
import { Section } from '../kit/screen.tsx';
import { openSheet, Sheet } from '../kit/sheet.tsx';
import { dotted, versus, when } from '../kit/words.ts';
import { LegalForm } from '../moves/legal-form.tsx';
import { activeCrews, type CampaignProps, outcomeOf, useMyCrewIds } from './campaign.ts';
import { GameSheet, openGame } from './game-sheet.tsx';

/** Games that were played without the app. One counts once the opponent or an organiser confirms it. */
export function PaperGames({ campaign }: CampaignProps): JSX.Element {
  const reports = useQuery(PaperReportsDocument, { id: campaign.id }).data?.campaign?.paperReports ?? [];
  const myIds = useMyCrewIds();
  const mine = activeCrews(campaign).filter(({ id }) => myIds.includes(id) && !campaign.closedAt);
  const rows = reports.map(({ gameId, crewId, opponentId, playedAt, note, result }) => {
    const sides = [crewId, opponentId].map((id) => ({
      crewId: id,
      name: campaign.standings.find((row) => row.id === id)?.name ?? '',
    }));
    const [title, detail] = [versus(sides), dotted(outcomeOf(result, sides), when(playedAt), note)];
    const isAsked = campaign.yours || myIds.includes(opponentId);
    return (
      <Row
        key={gameId}
        title={title}
        detail={dotted(detail, 'Not yet confirmed')}
        end={isAsked ? <span class="tag lit">Answer</span> : undefined}
        onClick={isAsked || myIds.includes(crewId) ? () => openGame({ gameId, title, detail }) : undefined}
      />
    );
  });
  return (
    <>
      {rows.length + mine.length > 0 && (
        <Section title="Paper games">
          <ul class="rows">{rows}</ul>
          {mine.length > 0 && (
            <Button icon="edit" onClick={() => openSheet('report')}>
              Report a paper game
            </Button>
          )}
        </Section>
      )}
      <Sheet name="report" title="Report a paper game">
        <OnMyCrew
          crews={mine}
          mutation="reportPaperGame"
          whyNot={() => <p class="empty">It has nobody to play yet.</p>}
        >
          {(legal) => <LegalForm legal={legal} submit="Report the game" isBare />}
        </OnMyCrew>
      </Sheet>
      <GameSheet campaignId={campaign.id} />
    </>
  );
}
