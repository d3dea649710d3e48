import { expect, test } from 'vitest';
import { played, setupOf, tallyOf } from '../../../../tests/support/results.ts';
import { rankWords } from './words.ts';

const setup = setupOf({ player3: null, lives: 4 });
const words = ['ab', 'ab', 'e', 'c', 'c', 'zoo', 'a'];
const [section] = tallyOf(words.map((word) => played(setup, { word, order: 'abcde' }))).sections;

test('words rank by how often they were solved, then by misses, then by evidence', () => {
  const { hardest, easiest, byLength } = rankWords(section, { top: 3, minGames: 1 });
  expect(hardest.map(({ word }) => word)).toEqual(['e', 'zoo', 'c']);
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
