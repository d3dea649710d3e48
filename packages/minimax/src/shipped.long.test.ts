// Proves the shipped bounds again, and works out two of them afresh.
import { expect, test } from 'vitest';
import { DICTIONARY } from '../../../tests/support/engine.ts';
import { lengthsOf } from './boards.ts';
import { forksOf } from './for-runs.ts';
import { Reply } from './search/reply.ts';
import { searchBoard } from './search/search.ts';
import { sumOf } from './search/shares.ts';
import { WordTable } from './search/word-table.ts';
import { Work } from './search/work.ts';
import { shippedPlans, shippedSolution } from './shipped.ts';

const LIVES = 6;
const BOARDS = lengthsOf(DICTIONARY).map(({ length, boards }) => [length, boards[0]] as const);

/** From an independent program. Longer words have the value 0. */
const KNOWN_RANGES = {
  3: [0.492, 0.574],
  4: [0.401, 0.517],
  5: [0.279, 0.311],
  6: [0.25, 0.25],
  7: [0.25, 0.25],
};

const filledBy = (word: string, letter: string) =>
  [...word].flatMap((each, at) => (each === letter ? at : [])).join();

/** How often the plans lose each word, worked out on plain strings. */
function lossesUnder(plans: ReturnType<typeof forksOf>, words: readonly string[]) {
  const known = new Map<string, Map<string, number>>();
  function commonest(fitting: readonly string[], guessed: string) {
    const open = [...'abcdefghijklmnopqrstuvwxyz'].filter((letter) => !guessed.includes(letter));
    const counts = open.map((letter) => fitting.filter((word) => word.includes(letter)).length);
    return [{ letter: open[counts.indexOf(Math.max(...counts))], weight: 1, next: {} }];
  }
  function lossesAt(
    fork: number | undefined,
    fitting: readonly string[],
    lives: number,
    guessed: string,
  ) {
    const key = `${fork} ${lives} ${fitting}`;
    const losses = known.get(key) ?? new Map(lives === 0 ? fitting.map((word) => [word, 1]) : []);
    if (known.has(key) || lives === 0 || fitting.length === 1) return losses;
    const steps = plans[fork ?? -1] ?? commonest(fitting, guessed);
    const total = sumOf(steps.map(({ weight }) => weight));
    for (const { letter, weight, next } of steps) {
      const answers = fitting.map((word) => filledBy(word, letter));
      for (const answer of new Set(answers)) {
        const family = fitting.filter((_, at) => answers[at] === answer);
        const left = answer === '' ? lives - 1 : lives;
        for (const [word, loss] of lossesAt(next[answer], family, left, guessed + letter)) {
          losses.set(word, (losses.get(word) ?? 0) + (loss * weight) / total);
        }
      }
    }
    known.set(key, losses);
    return losses;
  }
  return lossesAt(0, words, LIVES, '');
}

test.each(BOARDS)('the shipped range for %i letters holds', async (length, words) => {
  const { low, high, mix } = shippedSolution(words, LIVES);
  const [least, most] = KNOWN_RANGES[length] ?? [0, 0];
  expect(low).toBeGreaterThanOrEqual(least);
  expect(high).toBeLessThanOrEqual(most + 1e-9);
  expect(high - low).toBeLessThan(0.0001);

  const table = new WordTable(words);
  const weights = Float64Array.from(words, (word) => (Object.hasOwn(mix, word) ? mix[word] : 0));
  const steps = new Reply(table, weights, Number.POSITIVE_INFINITY, new Work()).plan(
    table.all(),
    LIVES,
  );
  let step = steps.next();
  while (!step.done) step = steps.next();
  expect(step.value.loss / sumOf(Object.values(mix))).toBe(low);

  const losses = lossesUnder(forksOf(words, LIVES, await shippedPlans(words, LIVES)), words);
  expect(Math.max(0, ...losses.values())).toBeCloseTo(high, 12);
});

test.each([6, 7])('the usual effort finds that %i letters are worth a quarter', async (length) => {
  const words = DICTIONARY.filter((word) => word.length === length);
  const found = [];
  for await (const solution of searchBoard(words, LIVES, { effort: 1 })) found.push(solution);
  expect(found.at(-1).low).toBe(1 / 4);
  expect(found.at(-1).high).toBeCloseTo(1 / 4, 9);
});
