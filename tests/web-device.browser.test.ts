// What the web app keeps on a device: its own files for use offline, and the player's lists and scores.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { inProject, run, scratchFolder } from './support/programs.ts';
import {
  downloadBy,
  expectAccessible,
  follow,
  giveUp,
  host,
  listAddress,
  press,
  see,
  seeLives,
  type,
  useSite,
  visit,
} from './support/web.ts';

const open = useSite();
const EXPORT = inProject('tests/fixtures/web/export-1.json');

async function publish() {
  const folder = scratchFolder();
  expect(run('hangman', ['web', '--out', '.'], { cwd: folder }).status).toBe(0);
  const site = await host(folder);
  onTestFinished(site.close);
  const page = await open(site.url, { serviceWorkers: 'allow' });
  await page.waitForFunction('navigator.serviceWorker.controller');
  return { folder, site, page };
}

async function saveList(page, words: string) {
  await visit(page, '#/teacher');
  await page.getByLabel('Paste your words').fill(words);
  await press(page, 'Use these words');
  await page.getByLabel('Title').fill(`All about ${words}`);
}

test('a first visit costs under 250 KB, and then it all works offline', async () => {
  const { folder, site, page } = await publish();
  await follow(page, /^Play$/);
  await seeLives(page, 6);
  const sizes = [...new Set(site.asked)].map(
    (name) => gzipSync(readFileSync(join(folder, name))).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    expect((await fetch(site.url + src)).status).toBe(200);
  site.close();
  await page.reload();
  await giveUp(page);
  await see(page, 'In your place');
  await saveList(page, 'owls');
  await follow(page, 'Try it');
  await type(page, 'owls');
  await see(page, 'You won');
});

test('a new version takes over by itself, and the game goes on', async () => {
  const { folder, page } = await publish();
  await follow(page, /^Play$/);
  await press(page, /^Letter/);
  await seeLives(page, 5);
  const [before] = await page.evaluate('caches.keys()');
  const worker = join(folder, 'service-worker.js');
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(before.split(' ').at(-1), 'next'));
  appendFileSync(join(folder, 'index.html'), '<p>The next version</p>');
  await page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
  await see(page, 'The next version');
  await seeLives(page, 5);
  expect(await page.evaluate('caches.keys()')).not.toContain(before);
});

test('two tabs share a game, and lose none of each other’s lists and scores', async () => {
  const one = await open(await listAddress(['owl']));
  await seeLives(one, 6);
  const two = await one.context().newPage();
  await two.goto(one.url());
  await type(one, 'z');
  await seeLives(two, 5);
  await type(two, 'owl');
  await see(one, 'You won, with 5 lives left!');
  await Promise.all([saveList(one, 'cats'), saveList(two, 'dogs')]);
  await visit(one, '#/teacher');
  for (const title of ['All about cats', 'All about dogs']) await see(one, title);
  await visit(two, '#/statistics');
  expect(await two.getByRole('row', { name: 'Word lists' }).innerText()).toMatch(/1\s+1\s+1\s+1/);
});

/** From now on no frame is drawn and no timer runs out, as on a device that is very busy. */
const stall = (page) => page.clock.pauseAt('2100-01-01');

test('a setting that is changed before the first frame takes effect', async () => {
  const page = await open('#/settings', {}, stall);
  await page.getByLabel('Dark').check();
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
});

test('a win is counted though the player leaves before the next frame', async () => {
  const page = await open(await listAddress(['owl']));
  await seeLives(page, 6);
  await stall(page);
  await type(page, 'owl');
  await see(page, 'You won');
  await visit(page, '#/statistics');
  await see(page, 'Top ten at capitals');
  expect(await page.getByRole('main').innerText()).toMatch(/Word lists\s+1\s+1\s+1\s+1/);
});

test('with storage blocked, play goes on, and a reload gives no new lives', async () => {
  const page = await open(await listAddress(['owl']), {}, (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      }),
    ),
  );
  await type(page, 'z');
  await seeLives(page, 5);
  await see(page, 'Storage is full or blocked');
  await expectAccessible(page);
  await page.reload();
  await type(page, 'owl');
  await see(page, 'You won, with 5 lives left!');
});

test('with storage full nothing is lost, and what is new is saved once there is room', async () => {
  const page = await open();
  await saveList(page, 'cats');
  await page.evaluate(() => {
    for (let size = 2 ** 23, n = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${n++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await saveList(page, 'dogs');
  await see(page, 'Storage is full or blocked');
  expect(String(await downloadBy(page, 'Export'))).toMatch(/All about cats.*All about dogs/s);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith('filler')) localStorage.removeItem(key);
  });
  await visit(page, '#/');
  const other = await page.context().newPage();
  await other.goto(`${page.url()}teacher`);
  for (const title of ['All about cats', 'All about dogs']) await see(other, title);
});

test('an export in format 1 opens whole, and is exported again as it was', async () => {
  const page = await open('#/settings');
  const give = (text) =>
    page
      .getByLabel('Import')
      .setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(text) });
  await give('heron');
  await see(page, 'not a file that this app exported');
  await give('{"app":"hangman-lab","format":2,"items":{}}');
  await see(page, 'from a later version');
  await page.getByLabel('Import').setInputFiles(EXPORT);
  await see(page, 'Added 7 items');
  await expectAccessible(page);
  expect(await page.evaluate('getComputedStyle(document.documentElement).backgroundColor')).toBe(
    'rgb(23, 26, 51)',
  );
  expect(JSON.parse(await downloadBy(page, 'Export'))).toEqual(JSON.parse(readFileSync(EXPORT)));
  await visit(page, '#/statistics');
  await see(page, '1. Ines');
  await page.getByRole('row', { name: 'Capitals 1 1 1 1' }).waitFor();
  await visit(page, '#/teacher/mk1-birds/play');
  await seeLives(page, 3);
  await see(page, 'No, Z is not in the word.');
  await visit(page, '#/');
  await follow(page, 'Week 1');
  await see(page, 'Word 1 of 2');
});

test('damaged items are passed over, and left where they are', async () => {
  const page = await open('#/statistics');
  const damaged = ['list/a', 'result/a', 'score/a', 'received/a', 'play/tech', 'options/tech'].map(
    (key, n) => [`hangman-lab/1/${key}`, n % 2 ? '{"entr' : 'null'],
  );
  await page.evaluate((items) => {
    for (const [key, value] of items) localStorage.setItem(key, value);
  }, damaged);
  await page.reload();
  await see(page, 'Nothing yet');
  await visit(page, '#/tech');
  await seeLives(page, 9);
  await visit(page, '#/teacher');
  await see(page, 'None yet');
  expect(await page.evaluate('localStorage["hangman-lab/1/result/a"]')).toBe('{"entr');
});
