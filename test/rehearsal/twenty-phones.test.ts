// A new account runs ten functions at once, and they serve the app's files too, all but its page.
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useBrowser } from '../browser/browser.ts';
import { deploy } from './account/account.ts';

const PATIENCE_MS = 240_000;
vi.setConfig({ testTimeout: 2 * PATIENCE_MS });

const openPage = useBrowser();

const opened = (page: Page) => page.getByLabel('Your name').waitFor({ timeout: PATIENCE_MS });

test('twenty phones that open the app together all get it, and again when no function is free', async () => {
  const account = await deploy({ isRateLimited: true });
  onTestFinished(() => account.stop());
  const pages = await Promise.all(Array.from({ length: 20 }, openPage));
  const url = `${account.url}/play`;

  async function firstVisit(page: Page) {
    expect((await page.goto(url, { timeout: PATIENCE_MS, waitUntil: 'commit' })).status()).toBe(200);
    await opened(page);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  }
  await Promise.all(pages.map(firstVisit));

  account.lambda.concurrency = 0;
  const before = account.lambda.throttles;
  await Promise.all(pages.map((page) => page.goto(url, { timeout: PATIENCE_MS }).then(() => opened(page))));
  expect(account.lambda.throttles - before).toBeGreaterThan(0);

  // A newcomer who follows a link just then is told so, and gets the app with no reload once a function is free.
  const newcomer = await openPage();
  await newcomer.goto(`${url}/join`, { timeout: PATIENCE_MS, waitUntil: 'commit' });
  await newcomer.getByText('this keeps trying').waitFor({ timeout: PATIENCE_MS });
  account.lambda.concurrency = 10;
  await opened(newcomer);
  expect([account.faults, account.iam.denials()]).toEqual([[], []]);
});
