// What an iPhone needs, with Chromium standing in for its notch and its wake lock.
import { expect, test } from 'vitest';
import { gameInPlay, samplePlayer } from './crews.ts';
import { useClub } from './phones.ts';
import { press } from './press.ts';

const club = useClub();

/** An iPhone with a notch, upright and on its side. */
const SCREENS = {
  upright: { viewport: { width: 375, height: 600 }, insets: { top: 47, bottom: 34, left: 0, right: 0 } },
  sideways: { viewport: { width: 568, height: 320 }, insets: { top: 0, bottom: 21, left: 47, right: 47 } },
};

/** Runs in the page: whatever stays put when the page scrolls, and yet reaches out of the safe area. */
function outside({ top, bottom, left, right }) {
  const sheet = [...document.querySelectorAll('dialog')].at(-1);
  const fixed =
    sheet?.querySelectorAll('header > *, .submit .button, .till .button') ??
    document.querySelectorAll('.offline, .bar > *, .dock .button');
  if (fixed.length === 0) throw new Error('There is nothing to measure.');
  return [...fixed]
    .filter((each) => {
      // A key that is held down sinks a little.
      const [box, foot] = [each.getBoundingClientRect(), innerHeight - bottom + 4];
      return box.top < top || box.left < left || box.right > innerWidth - right || box.bottom > foot;
    })
    .map((each) => each.outerHTML.slice(0, 120));
}

test.each(Object.entries(SCREENS))(
  '%s, nothing is under the status bar, the notch or the home bar',
  async (name, { viewport, insets }) => {
    const { id, players } = await gameInPlay(club.api);
    const phone = await club.phone({ key: players[0].key, viewport });
    const { page } = phone;
    await (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
    await phone.open(`/games/${id}`);
    await phone.shows('Round 1 of 4', `notch-${name}`);
    expect(await page.evaluate(outside, insets)).toEqual([]);
    expect(await page.evaluate('scrollTo(0, 200), scrollY')).toBeGreaterThan(0);
    expect(await page.evaluate(outside, insets)).toEqual([]);

    await phone.tap('Menu');
    await phone.sees('Let someone watch');
    expect(await page.evaluate(outside, insets)).toEqual([]);
    await phone.tap('Close');

    // The notice of a lost connection stays at the top too, and must leave the header's buttons in reach.
    phone.wifi.cut();
    await phone.tap('Pass');
    await page.getByText('No connection').waitFor();
    await page.evaluate('scrollTo(0, 200)');
    expect(await page.evaluate(outside, insets)).toEqual([]);
    await phone.control('Menu').click({ trial: true });
  },
);

/** Runs in the page. As a browser does, it lets go of every lock when the page is hidden. */
function fakeWakeLock() {
  const held = new Set();
  async function request() {
    if (window.isBatteryLow) throw new DOMException('The battery is low.', 'NotAllowedError');
    const lock = { release: async () => void held.delete(lock) };
    held.add(lock);
    return lock;
  }
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  window.locks = () => held.size;
  window.setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    if (value) held.clear();
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  };
}

test('the screen is kept on in a game, again after a look at another app, and no longer once it is left or over', async () => {
  const { id, players } = await gameInPlay(club.api);
  const phone = await club.phone({ key: players[0].key });
  const { page } = phone;
  const locks = () => expect.poll(() => page.evaluate('locks()'));
  await page.addInitScript(fakeWakeLock);
  await phone.open();
  await phone.sees('In play');
  await locks().toBe(0);
  await phone.tap(/^Sample Raiders v/);
  await locks().toBe(1);
  await page.evaluate('setHidden(true)');
  await locks().toBe(0);
  // A refusal must throw nothing, which the phone checks at the end.
  await page.evaluate('window.isBatteryLow = true, setHidden(false), setHidden(true)');
  await page.evaluate('window.isBatteryLow = false, setHidden(false)');
  await locks().toBe(1);
  await phone.tap('Back');
  await locks().toBe(0);
  await phone.tap(/^Sample Raiders v/);
  await locks().toBe(1);
  const { key, crewId } = players[1];
  await club.api(`mutation { concedeGame(input: { gameId: "${id}", crewId: "${crewId}" }) { game { id } } }`, {}, key);
  await locks().toBe(0);
});

test('its styles ask for nothing that Safari 16 lacks', async () => {
  const phone = await club.phone();
  const sheet = phone.page.waitForResponse(/\.css$/);
  await phone.open();
  const css = await (await sheet).text();
  expect(css).toContain('-webkit-text-size-adjust');
  // Nested rules, and media queries such as (width > 48rem), are lowered by the build.
  expect(css.match(/color-mix|light-dark|&|@media[^{]*[<>]/g)).toBeNull();
});

test("a double tap on a box's label ticks it once, in a browser that passes the tap on with no count", async () => {
  const phone = await club.phone(await samplePlayer(club.api, 'Sample Raiders', 90).then(({ key }) => ({ key })));
  const { page } = phone;
  await page.addInitScript(() => {
    const uncount = (click) => click.target.matches('input') && Object.defineProperty(click, 'detail', { value: 0 });
    addEventListener('click', uncount, { capture: true });
  });
  await phone.open('/tables');
  const label = page.getByText('The game changes neither crew');
  await press(label);
  await label.evaluate((it) => {
    for (const type of ['pointerdown', 'click']) {
      const tap = new MouseEvent(type, { bubbles: true, cancelable: true, detail: 1 });
      it.dispatchEvent(Object.defineProperty(tap, 'timeStamp', { value: window.lastTap.timeStamp + 100 }));
    }
  });
  expect(await page.getByRole('checkbox').isChecked()).toBe(true);
});
