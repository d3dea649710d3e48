import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lexiconOf, playAll, smallLists, turnAfter } from '../../../../tests/support/engine.ts';
import { fewestMoves, weightBy } from '../../../../tests/support/searches.ts';
import { Alphabet, findGuesser, rulesFrom } from '../index.ts';

test('without words, width=all makes as few guesses as brute force, by any weights', () => {
  const property = fc.property(smallLists(12), fc.constantFrom(0, 3), (words, salt) => {
    const weightOf = weightBy(salt);
    const setting = { words, weightOf: salt === 0 ? undefined : weightOf };
    const { games } = playAll({ ...setting, players: ['sprinter:width=all'] });
    expect(games.reduce((sum, { word, letters }) => sum + weightOf(word) * letters.length, 0)).toBe(
      fewestMoves(words, Alphabet.of(words).letters, rulesFrom(), weightOf),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('with words, width=all makes as few guesses as brute force, by any weights', () => {
  const property = fc.property(smallLists(7), fc.constantFrom(0, 3, 5), (words, salt) => {
    const weightOf = weightBy(salt);
    const setting = { words, wholeWord: true, weightOf: salt === 0 ? undefined : weightOf };
    const { games } = playAll({ ...setting, players: ['sprinter:width=all'] });
    expect(games.reduce((sum, { word, letters }) => sum + weightOf(word) * letters.length, 0)).toBe(
      fewestMoves(words, Alphabet.of(words).letters, rulesFrom({ wholeWord: true }), weightOf),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('with words it needs at most 5.335 guesses a word on the dictionary', () => {
  const { games, guesses } = playAll({ players: ['sprinter'], wholeWord: true });
  expect(guesses / games.length).toBeLessThanOrEqual(5.335);
});

test('without words it misses less than candidate', () => {
  expect(playAll({ players: ['sprinter'] }).misses).toBeLessThan(20_057);
});

test('it names a likely word on a chance, but not if a wrong one would end the game', () => {
  const lexicon = lexiconOf(['cat', 'cot', 'cut'], (word) => (word === 'cot' ? 20 : 1));
  const sprinter = findGuesser('sprinter').create(lexicon);
  const moveWith = (lives: number) =>
    sprinter.guess(turnAfter(lexicon, 'cat', '', { solo: true, wrongWordCost: 2, lives }));
  expect(moveWith(3)).toBe('cot');
  expect(moveWith(2)).toBeTypeOf('number');
});
