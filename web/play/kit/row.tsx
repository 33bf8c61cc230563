import type { ComponentChildren, JSX } from 'preact';
import { Link } from 'wouter-preact';
import { LinkButton } from './button.tsx';
import { Icon } from './icon.tsx';
import { when } from './words.ts';

interface RowProps {
  readonly title: string;
  readonly detail?: ComponentChildren;
  readonly lead?: ComponentChildren;
  readonly end?: ComponentChildren;
  readonly to?: string;
  readonly onClick?: () => void;
  /** The sheet that `onClick` opens. */
  readonly children?: ComponentChildren;
}

/** An item of a `<ul class="rows">`, which is a link or a button if it is given somewhere to go. */
export function Row({ title, detail, lead, end, to, onClick, children }: RowProps): JSX.Element {
  const face = (
    <>
      {lead}
      <span class="words">
        <strong dir="auto">{title}</strong>
        {detail && <small>{detail}</small>}
      </span>
      {end ?? ((to || onClick) && <Icon name="next" />)}
    </>
  );
  if (to)
    return (
      <li>
        <Link to={to} className="row">
          {face}
        </Link>
      </li>
    );
  if (onClick)
    return (
      <li>
        <button type="button" class="row" onClick={onClick}>
          {face}
        </button>
        {children}
      </li>
    );
  return <li class="row">{face}</li>;
}

interface EntryProps {
  readonly summary: string;
  readonly at: string;
  readonly gameId?: string | null;
  readonly children?: ComponentChildren;
}

/** A line of a crew's history or a campaign's feed. */
export function Entry({ summary, at, gameId, children }: EntryProps): JSX.Element {
  return (
    <li class="row">
      <span class="words">
        {summary}
        <small>{when(at)}</small>
      </span>
      {children}
      {gameId && <LinkButton to={`/games/${gameId}`} tone="quiet" icon="next" label="Open the game" />}
    </li>
  );
}

/** A row that saves a file from the API. */
export function Download({ title, href }: { title: string; href: string }): JSX.Element {
  return (
    <li>
      <a class="row" href={href} download="">
        <Icon name="file" />
        <strong>{title}</strong>
      </a>
    </li>
  );
}
