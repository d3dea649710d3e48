import { expect, test } from 'vitest';
import {
  DICTIONARY,
  familiesOf,
  patternOf,
  playAll,
  tableOf,
} from '../../../../tests/support/engine.ts';
import type { Turn } from '../index.ts';

const dealt = (chooser: string, words: string[], deals: number) =>
  playAll({ chooser, words, deals, players: ['alphabetical'] }).games.map(({ word }) => word);

test('shuffle uses up the dictionary, and then deals it in a new order', () => {
  const words = DICTIONARY.slice(0, 50);
  const all = dealt('shuffle', words, 100);
  const [first, second] = [all.slice(0, 50), all.slice(50)];
  expect([first.toSorted(), second.toSorted()]).toEqual([words, words]);
  expect(first).not.toEqual(second);
});

test.each([
  ['shuffle', 6],
  ['uniform', 27],
])('%s deals each of its %i orders of three words about as often', (chooser, orders) => {
  const counts = new Map<string, number>();
  for (const order of dealt(chooser, ['a', 'b', 'c'], 3000 * orders)
    .join('')
    .match(/.../g) ?? []) {
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(orders);
  for (const count of counts.values())
    expect(Math.abs(count - 1000)).toBeLessThan(4 * Math.sqrt(1000));
});

test.each(['rare', 'evil'])('%s costs candidate more misses than shuffle', (chooser) => {
  const misses = (name: string) => playAll({ chooser: name, players: ['candidate'] }).misses;
  expect(misses(chooser)).toBeGreaterThan(1.2 * misses('shuffle'));
});

test('rare is not taken over by one word of a very rare letter', () => {
  const words = dealt('rare', [...DICTIONARY, 'à'], 2000);
  expect(words.filter((word) => word === 'à').length).toBeLessThan(20);
  expect(new Set(words).size).toBeGreaterThan(1000);
});

test('weighted deals in proportion to the counts, and never a word whose count is 0', () => {
  const counts: Record<string, number> = { a: 0, b: 0.5, c: 0, d: 3, e: 1.5, f: 0 };
  const { games } = playAll({
    chooser: 'weighted',
    words: Object.keys(counts),
    weightOf: (word) => counts[word],
    deals: 10_000,
    players: ['alphabetical'],
  });
  for (const [word, count] of Object.entries(counts)) {
    const times = games.filter((game) => game.word === word).length;
    expect(Math.abs(times - 2000 * count)).toBeLessThanOrEqual(4 * Math.sqrt(2000 * count));
  }
});

test('weighted is uniform on a list with no counts', () => {
  expect(dealt('weighted', DICTIONARY, 50)).toEqual(dealt('uniform', DICTIONARY, 50));
});

test.each([[['bat', 'cat', 'hat']], [['hat', 'bat', 'cat']], [['cat', 'hat', 'bat']]])(
  'evil dodges a word while another fits: %j',
  (order) => {
    const namer = { guess: ({ board }: Turn) => order[board.wrongWords.length] };
    const setting = { chooser: 'evil', words: order, players: [namer], wholeWord: true };
    for (const game of playAll(setting).games) {
      expect(game).toMatchObject({ word: order[2], misses: 2, winner: 2 });
    }
  },
);

test('evil keeps the largest family, and of equals the one that reveals less', () => {
  const words = DICTIONARY.filter((word) => word.length === 4);
  const shown = (pattern: string) => pattern.replaceAll('_', '').length;
  for (const { word, letters } of playAll({
    words,
    chooser: 'evil',
    players: ['random'],
    deals: 30,
  }).games) {
    let fitting = words;
    for (const turn of letters.keys()) {
      const guessed = letters.slice(0, turn + 1);
      const families = familiesOf(fitting, guessed);
      const [best] = [...families].sort(
        ([a, one], [b, other]) => other.length - one.length || shown(a) - shown(b),
      );
      const pattern = patternOf(word, guessed);
      fitting = families.get(pattern) ?? [];
      expect([fitting.length, shown(pattern)]).toEqual([best[1].length, shown(best[0])]);
    }
  }
});

test('a game against evil replays as an honest game of its final word', () => {
  const setting = { players: ['candidate', 'entropy'], lives: 7 };
  for (const game of playAll({ ...setting, chooser: 'evil', deals: 12 }).games) {
    expect(tableOf({ ...setting, words: [game.word], known: DICTIONARY })(0, game.first)).toEqual(
      game,
    );
  }
});
