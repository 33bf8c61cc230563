import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { OpenTableDocument, type SettingsInput } from '../api/generated.ts';
import { useAction } from '../api/use-action.ts';
import { ownLibrary } from '../crews/faction-list.tsx';
import { WithCrews } from '../crews/with-crews.tsx';
import { Flag } from '../form/choice.tsx';
import { Button, LinkButton } from '../kit/button.tsx';
import { Problems } from '../kit/problems.tsx';
import { Screen } from '../kit/screen.tsx';
import { openSheet, Sheet } from '../kit/sheet.tsx';
import { Skyline } from '../kit/skyline.tsx';
import { useEntry } from '../kit/use-entry.ts';
import { LegalForm } from '../moves/legal-form.tsx';
import { WithPlayerAction } from '../moves/with-action.tsx';

const PRACTICE = { title: 'Practice', description: 'The game changes neither crew.' };

/** Outside a campaign, the shop hires from the lists that this phone has imported. */
function ownSettings(campaignId?: string | null): SettingsInput | undefined {
  const factionLibraryId = ownLibrary.get();
  return factionLibraryId && !campaignId ? { factionLibraryId } : undefined;
}

export function OpenTable(): JSX.Element {
  const [, navigate] = useLocation();
  const [practice, setPractice] = useEntry<boolean | undefined>('open-table', false);
  const action = useAction('open-table', OpenTableDocument, ({ openTable }, { crewId }) =>
    navigate(`/tables/${openTable.code}/${crewId}`, { replace: true }),
  );
  return (
    <Screen title="Open a table" up="/">
      <Skyline />
      <WithCrews>
        {(crews) => (
          <div class="stack low">
            <Button tone="quiet" icon="crew" onClick={() => openSheet('one-phone')}>
              Play both crews on this phone
            </Button>
            <Flag schema={PRACTICE} value={practice} problems={[]} onChange={setPractice} />
            <h2>With which crew?</h2>
            {crews.map(({ id, name, reputation, gameId, campaignId }) =>
              gameId && !practice ? (
                <LinkButton key={id} to={`/games/${gameId}`}>
                  {name}
                  <small>It is in a game. Go to that one.</small>
                </LinkButton>
              ) : (
                <Button
                  key={id}
                  tone={crews.length === 1 ? 'main' : 'plain'}
                  action={action}
                  onClick={() => action.send({ crewId: id, practice, settings: ownSettings(campaignId) })}
                >
                  {name}
                  <small>Reputation {reputation}</small>
                </Button>
              ),
            )}
            <Problems of={action.problems} />
            <Sheet name="one-phone" title="Start the game">
              <p>Both crews must be on this phone. A cover screen keeps the purchases secret.</p>
              {crews.length === 1 ? (
                <LinkButton to="/crews/new" icon="plus">
                  Add the other crew
                </LinkButton>
              ) : (
                <WithPlayerAction mutation="startGame">
                  {(legal) => (
                    <LegalForm
                      legal={legal}
                      isBare
                      adds={({ crewId }) => ({
                        settings: ownSettings(crews.find(({ id }) => id === crewId)?.campaignId),
                      })}
                      onDone={({ game }) => navigate(`/games/${game?.id}`, { replace: true })}
                    />
                  )}
                </WithPlayerAction>
              )}
            </Sheet>
          </div>
        )}
      </WithCrews>
    </Screen>
  );
}
