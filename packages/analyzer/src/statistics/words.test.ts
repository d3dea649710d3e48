import { expect, test } from 'vitest';
import { played, setupOf, tallyOf } from '../../../../tests/support/results.ts';
import { rankWords } from './words.ts';

const setup = setupOf({ player3: null, lives: 4 });
const words = ['ab', 'ab', 'e', 'c', 'c', 'zoo', 'a'];
const [section] = tallyOf(words.map((word) => played(setup, { word, order: 'abcde' }))).sections;

test('words rank by how often they were solved, then by misses, what was hidden and evidence', () => {
  const { hardest, easiest, byLength } = rankWords(section, { top: 3, minGames: 1 });
  expect(hardest.map(({ word }) => word)).toEqual(['zoo', 'e', 'c']);
  expect(easiest.map(({ word, games }) => word + games)).toEqual(['ab2', 'a1', 'c2']);
  expect(byLength[0]).toMatchObject({
    length: 1,
    words: 3,
    games: 4,
    meanMisses: 2,
    solvedRate: 0.75,
  });
});

test('words with too few games can be left unranked', () => {
  const { hardest, ranked } = rankWords(section, { top: 1, minGames: 2 });
  expect({ ranked, hardest }).toMatchObject({ ranked: 2, hardest: [{ word: 'c' }] });
});

const rank = (games: Parameters<typeof tallyOf>[0], top = 3) =>
  rankWords(tallyOf(games).sections[0], { top, minGames: 1 });

test('lost words rank by what was still hidden, and the rest are ties', () => {
  const lost = ['ax', 'ay', 'az', 'aw', 'zzz', 'ayy'].map((word) =>
    played(setup, { word, order: 'abcde' }),
  );
  const { hardest, ties } = rank(lost, 4);
  expect(hardest.map(({ word, meanHidden, tiedWith }) => [word, meanHidden, tiedWith])).toEqual([
    ['zzz', 3, 0],
    ['ayy', 2, 0],
    ['aw', 1, 3],
    ['ax', 1, 3],
  ]);
  expect(ties).toEqual({ hardest: 2, easiest: 0 });
});

test('a forfeit says nothing of its word', () => {
  const games = [
    played(setup, { word: 'ab', order: 'ab' }),
    ...['ab', 'cd'].map((word) => played(setup, { word, order: 'x', fault: 'error' })),
  ];
  expect(rank(games)).toMatchObject({
    games: 1,
    forfeits: 2,
    words: 1,
    hardest: [{ word: 'ab', games: 1, meanMisses: 0, solvedRate: 1 }],
  });
});

test.each([
  ['frequency', ['xab'], false],
  ['random', ['xab'], true],
  ['my-bot', ['xab', 'xab'], false],
  ['my-bot', ['xab', 'ab'], true],
])('whether luck had a part for %s after %j', (player2, orders, hasLuck) => {
  const solo = setupOf({ player2, player3: null });
  const games = orders.map((order, at) => played(solo, { game: at + 1, word: 'ab', order }));
  expect(rank(games).hasLuck).toBe(hasLuck);
});
