// The report as a file: what it holds, and where it may be written.
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '@hangman-lab/formats/results';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './support/programs.ts';
import { csvOf, missing, scoreline, setupOf, tournament } from './support/results.ts';

const DUEL = csvOf(scoreline({}, 68, 32));

function reportOn(games: GameRecord[]) {
  const options = { cwd: scratchFolder(), input: csvOf(games) };
  const { status, stdout, stderr } = run('hangman-analyzer', ['report', '-', '-o', '-'], options);
  expect(status, stderr).toBe(0);
  expect(stdout).not.toMatch(/NaN|Infinity|undefined/);
  const { document } = parseHTML(stdout);
  const panels = [...document.querySelectorAll('.panel')];
  const titles = panels.map((panel) => panel.querySelector('h3')?.textContent);
  return { size: stdout.length, document, panels, titles };
}

test('a tournament gets every chart, each with its figures and each strategy in one colour', () => {
  const { document, panels, titles } = reportOn(tournament(['ada', 'bo', 'cy']));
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

test('a section shows only when there is something for it', () => {
  expect(reportOn(scoreline({}, 1)).titles).toEqual(['Win rates', 'Guesses per game']);
  expect(reportOn([missing(setupOf({ player3: null }), 0, 1)]).titles).toEqual([
    'Misses per game',
    'How many lives it takes',
    'Guesses per game',
  ]);
});

test('its size does not grow with the number of games', () => {
  const [small, large] = [1, 30].map((scale) => reportOn(scoreline({}, 700 * scale, 300 * scale)));
  expect(large.size).toBeLessThan(1.1 * small.size);
});

test('it goes to results/report.html, and replaces an earlier report', () => {
  const cwd = scratchFolder({ 'results/results.csv': DUEL });
  for (const _ of ['first', 'again'])
    expect(run('hangman-analyzer', ['report'], { cwd }).status).toBe(0);
  expect(readdirSync(join(cwd, 'results')).sort()).toEqual(['report.html', 'results.csv']);
  expect(readFileSync(join(cwd, 'results/report.html'), 'utf8')).toContain('ada beats bo');
});

test.each([
  [['runs/a.csv', '-o', 'runs/a.csv', '--force'], 'which this command reads'],
  [['runs', '-o', 'link.html', '--force'], 'which this command reads'],
  [['runs', '-o', 'other.csv'], 'exists and is not a report'],
  [['runs', '-o', 'other.csv/report.html'], 'part of the path is a file'],
  [['other.csv', '-o', 'runs'], 'needs the name of a file'],
])('it never replaces what it should not: %j', (args, message) => {
  const cwd = scratchFolder({ 'runs/a.csv': DUEL, 'other.csv': DUEL });
  symlinkSync(join(cwd, 'runs/a.csv'), join(cwd, 'link.html'));
  const { status, stderr } = run('hangman-analyzer', ['report', ...args], { cwd });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(message) });
  for (const file of ['runs/a.csv', 'other.csv']) {
    expect(readFileSync(join(cwd, file), 'utf8')).toBe(DUEL);
  }
});
