// hangman-analyzer as a program: its commands, its inputs and its errors.
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { analyzer } from './support/analyzer.ts';
import { inProject, run, scratchFolder, start } from './support/programs.ts';
import { csvOf, played, setupOf } from './support/results.ts';
import { scoreline } from './support/scorelines.ts';

type Files = Record<string, string | Uint8Array>;

const GAMES = scoreline({ runGames: 100 }, 68, 32);
const CSV = csvOf(GAMES);
const FORMAT_1 = inProject('packages/results/src/fixtures/format-1.csv');
const CONTRADICTION = csvOf(GAMES.with(2, { ...GAMES[2], winner: 3 }));

const analyze = (args: string[], files: Files = {}, input?: string | Uint8Array) =>
  analyzer(args, scratchFolder(files), input);

async function json(args: string[], files: Files = {}, input?: string | Uint8Array) {
  const { status, stdout, stderr } = await analyze([...args, '--format', 'json'], files, input);
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

const csv = async (args: string[], files: Files) =>
  Papa.parse((await analyze([...args, '--format', 'csv'], files)).stdout.trimEnd(), {
    header: true,
  });

describe('summary', () => {
  const files = { 'results/results.csv': CSV };

  test('reads results/results.csv and opens with the verdict', async () => {
    const { status, stdout, stderr } = await analyze([], files);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/^ada beats bo: it won 68.0% of 100 games\. [^.]*58.3% to 76.3%/);
  });

  test('lays out a file of format 1', async () => {
    await expect((await analyze([FORMAT_1])).stdout).toMatchFileSnapshot(
      'fixtures/analyzer-summary.txt',
    );
  });

  test('gives JSON', async () => {
    const summary = await json([], files);
    expect(summary).toMatchObject({
      games: 100,
      guesses: { mean: 1.5, median: 1.5, min: 1, max: 2 },
      players: [
        { player: 2, games: 100, wins: 68, winRate: 0.68 },
        { player: 3, games: 100, wins: 32, winRate: 0.32 },
      ],
      sections: [{ rules: { mode: 'duel', lives: null }, strategies: summary.strategies }],
    });
    expect(summary.strategies[0]).toMatchObject({
      name: 'ada',
      interval: [expect.closeTo(0.583374, 6), expect.closeTo(0.763309, 6)],
      meanGuesses: 0.84,
      meanMisses: 0.16,
      hitRate: 68 / 84,
    });
  });

  test('gives CSV and Markdown', async () => {
    const { data, errors } = await csv([], files);
    expect(errors).toEqual([]);
    expect(data).toContainEqual(
      expect.objectContaining({ table: 'strategies', item: 'bo', figure: 'wins', value: '32' }),
    );
    expect((await analyze(['-f', 'markdown'], files)).stdout).toMatch(
      /\| ada +\| +100 \| +68 \| +68.0% \|/,
    );
  });

  test('reads a folder of shards in any order, packed or not, as the whole run', async () => {
    const shards = {
      'shards/10.csv': csvOf(GAMES.slice(90)),
      'shards/2.csv.gz': gzipSync(csvOf(GAMES.slice(10, 90))),
      'shards/one.csv': csvOf(GAMES.slice(0, 10)),
      'shards/notes.txt': 'not results',
    };
    expect(await json(['shards'], shards)).toEqual(await json(['-'], {}, gzipSync(CSV)));
  });

  test('warns of missing games, and counts repeated ones once', async () => {
    const shards = { 'a.csv': csvOf(GAMES.slice(0, 50)), 'b.csv': csvOf(GAMES.slice(40, 60)) };
    const { games, stderr } = await json(['a.csv', 'b.csv'], shards);
    expect(games).toBe(60);
    expect(stderr).toContain('missing 40 of its 100 games: 61 to 100');
    expect(stderr).toContain('10 games are given more than once');
  });

  test('--skip-invalid leaves out and counts what breaks the rules', async () => {
    const summary = await json(['-', '--skip-invalid'], {}, CONTRADICTION);
    expect(summary).toMatchObject({ games: 99, skipped: 1 });
    expect(summary.stderr).toContain('1 invalid row is left out, first at standard input, line 4');
  });
});

test('leaderboard reads results/results.csv', async () => {
  expect((await json(['leaderboard'], { 'results/results.csv': CSV })).rows).toMatchObject([
    { place: 1, name: 'ada', games: 100, winRate: 0.68, elo: expect.closeTo(65.47, 2), faults: 0 },
    { place: 2, name: 'bo', tiedWithAbove: false },
  ]);
});

describe('compare', () => {
  const files = {
    'results/new.csv': csvOf(scoreline({ player2: 'cy', run: 'run-2' }, 90, 10)),
    'results/old.csv': CSV,
    'results/shopping.csv': 'eggs,6\n',
    'results/example/other.csv': CSV,
  };

  test('takes the runs directly in results/, oldest first', async () => {
    const cwd = scratchFolder(files);
    utimesSync(join(cwd, 'results/old.csv'), 1, 1);
    const { stdout, stderr } = run('hangman-analyzer', ['compare'], { cwd });
    expect(stdout).toMatch(/^The 2 runs differ in strategies\./);
    expect(stdout).toContain('cy (run 2) is ahead of ada (run 1)');
    expect(stderr).toContain('shopping.csv holds no results');
  });

  test('takes its arguments in order and each on its own, a folder of shards being one', async () => {
    const shards = { 's/1.csv': csvOf(GAMES.slice(0, 5)), 's/2.csv': csvOf(GAMES.slice(5)) };
    const args = ['compare', 'results/new.csv', 's', 'results/old.csv'];
    const { runs, differences, stderr } = await json(args, { ...files, ...shards });
    expect(stderr).toBe('');
    expect(runs).toMatchObject(args.slice(1).map((file) => ({ file, games: 100 })));
    expect(differences[0]).toMatchObject({
      from: { file: 'results/new.csv', strategy: 'cy' },
      to: { file: 's', strategy: 'ada' },
      metric: 'winRate',
      difference: -0.22,
      paired: true,
    });
  });

  test('takes the shards of a run in results/ as one run', async () => {
    const shards = {
      'results/1.csv': csvOf(GAMES.slice(0, 5)),
      'results/2.csv': csvOf(GAMES.slice(5)),
    };
    for (const named of [[], Object.keys(shards)]) {
      expect(await json(['compare', ...named], shards)).toMatchObject({
        runs: [{ games: 100 }],
        stderr: '',
      });
    }
  });

  test('warns of runs that are not like for like', async () => {
    const { stderr } = await analyze(['compare', 'a.csv', FORMAT_1], { 'a.csv': CSV });
    expect(stderr).toContain('Runs 1 and 2 are not like for like');
  });

  test('gives CSV', async () => {
    const { data, errors } = await csv(['compare', 'results/old.csv', 'results/new.csv'], files);
    expect(errors).toEqual([]);
    expect(data[4]).toMatchObject({
      table: 'differences',
      fromStrategy: 'ada',
      difference: '0.22',
    });
  });
});

test.each([
  ['summary'],
  ['summary', '-f', 'json'],
  ['summary', '-f', 'csv'],
  ['compare', '-f', 'markdown'],
  ['words'],
  ['leaderboard'],
  ['replay', '1'],
])('control characters never reach the terminal: %s %s %s', async (...args) => {
  const nasty = '\x1b[2J\x9b\u202e\n!';
  const setup = setupOf({ player2: nasty, chooser: nasty, run: nasty, runGames: 2 });
  const file = process.platform === 'win32' ? 'a.csv' : '\x1b.csv';
  const files = { [file]: csvOf([played(setup, { word: 'a\x07', order: 'a' })]) };
  const { status, stdout, stderr } = await analyze([...args, file], files);
  expect(status).toBe(0);
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]|^!/u);
});

test.each<[string[], Files, RegExp]>([
  [[], {}, /no results.results.csv here. Run hangman-simulator/],
  [['compare'], {}, /no results. here/],
  [['a.csv'], {}, /Cannot read a.csv: there is no such file/],
  [['comapre'], {}, /Did you mean "compare"/],
  [['a.csv'], { 'a.csv': '' }, /a.csv is empty/],
  [['a.csv'], { 'a.csv': csvOf([]) }, /no games in a.csv/],
  [['a.csv'], { 'a.csv': 'name,age\nAda,36\n' }, /a.csv is not a results file/],
  [
    ['a.csv'],
    { 'a.csv': CONTRADICTION },
    /a.csv, line 4: winner is 3, but player 2.*--skip-invalid/,
  ],
  [['a.gz'], { 'a.gz': gzipSync(Buffer.alloc(2 ** 24, 'x')) }, /line 1: .* longer than 64 KiB/],
  [['d'], { 'd/a.txt': '' }, /folder d has no .csv/],
  [[FORMAT_1, '--until-sure', '--margin', 'x'], {}, /over 0 and under 100/],
  [['-', '-'], {}, /only once/],
  [['--format', 'xml'], {}, /text, json, csv, markdown/],
  [[FORMAT_1, '--encoding', 'klingon'], {}, /not a known encoding/],
  [['replay', '9', FORMAT_1], {}, /has no game 9. Its first game is 1 and its last is 5/],
])('bad input gets one message and status 1: %j', async (args, files, message) => {
  const { status, stdout, stderr } = await analyze(args, files);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^Error: .*\n$/);
  expect(stderr).toMatch(message);
});

test.skipIf(process.platform === 'win32')('Ctrl-C gives status 130', async () => {
  const cwd = scratchFolder({ 'cut.csv': CSV.slice(0, -30) });
  const { child, ended } = start('hangman-analyzer', ['cut.csv', '-'], { cwd });
  // The warning about the first file shows that it is now waiting for standard input.
  child.stderr.once('data', () => child.kill('SIGINT'));
  expect((await ended).status).toBe(130);
});

test.each(['summary', 'leaderboard', 'compare', 'words', 'replay', 'report'])(
  '%s --help has examples',
  async (name) => {
    expect((await analyze([name, '--help'])).stdout).toMatch(`Examples:\n  # `);
  },
);
