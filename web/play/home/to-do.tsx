import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type HomeQuery, type MyGameFragment, type ToDoKind, WatchGameDocument } from '../api/generated.ts';
import { useStore } from '../api/store.ts';
import { refresh } from '../api/use-query.ts';
import { useSubscription } from '../api/use-subscription.ts';
import { Button } from '../kit/button.tsx';
import { Icon, type IconName } from '../kit/icon.tsx';
import { Row } from '../kit/row.tsx';
import { openSheet } from '../kit/sheet.tsx';
import { Skyline } from '../kit/skyline.tsx';
import { versus } from '../kit/words.ts';
import { LegalSheet } from '../moves/legal-sheet.tsx';
import { ownTable, useHasPassed } from '../table/own-table.ts';
import { Gift } from './gift.tsx';

type Me = HomeQuery['me'];
type Item = Me['toDo'][number];

/** An organiser holds every crew that is not yet claimed, and so can have dozens of things to do. */
const FIRST_SHOWN = 6;
/** A socket has room for only so many subscriptions. Any further game is kept fresh by the screen's own asking. */
const MOST_WATCHED = 5;

const TAGS: Partial<Record<ToDoKind, string>> = {
  OFFER: 'To answer',
  MOVE: 'Your move',
  RESULT: 'To confirm',
  DISPUTE: 'Disputed',
  STORY_UNDO: 'To answer',
  PAPER_REPORT: 'To confirm',
};

const ICONS: Partial<Record<ToDoKind, IconName>> = { STORY_PHASE: 'log', RANSOM: 'caps', FIXTURE: 'table' };

function pathTo({ kind, crewId, gameId, campaignId }: Item): string {
  if (campaignId) return `/campaigns/${campaignId}/${kind === 'DISPUTE' ? 'organise' : 'fixtures'}`;
  // With no Story Phase to play, that screen gives way to the crew's.
  return gameId ? `/games/${gameId}` : `/crews/${crewId}/story`;
}

function ItemRow({ item }: { item: Item }): JSX.Element {
  const { kind, subject, text, action } = item;
  const [tag, icon] = [TAGS[kind], ICONS[kind]];
  const face = {
    title: subject,
    detail: text,
    lead: icon && <Icon name={icon} />,
    end: tag ? <span class="tag lit">{tag}</span> : undefined,
  };
  if (!action) return <Row {...face} to={pathTo(item)} />;
  const sheet = `${subject}: ${action.label}`;
  return (
    <Row {...face} onClick={() => openSheet(sheet)}>
      <LegalSheet legal={{ ...action, label: sheet }} />
    </Row>
  );
}

/** Refreshes the screen as soon as the game waits for something else. */
function Watch({ id }: { id: string }): null {
  const last = useRef<string>();
  useSubscription(WatchGameDocument, { id }, (data) => {
    const [before, now] = [last.current, JSON.stringify(data)];
    last.current = now;
    if (now !== before) refresh();
  });
  return null;
}

function GameRow({ id, step, sides, prompt }: MyGameFragment): JSX.Element {
  const end = step === 'IN_PLAY' ? <span class="tag">In play</span> : undefined;
  return <Row to={`/games/${id}`} title={versus(sides)} detail={prompt.text} end={end} />;
}

/** All that waits for this player, with their open table and any game that waits for someone else. */
export function ToDo({ me }: { me: Me }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const table = useStore(ownTable);
  const hasClosed = useHasPassed(table?.closesAt);
  const seated = me.crews.nodes.find(({ id, gameId }) => id === table?.crewId && !gameId && !hasClosed);
  const games = [...me.live.nodes, ...me.challenges.nodes];
  const items = me.toDo.filter(({ kind }) => kind !== 'GIFT');
  const shown = showsAll ? items : items.slice(0, FIRST_SHOWN);
  return (
    <>
      {games.length + me.toDo.length === 0 && !seated && <Skyline />}
      {games.slice(0, MOST_WATCHED).map(({ id }) => (
        <Watch key={id} id={id} />
      ))}
      <ul class="rows" aria-label="Waiting for you">
        {table && seated && (
          <Row
            to={`/tables/${table.code}/${table.crewId}`}
            lead={<Icon name="table" />}
            title={`Your table, ${table.code}`}
            detail={`${seated.name} waits for a rival.`}
          />
        )}
        {games
          .filter(({ id }) => !shown.some(({ gameId }) => gameId === id))
          .map((game) => (
            <GameRow key={game.id} {...game} />
          ))}
        {shown.map((item) => (
          <ItemRow key={[item.kind, item.crewId, item.gameId, item.text].join()} item={item} />
        ))}
      </ul>
      {shown.length < items.length && (
        <Button tone="quiet" icon="more" onClick={() => setShowsAll(true)}>
          Show all {items.length}
        </Button>
      )}
      {me.toDo.map(({ kind, subject, text, crewId, campaignId }) => {
        const id = crewId ?? campaignId;
        return kind === 'GIFT' && id && <Gift key={id} id={id} name={subject} text={text} />;
      })}
    </>
  );
}
