// The report as a file: what it holds, and where it may be written.
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '@hangman-lab/results';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { analyzer } from './support/analyzer.ts';
import { run, scratchFolder } from './support/programs.ts';
import { csvOf, missing, played, setupOf, tournament } from './support/results.ts';
import { scoreline } from './support/scorelines.ts';

const UNDER_A_FILE =
  process.platform === 'win32' ? 'no such file or folder' : 'part of the path is a file';
const DUEL = csvOf(scoreline({}, 68, 32));

async function reportOn(games: GameRecord[]) {
  const { status, stdout, stderr } = await analyzer(
    ['report', '-', '-o', '-'],
    scratchFolder(),
    csvOf(games),
  );
  expect(status, stderr).toBe(0);
  expect(stdout).not.toMatch(/NaN|Infinity|undefined/);
  const { document } = parseHTML(stdout);
  const panels = [...document.querySelectorAll('.panel')];
  const titles = panels.map((panel) => panel.querySelector('h3')?.textContent);
  return { size: stdout.length, document, panels, titles };
}

test('a tournament gets every chart, each with its figures and each strategy in one colour', async () => {
  const { document, panels, titles } = await reportOn(tournament(['ada', 'bo', 'cy']));
  expect(titles).toEqual([
    'Ratings',
    'Head to head',
    'Win rates',
    'How the win rates settle',
    'Guesses per game',
    'By word length',
    'The hardest words',
    'Strategies, run by run',
  ]);
  for (const panel of panels)
    expect(panel.querySelector('.chart svg') && panel.querySelector('td')).toBeTruthy();
  const colours = new Set<string>();
  for (const key of document.querySelectorAll('.legend li')) {
    colours.add(`${key.textContent} ${key.querySelector('path')?.getAttribute('stroke')}`);
  }
  for (const panel of [panels[0], panels[2], panels[7]]) {
    const labels = panel.querySelectorAll('.wide [aria-label="y-axis tick label"] text');
    for (const [row, dot] of [...panel.querySelectorAll('.wide circle')].entries()) {
      colours.add(`${labels[row].textContent?.split(' ')[0]} ${dot.getAttribute('fill')}`);
    }
  }
  expect(colours.size).toBe(3);
});

test('a section shows only when there is something for it', async () => {
  expect((await reportOn(scoreline({}, 1))).titles).toEqual(['Win rates', 'Guesses per game']);
  expect((await reportOn([missing(setupOf({ player3: null }), 0, 1)])).titles).toEqual([
    'Misses per game, by strategy',
    'How many lives it takes',
    'Guesses per game',
  ]);
});

test('a tournament opens with its leaderboard, and a sweep is plotted against its parameter', async () => {
  const names = ['bot:depth=10', 'bot:depth=2', 'bot:depth=all'];
  const { document, panels, titles } = await reportOn(tournament(names));
  expect(document.querySelector('h3')?.textContent).toBe('Leaderboard');
  expect(titles[0]).toBe('bot: win rate by depth');
  const ticks = panels[0].querySelectorAll('.wide [aria-label="x-axis tick label"] text');
  expect([...ticks].map((tick) => tick.textContent)).toEqual(['2', '10', 'all']);
  expect(panels[0].querySelectorAll('.wide circle')).toHaveLength(3);
});

test('it shows lost games guess by guess, with no script', async () => {
  const setup = setupOf({ player3: null, lives: 2 });
  const { document } = await reportOn([
    played(setup, { game: 1, word: 'cat', order: 'cat' }),
    played(setup, { game: 2, word: 'jazz', order: 'eai' }),
  ]);
  const texts = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.textContent);
  expect(texts('.game h4')).toEqual(['Game 2, "jazz": out of lives']);
  expect(texts('.game td').join('|')).toBe('e|____|miss, 1 left|a|_a__|hit|i|_a__|miss, 0 left');
  expect(texts('script')).toEqual([]);
});

test('its size does not grow with the number of games', async () => {
  const small = await reportOn(scoreline({}, 700, 300));
  const large = await reportOn(scoreline({}, 21_000, 9000));
  expect(large.size).toBeLessThan(1.1 * small.size);
});

test('it goes to results/report.html, and replaces an earlier report', async () => {
  const cwd = scratchFolder({ 'results/results.csv': DUEL });
  for (const _ of ['first', 'again'])
    expect(run('hangman-analyzer', ['report'], { cwd }).status).toBe(0);
  expect(readdirSync(join(cwd, 'results')).sort()).toEqual(['report.html', 'results.csv']);
  expect(readFileSync(join(cwd, 'results/report.html'), 'utf8')).toContain('ada beats bo');
});

test.each([
  [['runs/a.csv', '-o', 'runs/a.csv', '--force'], 'which this command reads'],
  [['runs', '-o', 'other.csv'], 'exists and is not a report'],
  [['runs', '-o', 'other.csv/report.html'], UNDER_A_FILE],
  [['other.csv', '-o', 'runs'], 'needs the name of a file'],
])('it never replaces what it should not: %j', async (args, message) => {
  const cwd = scratchFolder({ 'runs/a.csv': DUEL, 'other.csv': DUEL });
  const { status, stderr } = await analyzer(['report', ...args], cwd);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(message) });
  for (const file of ['runs/a.csv', 'other.csv']) {
    expect(readFileSync(join(cwd, file), 'utf8')).toBe(DUEL);
  }
});

test.skipIf(process.platform === 'win32')('nor an input that is reached by a link', async () => {
  const cwd = scratchFolder({ 'runs/a.csv': DUEL });
  symlinkSync(join(cwd, 'runs/a.csv'), join(cwd, 'link.html'));
  const { stderr } = await analyzer(['report', 'runs', '-o', 'link.html', '--force'], cwd);
  expect(stderr).toContain('which this command reads');
  expect(readFileSync(join(cwd, 'runs/a.csv'), 'utf8')).toBe(DUEL);
});
