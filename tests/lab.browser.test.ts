// Run, Watch and Open results, held against what the command line says of the same games.
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './support/programs.ts';
import { downloadBy, expectAccessible, follow, press, see, useSite, visit } from './support/web.ts';

const open = useSite();
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const TABLET = { viewport: { width: 768, height: 1024 }, colorScheme: 'dark' } as const;
const BIRDS = 'heron\nwren\nfinch\nswift\nowl\njay\nrobin\nlark\ncrow\nrook\ndove\nkite\n';

const finished = (page: Page) => page.getByRole('button', { name: 'Report' }).waitFor();
const show = (page: Page, view: string) => page.getByRole('radio', { name: view }).check();
const textOf = (page: Page, selector: string) => page.locator(selector).first().innerText();
const drop = (page: Page, cwd: string, ...names: string[]) =>
  page.getByLabel(/results files/).setInputFiles(names.map((name) => join(cwd, name)));
const simulate = (cwd: string, options: string) =>
  expect(run('hangman-simulator', options.split(' '), { cwd }).status).toBe(0);
const analyze = (cwd: string, ...args: string[]) =>
  JSON.parse(run('hangman-analyzer', [...args, '--format', 'json'], { cwd }).stdout);

/** Runs the page's first command line, and gives the file that it wrote. */
async function fileOfCommand(page: Page, cwd: string, ...more: string[]) {
  const [line] = (await textOf(page, '.command pre')).split('\n');
  const words = (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''));
  expect(words[0]).toBe('hangman-simulator');
  expect(run('hangman-simulator', [...words.slice(1), ...more], { cwd }).status).toBe(0);
  return readFileSync(join(cwd, 'results/results.csv'));
}

async function expectRowsOfCommand(page: Page, cwd: string) {
  await finished(page);
  const rows = await downloadBy(page, 'CSV');
  expect(rows.equals(await fileOfCommand(page, cwd))).toBe(true);
}

test("one click shows the interval narrow, and ends with the command line's rows and report", async () => {
  const page = await open('#/lab', LAPTOP);
  await see(page, 'Which way of guessing is best?');
  await expectAccessible(page);
  await page.evaluate(`{
    window.verdicts = new Set();
    const note = () => verdicts.add(document.querySelector('.outcome')?.innerText ?? '');
    new MutationObserver(note).observe(app, { subtree: true, childList: true, characterData: true });
  }`);
  await press(page, 'Run');
  const cwd = scratchFolder();
  await expectRowsOfCommand(page, cwd);

  const verdicts: string[] = await page.evaluate('[...verdicts].filter(Boolean)');
  const widths = verdicts.map((text) => {
    const [, low, high] = /likely ([\d.]+)% to ([\d.]+)%/.exec(text) ?? [];
    return Number(high) - Number(low);
  });
  expect(verdicts[0]).toContain('Provisional');
  expect(verdicts.at(-1)).not.toContain('Provisional');
  expect(widths[0]).toBeGreaterThan(widths.at(-1));
  expect(verdicts.at(-1)).toContain(analyze(cwd, 'summary').verdict);
  expect(verdicts.at(-1)).toContain('candidate is the best of 2 strategies, by more than luck.');

  const analyzer = (...args: string[]) =>
    run('hangman-analyzer', [...args, '-o', '-'], { cwd }).stdout;
  expect(String(await downloadBy(page, 'Report'))).toBe(analyzer('report'));
  expect(String(await downloadBy(page, 'Win rates as SVG'))).toBe(
    analyzer('report', '--chart', 'win-rates'),
  );
  const png = await downloadBy(page, 'Win rates as PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1520]);

  for (const summary of await page.locator('.chart summary').all()) await summary.click();
  await expect.poll(() => page.locator('.chart table').count()).toBe(5);
  expect(await page.locator('.chart').count()).toBe(5);
  await expectAccessible(page);
});

test("a tournament on one's own words, with house rules, has the command line's rows", async () => {
  const cwd = scratchFolder({ 'my birds.txt': `${BIRDS}<b>emu</b>\n` });
  const page = await open('#/lab/run', TABLET);
  await show(page, 'A tournament');
  await page.getByLabel(/^survivor/).check();
  await page.getByLabel('Who picks the words').selectOption('rare');
  await page.getByLabel('Lives', { exact: true }).fill('4');
  await page.getByLabel('Games for each pair').fill('30');
  await page.getByText('Words, rules and seed').click();
  await page.getByLabel('Use a file').first().setInputFiles(join(cwd, 'my birds.txt'));
  await page.getByLabel('Fewest letters').fill('4');
  await page.getByLabel('A hit earns another turn').check();
  await page.getByLabel('A guess may be the whole word').check();
  await page.getByLabel('Start slowly').uncheck();
  await press(page, 'Run');
  await expectRowsOfCommand(page, cwd);
  await expectAccessible(page);

  await page.getByTitle('Watch these games: strategy random opponent survivor').click();
  await see(page, /words? still fits?/);
  expect((await page.locator('.sides li').allInnerTexts()).sort()).toEqual([
    '4 lives',
    'random',
    'survivor',
  ]);

  await page.reload();
  await see(page, 'There are no games here yet.');
  await visit(page, '#/lab/run');
  expect(await page.getByLabel('Games for each pair').inputValue()).toBe('30');
});

test('Stop keeps the games that were played, and the command line can finish them', async () => {
  const page = await open('#/lab', LAPTOP);
  await page.getByLabel(/^Guesser/).selectOption('ngram');
  await page.getByLabel(/^Games/).fill('2000000');
  await press(page, 'Run');
  await see(page, 'Provisional');
  await press(page, 'Stop');
  await finished(page);
  const rows = await downloadBy(page, 'CSV');
  const games = String(rows).split('\n').length - 2;
  await see(page, `Stopped after ${games.toLocaleString('en')} of 2,000,000 games`);

  const cwd = scratchFolder({ 'results.csv': rows, 'results/results.csv': rows });
  await see(page, analyze(cwd, 'summary', 'results.csv').warnings[0]);
  const parts = Math.floor(2_000_000 / (games + 10));
  const longer = await fileOfCommand(page, cwd, '--resume', '--shard', `1/${parts}`);
  expect(longer.length).toBeGreaterThan(rows.length);
  expect(longer.subarray(0, rows.length).equals(rows)).toBe(true);
});

test('a million games, and their file of over 100 MB, are worked through with the page answering', async () => {
  const page = await open('#/lab', LAPTOP);
  await page.getByLabel(/^Guesser/).selectOption('random');
  await page.getByLabel(/^Games/).fill('1000000');
  await page.evaluate(`{
    window.drawn = new Set();
    const note = () => {
      const share = document.querySelector('progress')?.value;
      if (share > 0 && share < 1) drawn.add(share);
      requestAnimationFrame(note);
    };
    note();
  }`);
  async function expectProgressDrawn() {
    await page.getByRole('button', { name: 'Report' }).waitFor({ timeout: 200_000 });
    expect(await page.evaluate('drawn.size')).toBeGreaterThan(1);
    await page.evaluate('drawn.clear()');
  }
  await press(page, 'Run');
  await expectProgressDrawn();
  const cwd = scratchFolder();
  await expectRowsOfCommand(page, cwd);
  const verdict = await textOf(page, '.outcome');

  expect(readFileSync(join(cwd, 'results/results.csv')).length).toBeGreaterThan(100e6);
  await follow(page, 'Open results');
  await drop(page, cwd, 'results/results.csv');
  await expectProgressDrawn();
  expect(await textOf(page, '.outcome')).toBe(verdict);
  await visit(page, '#/lab/watch/open/from=999999');
  await see(page, /^Game 999,999: /);
}, 400_000);

test('past its limits the lab refuses, and gives the command', async () => {
  const page = await open('#/lab', LAPTOP);
  await page.getByLabel(/^Games/).fill('2000001');
  await press(page, 'Run');
  await see(page, 'That is 2,000,001 games. The lab takes up to 2,000,000 games');
  expect(await textOf(page, '.command pre')).toContain('--games 2000001 --seed');

  const cwd = scratchFolder({ 'huge.csv': '' });
  truncateSync(join(cwd, 'huge.csv'), 301e6);
  await follow(page, 'Open results');
  await drop(page, cwd, 'huge.csv');
  await see(page, 'That is 301 MB.');
  expect(await textOf(page, '.command pre')).toContain('hangman-analyzer summary huge.csv');
});

test('a game is stepped through, with the words that fit, once the lab is given its list', async () => {
  const cwd = scratchFolder({ 'birds.txt': BIRDS });
  simulate(
    cwd,
    '-d birds.txt --word rook --player2 alphabetical --player3 alphabetical --allow-same --lives 12 -o a.csv',
  );
  const page = await open('#/lab/open', TABLET);
  await drop(page, cwd, 'a.csv');
  await follow(page, 'Watch games');
  await see(page, 'This needs the words that the games were played on.');
  await expectAccessible(page);
  await page.getByLabel('Use a file').first().setInputFiles(join(cwd, 'birds.txt'));
  await see(page, 'birds.txt');
  await press(page, 'Use these words');

  async function expectStep(board: string, fitting: string) {
    await expect
      .poll(() => page.locator('.word').getAttribute('aria-label'))
      .toBe(`4 letters: ${board}`);
    await expect
      .poll(async () => (await page.locator('.fitting li').allInnerTexts()).join(' '))
      .toBe(fitting);
  }
  const hidden = 'blank, blank, blank, blank';
  await expectStep(hidden, 'crow dove kite lark rook wren');
  await page.keyboard.press('ArrowRight');
  await expectStep(hidden, 'crow dove kite rook wren');
  await see(page, 'alphabetical guessed a: a miss.');
  await see(page, '11 lives');
  await page.getByRole('slider').fill('11');
  await expectStep('blank, blank, blank, K', 'rook');
  await page.keyboard.press('ArrowLeft');
  await expectStep(hidden, 'rook');
  await expectAccessible(page);
  await press(page, 'Play');
  await see(page, 'The chooser, fixed, wins. The word was "rook".');
});

test('a game is reached from a chart, a hard word and a mistake', async () => {
  const cwd = scratchFolder();
  simulate(cwd, '--player2 frequency --player3 none --lives 8 -n 60 -s 3 -o a.csv');
  const page = await open('#/lab/open', LAPTOP);
  await drop(page, cwd, 'a.csv');
  const [{ word }] = analyze(cwd, 'words', 'a.csv').sections[0].hardest;

  const hardest = page.locator('.chart', { hasText: 'The hardest words' });
  await hardest.locator('.drawing').scrollIntoViewIfNeeded();
  const label = await hardest.locator('text', { hasText: new RegExp(`^${word}$`) }).boundingBox();
  await page.mouse.click(label.x + label.width / 2, label.y + label.height / 2);
  await see(page, new RegExp(`^Game \\d+: ${word}$`));

  await page.goBack();
  await page.getByTitle('Watch these games: letters 5').click();
  await see(page, /^Game \d+: [a-z]{5}$/);
  const lengths = (await page.locator('.found-games b').allInnerTexts()).map(
    ({ length }) => length,
  );
  const { byLength } = analyze(cwd, 'summary', 'a.csv');
  expect(lengths).toEqual(Array(byLength.find(({ length }) => length === 5).games).fill(5));

  await page.goBack();
  await show(page, 'Mistakes');
  const lesson = page.locator('.lesson').last();
  const judgement = await lesson.getByText(/^Played /).innerText();
  expect(run('hangman', ['review', 'a.csv'], { cwd }).stdout).toContain(judgement);
  await expectAccessible(page);
  await lesson.getByRole('link').click();
  await see(page, `A mistake comes next, by frequency. ${judgement}`);
});

test("several files get the analyzer's summary, leaderboard, comparison and warnings", async () => {
  const cwd = scratchFolder({ 'notes.csv': 'Dear class,\n' });
  simulate(cwd, '--player2 <i>x=candidate -n 200 -s 1 -o a.csv');
  simulate(cwd, '--player2 <i>x=candidate --chooser rare -n 200 -s 1 -o b.csv');
  const lines = readFileSync(join(cwd, 'b.csv'), 'utf8').split('\n');
  writeFileSync(join(cwd, 'b.csv'), lines.with(5, lines[5].replace(/,\d+,/, ',99,')).join('\n'));

  const page = await open('#/lab/open', TABLET);
  await see(page, 'What do your results say?');
  await expectAccessible(page);
  await drop(page, cwd, 'notes.csv');
  await see(page, 'notes.csv is not a results file');
  await drop(page, cwd, 'a.csv', 'b.csv');
  await see(page, /^b\.csv, line 6: /);
  await page.getByLabel('Skip invalid rows').check();
  await finished(page);

  const [summary, leaderboard, comparison] = ['summary', 'leaderboard', 'compare'].map((command) =>
    analyze(cwd, command, 'a.csv', 'b.csv', '--skip-invalid'),
  );
  const warnings = [...summary.warnings, ...summary.notes, ...comparison.warnings];
  expect(warnings.join()).toMatch(/invalid row is left out.*not like for like/);
  for (const text of [summary.verdict, leaderboard.verdict, ...warnings]) await see(page, text);
  for (const [view, text] of [
    ['Leaderboard', 'The interval allows for luck.'],
    ['Comparison', 'The 2 runs differ in'],
    ['Summary', 'Best streak'],
  ]) {
    await show(page, view);
    await see(page, text);
    await expectAccessible(page);
  }
  await show(page, 'Charts');
  expect(await page.locator('.drawing').first().innerText()).toContain('<i>x');
  expect(await page.locator('.lab i').count()).toBe(0);
});
