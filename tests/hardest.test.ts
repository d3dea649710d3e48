// `hangman hardest`, the library's `hardest`, and the two strategies that play by its mixes.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createGame as createCoreGame } from '../packages/library/src/core.ts';
import { createGame, hardest, UserError } from '../packages/library/src/index.ts';
import { RHYMES } from './support/minimax.ts';
import { play, sitDown } from './support/play.ts';
import { scratchFolder } from './support/programs.ts';
import { columnOf, csvHere, csvOf, eventually, rowsOf } from './support/simulator.ts';

const ENDINGS = [...'blmprstv'].map((letter) => `${letter}ending`);
const FILES = { 'words.txt': [...RHYMES, 'heron', 'wren'].join('\n') };
const command = (args: string) => play(['hardest', ...args.split(' ')], [], FILES);

test('the text begins with the answer, and then gives the words', async () => {
  const { stdout } = await command('--length 7');
  expect(stdout.split('\n')[0]).toBe(
    'Pick one of these 8 words at random, and even a perfect guesser loses 25% of games.',
  );
  expect(stdout.match(/\w+(?= +12\.5%)/g)?.slice(0, 8)).toEqual(ENDINGS);
});

test('the first sentence rounds down, and the table says which length to pick', async () => {
  const { stdout } = await command('-d words.txt --lives 1');
  expect(stdout).toMatch(/^Pick one of these 14 words at random, .* at least 92\.8% of games\.\n/);
  expect(stdout).toMatch(/^ +3 +92\.85% +pick this length\n +Other +never$/m);
});

test('where no word can win, it says so', async () => {
  expect((await command('--length 9')).stdout).toMatch(/^A perfect guesser finds every word of 9/);
});

test('the JSON is what the library gives, with shares that add up to 1', async () => {
  const answer = await hardest();
  expect(JSON.parse((await command('--format json')).stdout)).toEqual(answer);
  expect(answer).toMatchObject({ lives: 6, bestLength: 3 });
  for (const { mix, firstGuesses } of answer.lengths) {
    for (const shares of [mix, firstGuesses]) {
      expect(shares.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 12);
    }
  }
});

test.each([
  ['-d words.txt --length 9', 'No word has the length 9. Give --length one of these: 3, 4, 5.'],
  ['--effort 0', 'Give a number above 0'],
  ['--lives 0', 'Give a whole number from 1'],
])('%s is refused', async (args, message) => {
  expect(await command(args)).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('Ctrl-C prints the best so far', async () => {
  const sitting = sitDown('hardest --length 4 --lives 5 --effort 1000 -f json'.split(' '));
  await eventually(() => expect(sitting.stderr.text).toMatch(/^4 letters: [\d.]+% to [\d.]+%\./));
  sitting.signals.emit('SIGINT');
  expect(await sitting.status).toBe(130);
  expect(JSON.parse(sitting.stdout.text).lengths).toMatchObject([{ length: 4, exact: false }]);
  expect(sitting.signals.listenerCount('SIGINT')).toBe(0);
});

test('a signal ends a search with its reason', async () => {
  const stop = new AbortController();
  const onProgress = () => stop.abort(new Error('Enough'));
  const search = hardest({ length: 4, lives: 5, effort: 1000, signal: stop.signal, onProgress });
  await expect(search).rejects.toThrow('Enough');
});

test('minimax deals from the mix of the best length that the list has', async () => {
  const wordsOf = async (flags: string) =>
    new Set(columnOf(await csvHere(`--chooser minimax -n 200 -s 1${flags}`), 'word'));
  expect(await wordsOf(' --min-length 7')).toEqual(new Set(ENDINGS));
  expect([...(await wordsOf(''))].filter((word) => word.length !== 3)).toEqual([]);
});

test('minimax beats unexploitable as often as was proven, on any thread or shard', () => {
  const folder = scratchFolder(FILES);
  const flags = '-d words.txt --chooser minimax --player2 unexploitable --player3 none --lives 3';
  const rowsWith = (more: string) => rowsOf(csvOf(`${flags} -n 8000 -s 1 ${more}`, folder));
  const rows = rowsWith('--jobs 1');
  expect(rows.filter(({ winner }) => winner === '1').length / 8000).toBeCloseTo(5 / 14, 1.4);
  expect(rowsWith('--jobs 2 --shard 2/2')).toEqual(rows.slice(4000));
});

test.each([
  '--player3 frequency --lives 3',
  '--player3 none',
  '--player3 none --lives 3 --whole-word',
  '--player3 none --lives 3 --word lantern',
])('with %s, unexploitable plays as survivor', async (flags) => {
  const lettersOf = async (name: string) => {
    const args = `-d words.txt -n 16 -s 1 --player2 ${name} ${flags}`;
    return columnOf(await csvHere(args, scratchFolder(FILES)), 'letters');
  };
  expect(await lettersOf('unexploitable')).toEqual(await lettersOf('survivor'));
});

test('unexploitable solves the words that it knows, not those that are dealt', async () => {
  const folder = scratchFolder({ ...FILES, 'one.txt': 'mud' });
  const flags = `-d one.txt --known ${join(folder, 'words.txt')} --player3 none --lives 3 -n 2000`;
  const winners = columnOf(
    await csvHere(`${flags} -s 1 --player2 unexploitable`, folder),
    'winner',
  );
  expect(winners.filter((winner) => winner === '1').length / 2000).toBeCloseTo(5 / 14, 1);
});

test('createGame has minimax under Node, and in the core says what to do instead', async () => {
  const options = { dictionary: [...RHYMES, 'heron'], chooser: 'minimax', lives: 2, seed: 1 };
  expect((await createGame(options)).view.pattern).toBe('___');
  await expect(createCoreGame(options)).rejects.toThrow(UserError);
});
