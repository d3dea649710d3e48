// `hangman solve`, on lists small enough to check by eye.
import { expect, test } from 'vitest';
import { play } from './support/play.ts';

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
  [['_a_', '--missed', 'b4'], '"4" is not a letter'],
  [['_a_', '--missed', 'bcdefghijklmnopqrstuvwxyzé'], 'Every letter was tried'],
])('refuses %j', async (args, cause) => {
  const { stdout, stderr, status } = await solve(args);
  expect(stderr).toContain(cause);
  expect([stdout, status]).toEqual(['', 1]);
});
