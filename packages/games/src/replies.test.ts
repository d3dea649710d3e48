// The ways in which a person may say how long their word is, and where a letter is.
import { expect, test } from 'vitest';
import { readLength, readPositions, readWord } from './replies.ts';
import { PLAIN } from './words.ts';

test.each([
  ['5', '_____'],
  ['3 2', '___ __'],
  ['3,2', '___ __'],
  ['__-..', '__-__'],
  ['_ _   _', '__ _'],
])('the length %j is the board %j', (reply, meant) => {
  expect(readLength(reply)).toEqual({ meant });
});

test.each(['', '0', '3 0', '65', '40 40', '9'.repeat(30), '-', '-3', 'heron', '_\x1b_'])(
  '%j is no length',
  (reply) => {
    expect(readLength(reply)).toHaveProperty('problem');
  },
);

test.each([
  ['2 5', [2, 5]],
  ['5,2', [2, 5]],
  ['2 and 5', [2, 5]],
  ['25', [2, 5]],
  ['2 2', [2]],
  ['he__e', [2, 5]],
  ['H É _ _ E', [2, 5]],
  ['.e..e', [2, 5]],
  ['*e**e', [2, 5]],
  ['-e--e', [2, 5]],
  ['h____', []],
  ['', []],
  ['No', []],
  ['0', []],
])('asked about e on h____, %j means %j', (reply, meant) => {
  expect(readPositions(reply, 'e', 'h____', PLAIN)).toEqual({ meant });
});

test.each([
  ['6', 'There is no place 6'],
  ['1', 'Place 1 already has H'],
  ['ee___', 'Place 1 already has H'],
  ['he__', 'that board has 4'],
  ['hed_e', 'That puts D at place 3'],
  ['yes', 'as numbers (2) or as the board (he___)'],
])('asked about e on h____, %j is asked again', (reply, problem) => {
  expect(readPositions(reply, 'e', 'h____', PLAIN)).toEqual({
    problem: expect.stringContaining(problem),
  });
});

test.each([
  ['12', 'e', '_'.repeat(12), [12]],
  ['y', 'e', 'h_n', [2]],
  ['hen', 'e', 'h_n', [2]],
  ['e_-_e', 'e', '__-__', [1, 4]],
  ['n', 'n', '___', []],
])('%j, about %s on %s, means %j', (reply, letter, board, meant) => {
  expect(readPositions(reply, letter, board, PLAIN)).toEqual({ meant });
});

test('a no that could be the word is asked again', () => {
  expect(readPositions('no', 'o', 'n_', PLAIN)).toHaveProperty('problem');
});

test('one no too many is not taken for the word, unless it could be', () => {
  expect(readWord('n', '_a__', PLAIN)).toHaveProperty('problem');
  expect(readWord('no', '__', PLAIN)).toEqual({ meant: 'no' });
  expect(readWord('jay', '_a__', PLAIN)).toEqual({ meant: 'jay' });
});
