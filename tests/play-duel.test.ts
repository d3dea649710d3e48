// `hangman duel`, through scripted play against the built-in strategies.
import { GUESSERS } from '@hangman-lab/engine';
import { expect, test } from 'vitest';
import { duel, every, moves, play } from './support/play.ts';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

test('the turn passes after a hit, the last letter wins, and the opener alternates', async () => {
  const { stdout } = await duel('alphabetical', ['C', 'b', 'y', 'x', 'z', 'n']);
  expect(moves(stdout)).toBe(
    'You guessed c, alphabetical guessed a, You guessed b, ' +
      'alphabetical guessed a, You guessed x, alphabetical guessed b, You guessed z, alphabetical guessed c',
  );
  expect(every(stdout, /^(.* wins?: .*)/)).toEqual([
    'You win: "cab" took 3 guesses.',
    'alphabetical wins: "cab" took 5 guesses.',
  ]);
  expect(stdout).toMatch(/Score: you 1, alphabetical 1\n$/);
});

test.each(['', '7', '?', 'ab', 'a', 'ж'])('%j does not pass the turn', async (entry) => {
  const { stdout } = await duel('alphabetical', ['c', entry, 'b']);
  expect(stdout).toMatch(/It is still your turn.*You win/s);
});

test('the lives are shared, and the word shows when they run out', async () => {
  const { stdout } = await duel('alphabetical', ['z'], ['--lives', '2'], { words: 'owl' });
  expect(stdout).toContain('neither wins. The word was "owl".');
  expect(stdout).toMatch(/you 0, alphabetical 0, unsolved 1\n$/);
});

test('leaving in mid-game reveals nothing and scores nothing', async () => {
  const { stdout } = await duel('alphabetical', ['x', ':quit']);
  expect(stdout).not.toMatch(/c ?a ?b/);
  expect(stdout).toMatch(/you 0, alphabetical 0\n$/);
});

test.each(GUESSERS.map(({ name }) => name))(
  '%s plays to the end, the same for a seed',
  async (name) => {
    const again = () => duel(name, ALPHABET, ['--seed', '3'], { words: 'gull\ntern\nwren\nteal' });
    const { stdout } = await again();
    expect(stdout).toMatch(/wins?: "\w{4}" took/);
    expect((await again()).stdout).toBe(stdout);
  },
);

test('with --hit-again, the turn passes only after a miss', async () => {
  const { stdout } = await duel('alphabetical', ['c', 'x'], ['--hit-again']);
  expect(moves(stdout)).toBe(
    'You guessed c, You guessed x, alphabetical guessed a, alphabetical guessed b',
  );
});

test('a wrong word costs its lives and the turn, but only once, and the right one wins', async () => {
  const args = ['--wrong-word-cost', '3', '--lives', '9'];
  const { stdout } = await duel('alphabetical', ['cob', 'COB', 'cabs', 'c-ab'], args);
  expect(every(stdout, /^Shared lives: (\d+)/)).toEqual(['9', '6', '6']);
  expect(every(stdout, /^(.*) It is still your turn/)).toEqual([
    '"cob" was already tried.',
    'The word has 3 letters: type one, or all.',
  ]);
  expect(stdout).toMatch(/Wrong words: cob\n.*You win: "cab" took 3 guesses/s);
});

test('the lengths narrow the words, and the counts decide how often each comes', async () => {
  const words = 'owl 1000000\nemu 1\nheron 1000000000';
  const args = ['--weighted', '--max-length', '3', '--lives', '1', '--seed', '1'];
  const { stdout } = await duel('alphabetical', ['z', 'y', 'y', 'z', 'y'], args, { words });
  expect(every(stdout, /The word was "(\w+)"/)).toEqual(['owl', 'owl', 'owl', 'owl']);
});

test('the picture shows the two closing in, and who is left standing', async () => {
  const { stdout } = await duel('alphabetical', ['c', 'b']);
  const [apart, near] = every(stdout, /\+---( *)--\+/);
  expect(near.length).toBeLessThan(apart.length);
  expect(stdout).toMatch(/You win.*\[x x\]/s);
});

test.each(['duel', 'solve'])(
  '%s counts all of a-z towards the limit of 128 letters',
  async (name) => {
    const others = Array.from({ length: 110 }, (_, index) => String.fromCodePoint(0x4e00 + index));
    const args = [name, ...(name === 'solve' ? ['_'] : []), '-d', 'words'];
    const { stderr, status } = await play(args, [], { words: ['a', ...others].join('\n') });
    expect(stderr).toContain('136 different letters');
    expect(status).toBe(1);
  },
);

test('a misspelt strategy gets a suggestion', async () => {
  const { stdout, stderr, status } = await duel('entropi', []);
  expect(stderr).toMatch(/^Error: .*Did you mean "entropy"\?\n$/);
  expect([stdout, status]).toEqual(['', 1]);
});
