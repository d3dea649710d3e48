// `review` against brute force.

import { review } from '@hangman-lab/advice/node';
import { type Rules, rulesFrom } from '@hangman-lab/engine';
import { splitGuesses } from '@hangman-lab/results/columns';
import { simulate } from '@hangman-lab/simulator/node';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lexiconOf, patternOf, smallLists } from './support/engine.ts';
import { minimax, weightBy } from './support/searches.ts';
import { botGuessing } from './support/simulator.ts';

const ALL = 1_000_000;

/** Every move of player 2 that brute force finds worse than the best, as `game/turn`. */
async function mistakesByBruteForce(games, words: string[], rules: Rules, weightOf) {
  const { after, best } = minimax(lexiconOf(words).alphabet.letters, rules, weightOf);
  const found = new Map<string, { chance: number; bestChance: number }>();
  for await (const { game, word, letters, first } of games) {
    const guessed: string[] = [];
    let [lives, player, fitting] = [rules.lives, first, words];
    for (const [index, { text, isWord }] of splitGuesses(letters).entries()) {
      const position = { words: fitting, guessed: guessed.toSorted(), lives };
      const total = fitting.reduce((sum, each) => sum + weightOf(each), 0);
      const [mine, most] = [after(text, position).mine, best(position).mine];
      if (player === 2 && mine < most) {
        found.set(`${game}/${index + 1}`, { chance: mine / total, bestChance: most / total });
      }
      const isHit = !isWord && word.includes(text);
      if (!isWord) guessed.push(text);
      if (!isHit) lives -= isWord ? rules.wrongWordCost : 1;
      if (!rules.solo && !(isHit && rules.hitAgain)) player = 5 - player;
      fitting = fitting.filter(
        (each) => each !== text && patternOf(each, guessed) === patternOf(word, guessed),
      );
    }
  }
  return found;
}

test('the mistakes and their chances are those of brute force, under any rules and weights', async () => {
  let checked = 0;
  const cases = fc.record({
    words: smallLists(7),
    salt: fc.constantFrom(0, 3),
    solo: fc.boolean(),
    lives: fc.integer({ min: 1, max: 5 }),
    hitAgain: fc.boolean(),
    wrongWordCost: fc.constantFrom(undefined, 1, 2),
  });
  await fc.assert(
    fc.asyncProperty(cases, async ({ words, salt, solo, ...given }) => {
      const weightOf = weightBy(salt);
      const lists = {
        dictionary: words.map((word) => [word, weightOf(word)] as const),
        weighted: salt > 0,
      };
      const games = simulate({
        ...lists,
        ...given,
        player2: botGuessing(given.wrongWordCost ? [words[1][0], words[0]] : []),
        player3: solo ? 'none' : 'random',
        games: 8,
        seed: 1,
      });
      // One by one, as a review of several lists a position only once.
      const options = { ...lists, strategy: 'fixed-order', width: 'all', top: ALL };
      const reviews = [];
      for await (const game of games) reviews.push(await review([game], options));
      const mistakes = reviews.flatMap((each) => each.mistakes);
      const rules = rulesFrom({ ...given, solo });
      const expected = await mistakesByBruteForce(games, words, rules, weightOf);
      expect(reviews.map(({ rated }) => rated)).toEqual(reviews.map(({ moves }) => moves));
      expect(mistakes).toHaveLength(expected.size);
      for (const { game, turn, chance, bestChance, measure } of mistakes) {
        expect(measure).toBe('win');
        expect(chance).toBeCloseTo(expected.get(`${game}/${turn}`).chance, 9);
        expect(bestChance).toBeCloseTo(expected.get(`${game}/${turn}`).bestChance, 9);
      }
      checked += mistakes.length;
    }),
    { numRuns: 40, seed: 1 },
  );
  expect(checked).toBeGreaterThan(50);
});
