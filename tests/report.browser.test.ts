// The report in a real browser: offline, on a desktop, on a phone and on paper.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { useChromium } from './support/browser.ts';
import { run, scratchFolder } from './support/programs.ts';
import { csvOf, tournament } from './support/results.ts';

const MARKUP = '</text><img src=x>&lt;';
const NAMES = [MARKUP, `"'><script>alert(1)</script>`, 'survivor:width=all,'.repeat(5)];
const WORDS = ['<b>ab</b>', 'a&b', 'faced'];

const newPage = useChromium();

async function openReport(width: number) {
  const cwd = scratchFolder({ '<i>.csv': csvOf(tournament(NAMES, WORDS)) });
  expect(run('hangman-analyzer', ['report', '<i>.csv', '-o', 'r.html'], { cwd }).status).toBe(0);
  const page = await newPage({ viewport: { width, height: 800 }, offline: true });
  const events: string[] = [];
  page.on('request', (request) => events.push(request.url()));
  page.on('console', (message) => events.push(message.text()));
  const url = pathToFileURL(join(cwd, 'r.html')).href;
  await page.goto(url);
  expect(events).toEqual([url]);
  return page;
}

test.each([1280, 360])('at %d pixels it fits, and every chart can be read', async (width) => {
  const page = await openReport(width);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  expect(await page.locator('.chart svg:visible').count()).toBe(
    await page.locator('.panel').count(),
  );
  const labels = await page
    .locator('.chart svg:visible text')
    .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
  expect(labels.length).toBeGreaterThan(50);
  expect(
    labels.filter(({ left, right, height }) => left < 0 || right > width || height < 11),
  ).toEqual([]);
});

test('names, words and file names stay text', async () => {
  const page = await openReport(1280);
  expect(await page.locator('img, script, b, i').count()).toBe(0);
  expect(await page.locator('.chart text').allTextContents()).toContain(MARKUP);
  expect(await page.locator('td').allTextContents()).toEqual(
    expect.arrayContaining([...NAMES, ...WORDS, '<i>.csv']),
  );
});

test('folded tables open on a click, and are all there in print', async () => {
  const page = await openReport(700);
  const isShown = () =>
    page
      .locator('details table')
      .evaluateAll((tables) => tables.map((table) => table.checkVisibility()));
  expect(await isShown()).not.toContain(true);
  await page.locator('summary').first().click();
  expect((await isShown())[0]).toBe(true);
  await page.emulateMedia({ media: 'print' });
  expect(await isShown()).not.toContain(false);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(700);
});

test.each([
  [[], 'Ratings'],
  [['--chart', 'by-length'], 'By word length'],
])(
  'with %j, an .svg is one chart that opens alone, with its text inside it',
  async (args, title) => {
    const cwd = scratchFolder({ 'a.csv': csvOf(tournament([...NAMES, 'no\u00a0break'], WORDS)) });
    run('hangman-analyzer', ['report', 'a.csv', '--out', 'r.svg', ...args], { cwd });
    const page = await newPage({ offline: true });
    await page.goto(pathToFileURL(join(cwd, 'r.svg')).href);
    expect(await page.title()).toBe(title);
    expect(await page.locator('parsererror, img, script').count()).toBe(0);
    expect(await page.locator('text').allTextContents()).toContain(MARKUP);
    const frame = await page.locator('svg').first().boundingBox();
    const texts = await page
      .locator('text')
      .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().toJSON()));
    expect(
      texts.filter(
        ({ left, right, bottom }) => left < 0 || right > frame.width || bottom > frame.height,
      ),
    ).toEqual([]);
  },
);
