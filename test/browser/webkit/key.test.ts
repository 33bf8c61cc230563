import { expect, test } from 'vitest';
import { eventually, serve } from '../../functions/webhooks/support.ts';
import { clientAt } from '../../support/api.ts';
import { entrant } from '../../support/crews.ts';
import { builtServer, launch, temporaryFolder } from '../../support/program.ts';
import { hasWebKit, openWebKit } from './webkit.ts';

/** Runs in the page. Gives the key in the cookie, or what stood in the way. */
function askForKey(origin: string) {
  return fetch(`${origin}/play-key`, { method: 'POST', credentials: 'include' }).then(
    async (response) => (await response.json()).key,
    () => 'blocked',
  );
}

test.skipIf(!hasWebKit)(
  'WebKit brings an erased key back, for its own origin alone',
  { timeout: 200_000 },
  async () => {
    const command = [...(await builtServer()), '--port', '0', '--data-dir', temporaryFolder()];
    const [url, browser] = await Promise.all([launch(command).url(), openWebKit()]);
    const { key } = await entrant(
      clientAt(() => url),
      'Sample Raiders',
    );
    const shows = (text: string) =>
      eventually(async () =>
        expect(await browser.evaluate(() => document.body.textContent)).toMatch(RegExp(text, 'i')),
      );

    await browser.open(`${url}/play`);
    await shows('I have a key');
    await browser.evaluate((stored) => localStorage.setItem('reach-referee:play:key', stored), JSON.stringify(key));
    await browser.open(`${url}/play`);
    await eventually(async () => expect(await browser.evaluate(askForKey, url)).toBe(key));

    await browser.open(`${url}/licences.txt`);
    expect(await browser.evaluate(() => [localStorage.clear(), sessionStorage.clear(), document.cookie].at(-1))).toBe(
      '',
    );
    await browser.open(`${url}/play`);
    await shows('Sample Raiders');

    await browser.open((await serve((_, response) => response.end('Another site'))).url);
    expect(await browser.evaluate(askForKey, url)).toBe('blocked');
    expect(await browser.evaluate(() => document.cookie)).toBe('');
  },
);
