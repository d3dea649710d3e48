// The simulator as a process: what it prints, what it writes and what it refuses.
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from './support/programs.ts';
import { argsOf, csvOf, rowsOf, simulator, textIn } from './support/simulator.ts';

const FRUIT = 'apple\nbanana\ncherry\nfig\nkiwi\n';
const orchard = (files = {}) => scratchFolder({ 'dictionary.txt': FRUIT, ...files });
const column = (csv: string, name: string) => rowsOf(csv).map((row) => row[name]);
const printedGames = (stdout: string) => stdout.match(/^Game /gm)?.length ?? 0;

test('the printed games and their rows', async () => {
  const cwd = scratchFolder({ 'dictionary.txt': 'able\nice tea\nsees\n' });
  const { stdout } = simulator('--games 3 --seed 3 --lives 9', cwd);
  await expect(stdout).toMatchFileSnapshot('fixtures/golden/transcript.txt');
  await expect(textIn(cwd)).toMatchFileSnapshot('fixtures/golden/results.csv');
});

test('with no options it plays and prints from one game to one for each word', () => {
  const cwd = orchard();
  const { status, stdout, stderr } = simulator([], cwd);
  const rows = rowsOf(textIn(cwd));
  expect(status).toBe(0);
  expect([1, 2, 3, 4, 5]).toContain(rows.length);
  expect(printedGames(stdout)).toBe(rows.length);
  expect(stderr).toContain(`seed ${rows[0].seed}`);
  expect(csvOf(`--seed ${rows[0].seed}`, cwd)).toBe(textIn(cwd));
});

test.each([
  ['-n 100', 100],
  ['-n 101', 3],
  ['-n 101 --show all', 101],
  ['-n 10 --show 2', 2],
  ['-n 10 --quiet', 0],
  ['tournament -n 2 random frequency', 0],
  ['tournament -n 2 --show 1 random frequency', 1],
])('%s prints %i games', (args, count) => {
  expect(printedGames(simulator(args, orchard()).stdout)).toBe(count);
});

describe('who plays what', () => {
  test.each([
    ['2', '2222', '1234'],
    ['3', '3333', '1234'],
    ['alternate', '2323', '1234'],
    ['both', '2323', '1122'],
  ])('--first %s', (first, starters, deals) => {
    const csv = csvOf(`-n 4 --first ${first}`);
    expect([column(csv, 'first').join(''), column(csv, 'deal').join('')]).toEqual([
      starters,
      deals,
    ]);
  });

  test('--first both rounds an odd number up, with a notice', () => {
    expect(simulator('-n 3 --first both', orchard()).stderr).toMatch(
      /rounded up to 4.*Wrote 4 games/s,
    );
  });

  test('--word plays one game, even with a letter that no list has', () => {
    expect(rowsOf(csvOf('--word Café --player2 candidate --player3 none'))).toMatchObject([
      { word: 'café', chooser: 'fixed', player3: '', winner: '2' },
    ]);
  });

  test('--known is recorded only when it differs from the dictionary', () => {
    const cwd = orchard({ 'same.txt': FRUIT.toUpperCase(), 'other.txt': 'plum\n' });
    expect(column(csvOf('-n 1 --known same.txt', cwd), 'known')).toEqual(['']);
    expect(column(csvOf('-n 1 --known other.txt', cwd), 'known')[0]).toMatch(
      /^other\.txt@[0-9a-f]{8}$/,
    );
  });

  test('labels and parameters are recorded, and no cell starts a formula', () => {
    const csv = csvOf([
      '--word',
      '=sum',
      '--player2',
      '@me=entropy',
      '--player3',
      'ngram:order=3,beam=9',
    ]);
    expect(rowsOf(csv)).toMatchObject([
      { word: "'=sum", player2: "'@me", player3: 'ngram:order=3,beam=9' },
    ]);
  });

  test('a tournament plays each pair both ways, with the rows of a deal together', () => {
    const rows = rowsOf(csvOf('tournament -n 4 random frequency entropy'));
    const pairs = ['random frequency', 'random entropy', 'frequency entropy'];
    expect(rows.map((row) => `${row.deal} ${row.player2} ${row.player3} ${row.first}`)).toEqual(
      [1, 2].flatMap((deal) => pairs.flatMap((pair) => [`${deal} ${pair} 2`, `${deal} ${pair} 3`])),
    );
    expect(new Set(rows.map((row) => `${row.run} ${row.word}`)).size).toBe(2);
  });

  test('a solo tournament gives every built-in guesser the same words', () => {
    const rows = rowsOf(csvOf('tournament --solo -n all', orchard()));
    const listed = simulator('strategies', orchard()).stdout;
    expect(new Set(rows.map((row) => `${row.player2} ${row.word}`)).size).toBe(8 * 5);
    for (const { player2 } of rows) expect(listed).toContain(`  ${player2} `);
  });
});

describe('a seed fixes the run', () => {
  test('whatever the number of threads', () => {
    const [one, three] = [1, 3].map((jobs) =>
      csvOf(`-s 5 -n 260000 --player2 candidate -j ${jobs}`),
    );
    expect(one === three).toBe(true);
  });

  test.each(['-n 2501', '-n 100 --first both --chooser evil', 'tournament -n 8'])(
    'in shards of %s',
    (args) => {
      const [header, ...whole] = csvOf(`${args} -s 5`).split(/(?<=\n)/);
      const shards = [1, 2, 3].map((part) =>
        csvOf(`${args} -s 5 --shard ${part}/3`).split(/(?<=\n)/),
      );
      expect(shards.map((lines) => lines[0])).toEqual([header, header, header]);
      expect(shards.flatMap((lines) => lines.slice(1))).toEqual(whole);
    },
  );

  test('the last shard of the largest run needs none of the games before it', () => {
    const csv = csvOf('-s 1 -n 10000000000 --shard 5000000000/5000000000');
    expect(column(csv, 'game')).toEqual(['9999999999', '10000000000']);
    expect(column(csv, 'deal')).toEqual(column(csv, 'game'));
  });

  test('other guessers and other numbers of games meet the same words, in another run', () => {
    const [few, more] = [csvOf('-s 9 -n 5'), csvOf('-s 9 -n 50 --player2 entropy --lives 3')];
    expect(column(more, 'word').slice(0, 5)).toEqual(column(few, 'word'));
    expect(column(more, 'run')[0]).not.toBe(column(few, 'run')[0]);
  });
});

describe('no result is overwritten by accident', () => {
  test('earlier default files are kept', () => {
    const cwd = orchard();
    for (const games of [1, 2, 3]) simulator(`-n ${games}`, cwd);
    const names = readdirSync(join(cwd, 'results'));
    expect(names.filter((name) => /^results-\d{8}-\d{6}(-\d)?\.csv$/.test(name))).toHaveLength(2);
    expect(names.map((name) => rowsOf(textIn(cwd, `results/${name}`)).length).sort()).toEqual([
      1, 2, 3,
    ]);
  });

  test('--force replaces a named file', () => {
    const cwd = orchard({ 'old.csv': 'x'.repeat(5000) });
    simulator('-n 2 -o old.csv --force', cwd);
    expect(rowsOf(textIn(cwd, 'old.csv'))).toHaveLength(2);
  });

  test('but never an input, under any name', () => {
    const cwd = orchard();
    symlinkSync('dictionary.txt', join(cwd, 'link.csv'));
    expect(simulator('-o link.csv --force', cwd)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('which this command reads'),
    });
    expect(textIn(cwd, 'dictionary.txt')).toBe(FRUIT);
  });
});

test.each([
  ['-d missing.txt', 'Cannot read missing.txt'],
  ['-d empty.txt', 'empty.txt'],
  ['--known missing.txt', 'Cannot read missing.txt'],
  ['--player2 frequncy', 'Did you mean "frequency"?'],
  ['--chooser evel', 'Did you mean "evil"?'],
  ['--player2 random', '--allow-same'],
  ['--player2 survivor --player3 other=survivor:width=4', '--allow-same'],
  ['--player2 random=entropy', 'both be recorded as "random"'],
  ['--player2 bot.py', 'exec:python3 bot.py'],
  ['--solo', '--player3 none'],
  ['--player1 evil', '--chooser'],
  ['--games 0', 'whole number'],
  ['--games 1.5', 'whole number'],
  ['--games 10000000001', '10,000,000,000'],
  ['tournament --games 10000000000', 'the limit is'],
  ['--jobs 257', '256'],
  ['--seed 4294967296', '4,294,967,295'],
  ['--lives 0', 'whole number'],
  ['--first 1', 'alternate'],
  ['--player3 none --first 3', 'needs a player 3'],
  ['--shard 1/2', 'needs --seed'],
  ['--shard 3/2 -s 1', 'from 1 to K'],
  ['--word 123', 'at least one letter'],
  ['--word cat --chooser evil', 'cannot be used with'],
  ['--out empty.txt/results.csv', 'Cannot write'],
  ['--out results', 'it is a folder'],
  ['--out results/results.csv', '--force'],
  ['--out results.csv.gz', 'gzip'],
  ['tournament random', 'needs two guessers'],
  ['--games 4 tournament', 'Put --games after'],
  ['turnament', 'Did you mean "tournament"?'],
  [['-d', 'red\x1b[31m.txt'], 'red\\x1b[31m.txt'],
])('%s gets one message and touches no file', (args, message) => {
  const cwd = orchard({ 'empty.txt': '', 'results/results.csv': 'earlier' });
  const before = readdirSync(cwd, { recursive: true });
  const { status, stdout, stderr } = simulator(argsOf(args), cwd);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^Error: .*\n$/);
  expect(stderr).toContain(message);
  expect([readdirSync(cwd, { recursive: true }), textIn(cwd)]).toEqual([before, 'earlier']);
});
