import { render } from 'preact';
import { outcome } from './api/outbox.ts';
import { refresh } from './api/use-query.ts';
import { App } from './app.tsx';
import { keepSpareKey } from './key/spare-key.ts';
import { closeSheet } from './kit/sheet.tsx';
import { ignoreStrayTaps } from './kit/stray-taps.ts';
import { actedIn } from './moves/use-move.ts';
import './styles/play.css';

outcome.watch(() => {
  const latest = outcome.get();
  if (!latest) return;
  // A move's answer brings its game up to date. After any other change, the screen asks again.
  const acted = actedIn(latest);
  if (!acted?.game) refresh();
  // That can take the move's button off the screen, so the button cannot close its sheet.
  if (acted && latest.problems.length === 0 && latest.change.from === location.href) closeSheet();
});

ignoreStrayTaps();
keepSpareKey();
render(<App />, document.body);
