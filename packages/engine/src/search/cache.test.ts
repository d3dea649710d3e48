import { expect, test, vi } from 'vitest';
import { lexiconOf, turnAfter } from '../../../../tests/support/engine.ts';
import { Cache, Key, keyOf } from './cache.ts';

const keyFor = (value: number) => new Key().add(value);
const spelt = ({ low, high }: Key) => `${low} ${high}`;

test('it keeps an answer that is asked for now and then, and forgets one that is not', () => {
  const cache = new Cache<number>();
  const [often, once] = [vi.fn(() => 0), vi.fn(() => 0)];
  cache.get(keyFor(-2), once);
  let wrong = 0;
  for (let value = 0; value < 160_000; value++) {
    if (value % 20_000 === 0) cache.get(keyFor(-1), often);
    cache.get(keyFor(value), () => value);
    if (cache.get(keyFor(value), () => -1) !== value) wrong++;
  }
  cache.get(keyFor(-2), once);
  expect([wrong, often.mock.calls.length, once.mock.calls.length]).toEqual([0, 1, 2]);
});

test('short rows of small numbers all have different keys', () => {
  const keys = new Set<string>();
  const extend = (row: number[]) => {
    keys.add(spelt(row.reduce((key, value) => key.add(value), new Key())));
    if (row.length < 5) for (let value = -1; value < 7; value++) extend([...row, value]);
  };
  extend([]);
  expect(keys.size).toBe(1 + 8 + 8 ** 2 + 8 ** 3 + 8 ** 4 + 8 ** 5);
});

test('a key tells apart all that a guesser can see, and not the order of the guesses', () => {
  const lexicon = lexiconOf(['bat', 'tab', 'b-at', 'ba-t', 'bath']);
  const key = (word: string, guesses: Iterable<string>, rules = {}) =>
    spelt(keyOf(turnAfter(lexicon, word, guesses, rules)));
  const keys = [
    ...['bat', 'tab', 'b-at', 'ba-t', 'bath'].map((word) => key(word, 'bx')),
    key('bat', 'by'),
    ...[{ lives: 3 }, { lives: 4 }, { solo: true }, { hitAgain: true }].map((rules) =>
      key('bat', 'bx', rules),
    ),
    ...[1, 2].map((wrongWordCost) => key('bat', 'bx', { wholeWord: true, wrongWordCost })),
    ...['bit', 'but'].map((word) => key('bat', ['b', 'x', word], { wholeWord: true })),
  ];
  expect(new Set(keys).size).toBe(keys.length);
  expect(key('bat', 'xb')).toBe(key('bat', 'bx'));
});
