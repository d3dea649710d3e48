// The two programs together, at greater length.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyzerAcceptsEveryRow } from './support/any-run.ts';
import { run, scratchFolder } from './support/programs.ts';
import { csvOf, plodder, simulator } from './support/simulator.ts';

test('frequency beats random in 68.3% of a million games, at 19.2 guesses a game', () => {
  const cwd = scratchFolder();
  simulator('-q -n 1000000 -s 1', cwd);
  const { status, stdout, stderr } = run('hangman-analyzer', ['--format', 'json'], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const { games, guesses, strategies } = JSON.parse(stdout);
  expect(games).toBe(1_000_000);
  // Both margins are four standard errors.
  expect(
    Math.abs(strategies.find(({ name }) => name === 'frequency').winRate - 0.6834),
  ).toBeLessThan(0.0019);
  expect(Math.abs(guesses.mean - 19.197)).toBeLessThan(0.02);
});

test('a seed fixes the run, whatever the number of threads', () => {
  const [one, three] = [1, 3].map((jobs) => csvOf(`-s 5 -n 260000 --player2 candidate -j ${jobs}`));
  expect(one === three).toBe(true);
});

test('the analyzer accepts every row of a thousand more runs', async () => {
  await fc.assert(analyzerAcceptsEveryRow, { seed: 2, numRuns: 1000, endOnFailure: true });
});

test('a class with every kind of fault, and then a late entry, get one leaderboard', () => {
  const onFig = (deed: string) => plodder(`if (view.pattern.length === 3) ${deed}`);
  const cwd = scratchFolder({
    'dictionary.txt': 'apple\nbanana\ncherry\nfig\nkiwi\n',
    'in/steady.mjs': plodder(),
    'in/throws.mjs': onFig('throw new Error("short")'),
    'in/quits.mjs': onFig('process.exit(0)'),
    'in/cheats.mjs': onFig('return "?"'),
    'in/spins.mjs': plodder('for (;;)'),
    'in/sleeps.mjs': plodder('return new Promise(() => {})'),
    'in/unfinished.mjs': 'export default {',
    'in/README.txt': 'One file each.',
    'late.mjs': plodder(),
  });
  const play = (args: string) => simulator(`tournament in -n 20 -s 1 --bot-timeout 1 ${args}`, cwd);
  const leaderboard = (...files: string[]) =>
    JSON.parse(run('hangman-analyzer', ['leaderboard', ...files, '-f', 'json'], { cwd }).stdout)
      .rows;

  expect(play('-o class.csv').status).toBe(0);
  const rows = leaderboard('class.csv');
  const namesOf = (some: { name: string }[]) => some.map(({ name }) => name).sort();
  expect(rows[0]).toMatchObject({ name: 'steady', games: 100, faults: 0 });
  expect(namesOf(rows.slice(1, 4).filter(({ faults }) => faults > 0))).toEqual([
    'cheats',
    'quits',
    'throws',
  ]);
  expect(namesOf(rows.slice(4))).toEqual(['sleeps', 'spins']);

  expect(play('--gauntlet late.mjs -o late.csv').status).toBe(0);
  const all = leaderboard('class.csv', 'late.csv');
  expect(all.map(({ games }) => games)).toEqual(Array(7).fill(120));
  expect(namesOf(all.slice(0, 2))).toEqual(['late', 'steady']);
});
