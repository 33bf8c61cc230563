// A hurried player's thumb. It aims at a control, and lands a moment later on whatever is there by then.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Phone } from './phones.ts';

/** From the eye to the glass. */
const REACTION_MS = 150;

export interface Control {
  readonly index: number;
  readonly name: string;
  readonly isInDock: boolean;
}

export interface View {
  readonly path: string;
  /** Of the topmost sheet, or else of the screen. */
  readonly title: string;
  readonly text: string;
  readonly isSheet: boolean;
  readonly offer?: string;
  readonly code?: string;
  readonly controls: readonly Control[];
  readonly links: readonly string[];
}

/** Runs in the page. It reports each tap that the app takes, and each change with what the screen said at its tap. */
function spy() {
  const CONTROLS = 'button:enabled, a, summary, [type=radio], [type=checkbox]:enabled';
  const HEADINGS = 'h2, h3, summary, .offer p, dialog .button.quiet';
  const PICKED = 'output, label:has(:checked), option:checked, input[type=number], .entered, .ware:has(.figure)';
  const scope = () => [...document.querySelectorAll('dialog')].at(-1) ?? document.body;
  const nameOf = (each) => (each.getAttribute('aria-label') ?? (each.closest('label') ?? each).textContent).trim();
  let [controls, said, aim] = [[], '', undefined];

  window.look = () => {
    controls = [...scope().querySelectorAll(CONTROLS)].filter((each) => each.checkVisibility());
    return {
      path: location.pathname,
      title: scope().querySelector('h1, h2')?.textContent ?? '',
      text: scope().textContent,
      isSheet: scope() !== document.body,
      offer: scope().querySelector('.top .offer')?.textContent,
      code: document.querySelector('.big-code')?.textContent,
      controls: controls.map((each, index) => ({ index, name: nameOf(each), isInDock: !!each.closest('.dock') })),
      links: [...document.links].map(({ href }) => href),
    };
  };
  window.aimAt = ({ index, name }) => {
    const control = controls[index];
    if (!control?.isConnected || nameOf(control) !== name) return undefined;
    control.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const spot = { x: x + width / 2, y: y + height / 2, at: performance.timeOrigin + performance.now() };
    aim = { name, taken: 0 };
    return document.elementFromPoint(spot.x, spot.y)?.closest('button, a, summary, label')?.contains(control) && spot;
  };

  // It listens further down than the app's guard, and so hears only the taps that are taken.
  function onClick({ target }) {
    const control = target.closest(CONTROLS);
    if (!control) return;
    if (aim) {
      if (!control.hasAttribute('data-repeats')) aim.taken += 1;
      window.noteTap({ meant: aim.name, got: nameOf(control), taken: aim.taken });
    }
    const shown = scope().querySelectorAll(`${HEADINGS}, ${PICKED}`);
    const words = (each) => [each.value, each.getAttribute('aria-label'), each.textContent];
    said = [control, ...shown].flatMap(words).filter(Boolean).join(' | ');
  }
  document.addEventListener('click', onClick, { capture: true });

  const send = window.fetch;
  window.fetch = (url, options) => {
    const { query = '', variables } = JSON.parse(String(options?.body ?? '{}'));
    // With nothing said, the page has been reloaded, and is sending again what was noted before.
    if (query.startsWith('mutation') && said) window.noteSent({ said, variables });
    return send(url, options);
  };
}

export async function monkeyWith({ page }: Phone) {
  const taps: { meant: string; got: string; taken: number }[] = [];
  const sent: { said: string; variables: object }[] = [];
  await page.exposeFunction('noteTap', (each) => taps.push(each));
  await page.exposeFunction('noteSent', (each) => sent.push(each));
  await page.addInitScript(spy);
  const session = await page.context().newCDPSession(page);

  // The taps carry their own times, so a double tap is one however slow this machine is.
  async function land({ x, y, at }, afterMs: number) {
    await sleep(Math.max(0, at + afterMs - Date.now()));
    const tap = { x, y, button: 'left', clickCount: 1, timestamp: (at + afterMs) / 1000 } as const;
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await session.send('Input.dispatchMouseEvent', { type, ...tap });
  }

  return {
    taps,
    sent,
    /** Undefined while a page loads. */
    look: (): Promise<View | undefined> => page.evaluate('window.look()').catch(() => undefined),
    /** With `againMs`, it is a double tap. */
    async tap(control: Control, againMs?: number) {
      const spot = await page.evaluate((control) => window.aimAt(control), control).catch(() => undefined);
      if (!spot) return;
      await land(spot, REACTION_MS);
      if (againMs !== undefined) await land(spot, REACTION_MS + againMs);
    },
  };
}
