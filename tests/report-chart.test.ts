// One chart of the report, as a picture.
import { report } from '@hangman-lab/analyzer';
import { simulate } from '@hangman-lab/simulator';
import { expect, test } from 'vitest';
import { DICTIONARY } from './support/engine.ts';
import { run, scratchFolder } from './support/programs.ts';
import { csvOf, tournament } from './support/results.ts';

test('a rate that rests on one word is a hollow dot, and one on forty is filled', async () => {
  const dictionary = [...DICTIONARY.filter(({ length }) => length === 5).slice(0, 40), 'ox'];
  const options = { dictionary, player3: 'none', lives: 9, games: 'all', seed: 1 };
  const svg = await report(simulate(options), { chart: 'by-length' });
  const dots = Array.from(svg.matchAll(/<g ([^>]*aria-label="dot"[^>]*)>(.*?)<\/g>/g));
  expect(
    dots.map(([, style, inner]) => [
      style.includes('fill="none"'),
      inner.split('<circle').length - 1,
    ]),
  ).toEqual([
    [false, 1],
    [true, 1],
  ]);
});

test.each([
  ['--chart wins', /no chart called "wins". Give --chart win-rates, /],
  ['--out r.png', /one chart is an .svg file/],
  ['--chart win-rates --out r.html', /one chart is an .svg file/],
])('report %s is refused', (args, message) => {
  const cwd = scratchFolder({ 'a.csv': csvOf(tournament(['ann', 'bo'], ['cab', 'faced'])) });
  const { status, stderr } = run('hangman-analyzer', ['report', 'a.csv', ...args.split(' ')], {
    cwd,
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});
