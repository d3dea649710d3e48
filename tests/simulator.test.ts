// The simulator as a program: what it prints, what it writes and what it refuses.
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { GUESSERS } from '@hangman-lab/engine';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from './support/programs.ts';
import {
  argsOf,
  columnOf,
  csvHere,
  rowsOf,
  simulator,
  simulatorHere,
  textIn,
} from './support/simulator.ts';

const FRUIT = 'apple\nbanana\ncherry\nfig\nkiwi\n';
const orchard = (files = {}) => scratchFolder({ 'dictionary.txt': FRUIT, ...files });
const printedGames = (stdout: string) => stdout.match(/^Game /gm)?.length ?? 0;

test('the printed games and their rows', async () => {
  const cwd = scratchFolder({ 'dictionary.txt': 'able\nice tea\nsees\n' });
  const { stdout } = simulator('--games 3 --seed 3 --lives 9', cwd);
  await expect(stdout).toMatchFileSnapshot('fixtures/golden/transcript.txt');
  await expect(textIn(cwd)).toMatchFileSnapshot('fixtures/golden/results.csv');
});

test('with no options it plays and prints from one game to one for each word', async () => {
  const cwd = orchard();
  const { status, stdout, stderr } = await simulatorHere([], cwd);
  const rows = rowsOf(textIn(cwd));
  expect(status).toBe(0);
  expect([1, 2, 3, 4, 5]).toContain(rows.length);
  expect(printedGames(stdout)).toBe(rows.length);
  expect(stderr).toContain(`seed ${rows[0].seed}`);
  expect(await csvHere(`--seed ${rows[0].seed}`, cwd)).toBe(textIn(cwd));
});

test.each([
  ['-n 100', 100],
  ['-n 101', 3],
  ['-n 101 --show all', 101],
  ['-n 10 --show 2', 2],
  ['-n 10 --quiet', 0],
  ['tournament -n 2 random frequency', 0],
  ['tournament -n 2 --show 1 random frequency', 1],
])('%s prints %i games', async (args, count) => {
  expect(printedGames((await simulatorHere(args, orchard())).stdout)).toBe(count);
});

describe('who plays what', async () => {
  test.each([
    ['2', '2222', '1234'],
    ['3', '3333', '1234'],
    ['alternate', '2323', '1234'],
    ['both', '2323', '1122'],
  ])('--first %s', async (first, starters, deals) => {
    const csv = await csvHere(`-n 4 --first ${first}`);
    expect([columnOf(csv, 'first').join(''), columnOf(csv, 'deal').join('')]).toEqual([
      starters,
      deals,
    ]);
  });

  test('--first both rounds an odd number up, with a notice', async () => {
    expect((await simulatorHere('-n 3 --first both', orchard())).stderr).toMatch(
      /rounded up to 4.*Wrote 4 games/s,
    );
  });

  test('--word plays one game, even with a letter that no list has', async () => {
    expect(rowsOf(await csvHere('--word Café --player2 candidate --player3 none'))).toMatchObject([
      { word: 'café', chooser: 'fixed', player3: '', winner: '2' },
    ]);
  });

  test('--known is recorded only when it differs from the dictionary', async () => {
    const cwd = orchard({ 'same.txt': FRUIT.toUpperCase(), 'other.txt': 'plum\n' });
    expect(columnOf(await csvHere('-n 1 --known same.txt', cwd), 'known')).toEqual(['']);
    expect(columnOf(await csvHere('-n 1 --known other.txt', cwd), 'known')[0]).toMatch(
      /^other\.txt@[0-9a-f]{8}$/,
    );
  });

  test('labels and parameters are recorded, and no cell starts a formula', async () => {
    const csv = await csvHere([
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

  test('a tournament plays each pair both ways, with the rows of a deal together', async () => {
    const rows = rowsOf(await csvHere('tournament -n 4 random frequency entropy'));
    const pairs = ['random frequency', 'random entropy', 'frequency entropy'];
    expect(rows.map((row) => `${row.deal} ${row.player2} ${row.player3} ${row.first}`)).toEqual(
      [1, 2].flatMap((deal) => pairs.flatMap((pair) => [`${deal} ${pair} 2`, `${deal} ${pair} 3`])),
    );
    expect(new Set(rows.map((row) => `${row.run} ${row.word}`)).size).toBe(2);
  });

  test('a solo tournament gives every built-in guesser that is ready to play the same words', async () => {
    const rows = rowsOf(await csvHere('tournament --solo -n all', orchard()));
    const listed = (await simulatorHere('strategies', orchard())).stdout;
    const ready = GUESSERS.filter(({ name }) => name !== 'unexploitable');
    expect(new Set(rows.map((row) => `${row.player2} ${row.word}`)).size).toBe(ready.length * 5);
    for (const { player2 } of rows) expect(listed).toContain(`  ${player2} `);
  });
});

describe('house rules', () => {
  test.each([
    ['--hit-again', 'hit-again'],
    ['--whole-word', 'whole-word=1'],
    ['--wrong-word-cost 2 --hit-again', 'hit-again whole-word=2'],
  ])(
    '%s is recorded, in a match and in a tournament, and makes another run',
    async (rule, cell) => {
      for (const args of ['-n 2 -s 1', 'tournament random frequency -n 2 -s 1']) {
        const [standard] = rowsOf(await csvHere(args, orchard()));
        const [row] = rowsOf(await csvHere(`${args} ${rule}`, orchard()));
        expect([standard.rules, row.rules]).toEqual(['', cell]);
        expect(row.run).not.toBe(standard.run);
      }
    },
  );

  test('the printed game follows them', async () => {
    const cwd = scratchFolder({ 'dictionary.txt': 'bat\ncat\n' });
    const args = '--word cat --player2 candidate --player3 alphabetical --hit-again --whole-word';
    expect((await simulatorHere(args, cwd)).stdout.split('\n').slice(1, -2)).toEqual([
      '  Player 2 (candidate)    guesses a   _ a _',
      '  Player 2 (candidate)    guesses t   _ a t',
      '  Player 2 (candidate)    guesses b   _ a t   miss',
      '  Player 3 (alphabetical) guesses c   c a t',
      'Player 3 (alphabetical) wins: "cat" took 4 guesses.',
    ]);
    expect(
      (await simulatorHere('--word cat --player2 candidate --player3 none --whole-word', cwd))
        .stdout,
    ).toContain('guesses "cat"   c a t');
  });
});

describe('a seed fixes the run', async () => {
  test.each([
    '-n 2501',
    '-n 100 --first both --chooser evil',
    'tournament -n 8 random frequency entropy',
  ])('in shards of %s', async (args) => {
    const [header, ...whole] = (await csvHere(`${args} -s 5`)).split(/(?<=\n)/);
    const shards = [];
    for (const part of [1, 2, 3])
      shards.push((await csvHere(`${args} -s 5 --shard ${part}/3`)).split(/(?<=\n)/));
    expect(shards.map((lines) => lines[0])).toEqual([header, header, header]);
    expect(shards.flatMap((lines) => lines.slice(1))).toEqual(whole);
  });

  test('the last shard of the largest run needs none of the games before it', async () => {
    const csv = await csvHere('-s 1 -n 10000000000 --shard 5000000000/5000000000');
    expect(columnOf(csv, 'game')).toEqual(['9999999999', '10000000000']);
    expect(columnOf(csv, 'deal')).toEqual(columnOf(csv, 'game'));
  });

  test('other guessers and other numbers of games meet the same words, in another run', async () => {
    const [few, more] = [
      await csvHere('-s 9 -n 5'),
      await csvHere('-s 9 -n 50 --player2 entropy --lives 3'),
    ];
    expect(columnOf(more, 'word').slice(0, 5)).toEqual(columnOf(few, 'word'));
    expect(columnOf(more, 'run')[0]).not.toBe(columnOf(few, 'run')[0]);
  });
});

describe('no result is overwritten by accident', async () => {
  test('earlier default files are kept', async () => {
    const cwd = orchard();
    for (const games of [1, 2, 3]) await simulatorHere(`-n ${games}`, cwd);
    const names = readdirSync(join(cwd, 'results'));
    expect(names.filter((name) => /^results-\d{8}-\d{6}(-\d)?\.csv$/.test(name))).toHaveLength(2);
    expect(names.map((name) => rowsOf(textIn(cwd, `results/${name}`)).length).sort()).toEqual([
      1, 2, 3,
    ]);
  });

  test('--force replaces a named file', async () => {
    const cwd = orchard({ 'old.csv': 'x'.repeat(5000) });
    await simulatorHere('-n 2 -o old.csv --force', cwd);
    expect(rowsOf(textIn(cwd, 'old.csv'))).toHaveLength(2);
  });

  test.skipIf(process.platform === 'win32')('but never an input, under any name', async () => {
    const cwd = orchard();
    symlinkSync('dictionary.txt', join(cwd, 'link.csv'));
    expect(await simulatorHere('-o link.csv --force', cwd)).toMatchObject({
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
  ['--player2 bot.rb', 'exec:ruby bot.rb'],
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
  ['--word cat --holdout 0.5', 'cannot be used with'],
  ['--holdout 1', 'between 0 and 1'],
  ['--holdout 0.01', 'leaves none to play'],
  ['--holdout 0.99', 'leaves none for the guessers'],
  ['--weighted', 'needs a count'],
  ['--min-length 5 --max-length 4', 'no word can fit'],
  ['--wrong-word-cost 0', 'whole number'],
  ['--on-fault ignore', 'stop, forfeit'],
  ['--resume', 'not a results file'],
  ['--resume --out -', 'needs a results file'],
  ['--player2 survivor:width=1/2', 'name it in a tournament'],
  ['tournament survivor:width=1..201', 'more than 200'],
  ['tournament survivor:width=1..99999999999', 'more than 200'],
  ['tournament survivor:width=1..150 a.py:x=1..8,y=1..8', 'more than 200'],
  ['tournament a.py:mix=0.1..0.9', 'not a range'],
  ['tournament a.py:depth=8..1', 'not a range'],
  ['tournament ./handins', 'no folder called "./handins"'],
  ['tournament results', 'has no bots'],
  ['tournament --gauntlet random random', 'needs two guessers'],
  ['--out empty.txt/results.csv', 'Cannot write'],
  ['--out results', 'it is a folder'],
  ['--out results/results.csv', '--force'],
  ['--out results.csv.gz', 'gzip'],
  ['tournament random', 'needs two guessers'],
  ['--games 4 tournament', 'Put --games after'],
  ['turnament', 'Did you mean "tournament"?'],
  [['-d', 'red\x1b[31m.txt'], 'red\\x1b[31m.txt'],
])('%s gets one message and touches no file', async (args, message) => {
  const cwd = orchard({ 'empty.txt': '', 'results/results.csv': 'earlier' });
  const before = readdirSync(cwd, { recursive: true });
  const { status, stdout, stderr } = await simulatorHere(argsOf(args), cwd);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^Error: .*\n$/);
  expect(stderr).toContain(message);
  expect([readdirSync(cwd, { recursive: true }), textIn(cwd)]).toEqual([before, 'earlier']);
});

test('the first screen of the help has the examples and every command, and the flags follow', async () => {
  const lines = (await simulatorHere('--help', orchard())).stdout.split('\n');
  expect(lines.slice(0, 24).join('\n')).toMatch(
    /^Usage: .*\nExamples:\n.*\nCommands:\n {2}tournament .*strategies .*new .*check .*\n {2}help /s,
  );
  expect(lines.slice(24).join('\n')).toMatch(/--player2 .*--shard .*--version /s);
  expect((await simulatorHere('new --help', orchard())).stdout).not.toContain('--games');
});
