// `hangman solve`, on lists small enough to check by eye.

import { solve as solveInMemory } from '@hangman-lab/advice/node';
import { UserError } from '@hangman-lab/messages';
import { wrap } from '@hangman-lab/terminal/layout';
import { expect, test } from 'vitest';
import { play, sitDown } from './support/play.ts';

const WORDS = 'cake\ncane\ncare\ngame\ngala\nsale\nsea owl\nsee-saw\ncafé';

const solve = (args: string[], words = WORDS) =>
  play(['solve', ...args, '-d', 'words'], [], { words });
const json = async (args: string[], words?: string) =>
  JSON.parse((await solve([...args, '--format', 'json'], words)).stdout);

test('gives the words that fit, and each letter with its share of them', async () => {
  expect(await json(['_a_e', '--missed', 'S, r'])).toEqual({
    pattern: '_a_e',
    missed: ['s', 'r'],
    lives: null,
    words: ['cake', 'cane', 'game'],
    letters: [
      { letter: 'c', chance: 2 / 3 },
      ...[...'gkmn'].map((letter) => ({ letter, chance: 1 / 3 })),
    ],
    best: 'c',
    strategy: 'candidate',
  });
});

test('opens its text with the letter to try', async () => {
  const { stdout } = await solve(['_a_e', '--missed', 'sr']);
  expect(stdout).toMatch(/^Try c: it is in 66\.7% of the 3 words that fit\.\n/);
  expect(stdout).toContain('3 words fit:\ncake, cane, game\n');
});

test.each([
  [['G?.?'], ['gala', 'game']],
  [
    ['g', '_', '_', '_'],
    ['gala', 'game'],
  ],
  [['ga__'], ['game']],
  [['s__ ___'], ['sea owl']],
  [['s _ _   _ _ _'], ['sea owl']],
  [['___-___'], ['see-saw']],
  [['__fe', '--fold-accents'], ['cafe']],
  [['cake'], ['cake']],
])('%j fits %j', async (args, words) => {
  expect((await json(args)).words).toEqual(words);
});

test('with lives, it prefers the safest letter to the likeliest', async () => {
  // With one life, x is in three words but wins only one of them; y is in two and wins both.
  const words = 'xa\nxb\nxc\nyd\ndy';
  expect((await json(['__'], words)).best).toBe('x');
  expect(await json(['__', '--lives', '1'], words)).toMatchObject({
    best: expect.stringMatching(/^[dy]$/),
    strategy: 'survivor',
  });
});

test('says when no known word fits, and advises from ngram', async () => {
  const words = 'singing\nringing\nbringing\nsailing';
  expect((await solve(['walki_g'], words)).stdout).toMatch(/^No known word fits\. Try n: .*ngram/s);
  expect(await json(['walki_g'], words)).toMatchObject({ words: [], best: 'n', strategy: 'ngram' });
});

test.each([
  [['123'], 'is not a pattern'],
  [['ca*'], 'is not a pattern'],
  [['_'.repeat(65)], 'at most 64 characters'],
  [['_a_', '--missed', 'a'], 'The pattern shows a'],
  [['_a_', '--wrong-words', 'cake'], 'does not have 3 letters'],
  [['_a_', '--weighted'], '--weighted needs a count'],
  [['_a_', '--missed', 'b4'], '"4" is not a letter'],
  [['_a_', '--missed', 'bcdefghijklmnopqrstuvwxyzé'], 'Every letter was tried'],
])('refuses %j', async (args, cause) => {
  const { stdout, stderr, status } = await solve(args);
  expect(stderr).toContain(cause);
  expect([stdout, status]).toEqual(['', 1]);
});

test('with whole words, it rules out the wrong ones and names the last', async () => {
  expect(await json(['ca_e', '--whole-word'])).toMatchObject({ wrongWords: [], best: 'k' });
  const args = ['ca_e', '--wrong-words', 'Cake, care'];
  expect(await json(args)).toMatchObject({
    wrongWords: ['cake', 'care'],
    words: ['cane'],
    best: 'cane',
  });
  expect((await solve(args)).stdout).toMatch(/^Try the word "cane": only one known word fits/);
  expect((await json([...args, '--lives', '2'])).best).toBe('cane');
});

test('with --weighted, the chances follow the counts', async () => {
  const words = 'cab 1\ncat 97\ncog 1\ncot 0.5\ncow 0.5';
  expect((await json(['c__'], words)).best).toBe('o');
  const { best, letters, weights } = await json(['c__', '--weighted'], words);
  expect([best, letters[0], weights]).toEqual([
    'a',
    { letter: 'a', chance: 0.98 },
    [1, 97, 1, 0.5, 0.5],
  ]);
  expect((await solve(['c__', '--weighted'], words)).stdout).toMatch(/98\.0%.*\ncat, cab, cog/s);
});

test.each([
  [50, 20],
  [80, 24],
  [30, 12],
])('on a terminal of %i by %i, the advice stays in view', async (columns, rows) => {
  const { stdout, status } = sitDown(['solve', '_______'], { columns, rows });
  await status;
  expect(stdout.text).toMatch(/^Try /);
  expect(wrap(stdout.text, columns).length).toBeLessThan(rows);
});

test('the library gives what --format json prints', async () => {
  const dictionary = WORDS.split('\n');
  expect(await solveInMemory({ pattern: '_a_e', missed: ['s', 'r'], dictionary })).toStrictEqual(
    await json(['_a_e', '--missed', 'sr']),
  );
  expect(await solveInMemory({ pattern: 'cake', missed: 'x', lives: 2, dictionary })).toStrictEqual(
    await json(['cake', '--missed', 'x', '--lives', '2']),
  );
});

test.each([
  [{ patern: '_' }, 'Did you mean "pattern"?'],
  [{}, '"pattern" must be'],
  [{ pattern: '_', missed: [1] }, '"missed" must be'],
  [{ pattern: '_', lives: 0 }, '"lives" must be'],
  [{ pattern: '_', wholeWord: 'yes' }, '"wholeWord" must be'],
])('the library refuses %j', async (options, cause) => {
  const error = await solveInMemory(options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(cause);
});

test('the library heeds its signal', async () => {
  const signal = AbortSignal.abort(new Error('enough'));
  await expect(solveInMemory({ pattern: '_', dictionary: ['a'], signal })).rejects.toThrow(
    'enough',
  );
});

test('the menu has ordinary hangman first, and its solve asks again after a slip', async () => {
  const { stdout, status } = await play([], ['8', '123', '', 'abilit_', 'z', '']);
  expect(stdout).toMatch(
    /1 {2}classic.*2 {2}capitals.*3 {2}world.*4 {2}tech.*5 {2}duel.*6 {2}scores.*7 {2}guess/s,
  );
  expect(stdout).toMatch(/is not a pattern.*Try y/s);
  expect(status).toBe(0);
});
