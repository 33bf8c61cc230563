import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Answer, Problem } from '../api/client.ts';
import { LinkButton } from './button.tsx';
import { Offline } from './offline.tsx';
import { Problems } from './problems.tsx';

interface ScreenProps {
  readonly title: string;
  /** Where the arrow leads. */
  readonly up?: string;
  readonly tools?: ComponentChildren;
  /** What stays at the top, where it takes the place of nothing that a thumb was going for. */
  readonly notice?: ComponentChildren;
  /** What stays at the bottom, under the thumb. */
  readonly dock?: ComponentChildren;
  /** It spreads into columns on a laptop. */
  readonly wide?: boolean;
  readonly children?: ComponentChildren;
}

export function Screen({ title, up, tools, notice, dock, wide, children }: ScreenProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Reach Referee`;
  }, [title]);
  // A screen reader starts a new screen from its title, as it would a new page.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <div class={wide ? 'screen wide' : 'screen'}>
      <header class="top">
        <Offline />
        <div class="bar">
          {up && <LinkButton to={up} tone="quiet" icon="back" label="Back" />}
          <h1 ref={heading} tabIndex={-1} dir="auto">
            {title}
          </h1>
          {tools}
        </div>
        {notice}
      </header>
      <main>{children}</main>
      {dock && <footer class="dock">{dock}</footer>}
    </div>
  );
}

/** Stands in for a screen whose data has yet to come, or never will. */
export function Missing({ what, answer }: { what: string; answer: Answer<unknown> }): JSX.Element {
  const notFound = [{ code: 'NOT_FOUND', message: `There is no such ${what.toLowerCase()}. Check the link.` }];
  // The server's own message quotes an id, which a player never typed.
  const isNotFound = answer.problems.length > 0 ? answer.problems[0]?.code === 'NOT_FOUND' : !!answer.data;
  return (
    <Screen title={what} up="/">
      <Loading problems={isNotFound ? notFound : answer.problems} />
    </Screen>
  );
}

/** Stands in for data that has yet to come, or says why it will not. */
export function Loading({ problems = [] }: { problems?: readonly Problem[] }): JSX.Element {
  if (problems.length > 0) return <Problems of={problems} />;
  return (
    <p class="loading" role="status">
      Loading…
    </p>
  );
}

interface SectionProps {
  readonly title: string;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Section({ title, tools, children }: SectionProps): JSX.Element {
  return (
    <section class="section">
      <header>
        <h2 dir="auto">{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}
