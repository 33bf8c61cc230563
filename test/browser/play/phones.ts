import { join } from 'node:path';
import axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { builtServer } from '../../support/program.ts';
import { openClub } from './club.ts';
import { press } from './press.ts';

/** What is too small for a thumb, or wider than the screen. A link inside a sentence is exempt. */
function misfits() {
  const shown = [
    ...([...document.querySelectorAll('dialog')].at(-1) ?? document).querySelectorAll(
      'a, button, input, select, summary',
    ),
  ];
  const small = shown.filter((each) => {
    const { width, height } = (each.closest('label') ?? each).getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5 && !each.closest('small');
  });
  const wide = [document.documentElement, ...document.querySelectorAll('dialog, .dock')].filter(
    (each) => each.scrollWidth > each.clientWidth,
  );
  return [...small, ...wide].map((each) => each.outerHTML.slice(0, 120));
}

async function serious(page: Page, options: object) {
  const { violations } = await page.evaluate((options) => window.axe.run(options), {
    ...options,
    resultTypes: ['violations'],
  });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

const inspected = new Set<string>();

/** Checks a screen in both themes, the first time that it is met. With SCREENSHOTS set, saves it to that folder. */
async function inspect(page: Page, name: string) {
  if (inspected.has(name)) return;
  inspected.add(name);
  await page.locator('.loading').first().waitFor({ state: 'hidden' });
  if (!(await page.evaluate('!!window.axe'))) await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    expect.soft(await serious(page, colorScheme === 'dark' ? { runOnly: ['color-contrast'] } : {}), name).toEqual([]);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`) });
  }
  expect.soft(await page.evaluate(misfits), name).toEqual([]);
}

/** Gives a test file a club. Every phone fails its test if a script throws or a request leaves the server. */
export function useClub() {
  // Each test is a whole evening's worth of taps.
  vi.setConfig({ testTimeout: 150_000 });
  let club: Awaited<ReturnType<typeof openClub>>;
  beforeAll(async () => {
    club = await openClub((await builtServer()).at(-1));
  });
  afterAll(() => club?.close());

  async function phone(options?: Parameters<typeof club.phone>[0]) {
    const device = await club.phone(options);
    const { page, origin } = device;
    page.setDefaultTimeout(20_000);
    const [faults, urls] = [[], []];
    page.on('request', (request) => urls.push(request.url()));
    page.on('websocket', (socket) => urls.push(socket.url().replace('ws', 'http')));
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
    onTestFinished(async ({ task }) => {
      if (process.env.SCREENSHOTS && task.result.state === 'fail')
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `failed-${device.wifi.port}.png`) });
      await device.close();
      expect(faults).toEqual([]);
      expect(urls.filter((url) => new URL(url).origin !== origin || url.split('#')[0].includes('rr_'))).toEqual([]);
    });

    const sheetOrScreen = () => page.locator('dialog:not(:has(dialog)), body:not(:has(dialog)) .screen');
    const control = (name: string | RegExp): Locator => {
      const roles = ['button', 'link', 'radio', 'checkbox'] as const;
      return roles.map((role) => sheetOrScreen().getByRole(role, { name, exact: true })).reduce((a, b) => a.or(b));
    };
    const self = {
      ...device,
      urls,
      taps: 0,
      control,
      async tap(...names: (string | RegExp)[]) {
        for (const name of names) await press(control(name).first());
        self.taps += names.length;
      },
      type: (label: string, text: string) => sheetOrScreen().getByLabel(label, { exact: true }).last().fill(text),
      sees: (text: string | RegExp) => sheetOrScreen().getByText(text).first().waitFor(),
      /** Waits for the text, then checks the screen. */
      async shows(text: string | RegExp, name: string) {
        await self.sees(text);
        await inspect(page, name);
      },
    };
    return self;
  }

  return { phone, api: (...request: Parameters<typeof club.api>) => club.api(...request), url: () => club.url };
}

export type Phone = Awaited<ReturnType<ReturnType<typeof useClub>['phone']>>;
