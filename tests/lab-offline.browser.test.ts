// Once the lab was opened it runs with no network, however its tab came to be.
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { LAPTOP } from './support/lab-bots.ts';
import { inProject } from './support/programs.ts';
import { host, press, see, useSite, visit } from './support/web.ts';

const open = useSite();
const LAB_WORKERS_KEPT = `(async () => {
  const name = (await caches.keys()).find((each) => each.endsWith('extras'));
  const kept = name ? await (await caches.open(name)).keys() : [];
  return kept.filter(({ url }) => /(lab|helper)-worker/.test(url)).length;
})()`;

const controlled = (page: Page) => page.waitForFunction('navigator.serviceWorker.controller');

async function firstVisit(prepare?: (page: Page) => unknown) {
  const site = await host(inProject('dist/web'));
  onTestFinished(site.close);
  const page = await open(site.url, { ...LAPTOP, serviceWorkers: 'allow' }, prepare);
  return { site, page };
}

async function expectLabToBeKept(page: Page, site: { close(): void }) {
  await visit(page, '#/lab');
  await expect.poll(() => page.evaluate(LAB_WORKERS_KEPT)).toBe(2);
  site.close();
  await page.reload();
  await page.getByLabel(/^Guesser/).selectOption('survivor');
  await page.getByLabel(/^Games/).fill('20');
  await press(page, 'Run');
  await see(page, /^20 games$/);
}

test('the lab is fetched only when it is opened, and then runs offline', async () => {
  const { site, page } = await firstVisit();
  await controlled(page);
  expect(site.asked.filter((name) => /lab-|helper-/.test(name))).toEqual([]);
  await expectLabToBeKept(page, site);
});

test('it is kept by a tab that was still loading when another made the app work offline', async () => {
  const { site, page } = await firstVisit((slow) =>
    slow.route(
      '**/',
      async (route) => {
        const quick = await slow.context().newPage();
        await quick.goto(route.request().url());
        await controlled(quick);
        await route.continue();
      },
      { times: 1 },
    ),
  );
  await expectLabToBeKept(page, site);
});

test('it is kept after a forced reload', async () => {
  const { site, page } = await firstVisit();
  await controlled(page);
  const browser = await page.context().newCDPSession(page);
  await Promise.all([
    page.waitForEvent('load'),
    browser.send('Page.reload', { ignoreCache: true }),
  ]);
  await expectLabToBeKept(page, site);
});
