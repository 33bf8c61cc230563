// A thumb aims at what was on the screen a moment ago. So a control takes no tap just after it has appeared, moved,
// changed its words or been tapped, whether a tap, an answer or the other player's move changed the screen.

/** About as long as it takes to see a change and hold back. */
const SETTLING_MS = 400;

/** Less than this is a button going down, and not a move. */
const SHIFT_PX = 12;

const CONTROLS = 'button, a, summary, dialog, [type=radio], [type=checkbox]';

interface Sighting {
  readonly words: string;
  readonly x: number;
  readonly y: number;
  /** When it appeared, moved, changed or was tapped. */
  since: number;
}

let sightings = new Map<Element, Sighting>();

function wordsOf(control: Element): string {
  if (control.matches('dialog')) return '';
  return control.getAttribute('aria-label') ?? (control.closest('label') ?? control).textContent ?? '';
}

/** What a sheet covers is forgotten, so it counts as new when the sheet closes. */
function controlsInReach(): Element[] {
  const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
  return sheet ? [sheet, ...sheet.querySelectorAll(CONTROLS)] : [...document.querySelectorAll(CONTROLS)];
}

/** Scrolling moves everything, but the player expects that. */
function look({ expectsMoves }: { expectsMoves: boolean }): void {
  const now = performance.now();
  sightings = new Map(
    controlsInReach().map((control) => {
      const { x, y } = control.getBoundingClientRect();
      const [words, before] = [wordsOf(control), sightings.get(control)];
      const isSame = before?.words === words && (expectsMoves || Math.hypot(x - before.x, y - before.y) < SHIFT_PX);
      return [control, { words, x, y, since: isSame ? before.since : now }];
    }),
  );
}

export function ignoreStrayTaps(): void {
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ['open', 'aria-label'] };
  new MutationObserver(() => look({ expectsMoves: false })).observe(document.body, changes);
  for (const type of ['scroll', 'resize', 'animationend'])
    addEventListener(type, () => look({ expectsMoves: true }), { capture: true, passive: true });

  // A slow press is aimed when the finger lands, and not when it lifts.
  let landedAt = 0;
  addEventListener('pointerdown', ({ timeStamp }) => (landedAt = timeStamp), { capture: true });

  // A tap on a box's label is heard twice, as the browser passes it on to the box.
  let takenAt: number | undefined;

  function onClick(click: MouseEvent): void {
    if (landedAt === takenAt) return;
    const hit = (click.target as Element).closest(`${CONTROLS}, label`);
    const control = hit instanceof HTMLLabelElement ? hit.control : hit;
    const sighting = control && sightings.get(control);
    // A key press is a click with no count. It goes to the control that has the focus, wherever that is.
    if (!sighting || click.detail === 0 || (control.matches('dialog') && control !== click.target)) return;
    if (landedAt - sighting.since < SETTLING_MS) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    takenAt = landedAt;
    if (!control.hasAttribute('data-repeats')) sighting.since = click.timeStamp;
  }
  addEventListener('click', onClick, { capture: true });
}
