// Both bounds against brute force: `low` by trying every plan, and `high` by playing the real guesser.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DICTIONARY } from '../../../tests/support/engine.ts';
import { leastLoss, lossesOf, RHYMES } from '../../../tests/support/minimax.ts';
import { lengthsOf, roundedDown, roundedUp } from './boards.ts';
import { mixesOf } from './for-runs.ts';
import { Reply } from './search/reply.ts';
import { WordTable } from './search/word-table.ts';
import { Work } from './search/work.ts';
import { shippedSolution } from './shipped.ts';
import { solveLengths, summaryOf } from './solve.ts';

async function solved(words: string[], lives: number, effort?: number) {
  const [length] = lengthsOf(words);
  const [solutions] = await solveLengths([length], { lives, effort });
  return summaryOf(length, solutions);
}

const ofLength = (length: number) => DICTIONARY.filter((word) => word.length === length);

const tinyList = (most: number) =>
  fc
    .tuple(fc.constantFrom('abcd', 'abcdefg', 'abcdefghijkl'), fc.integer({ min: 1, max: 4 }))
    .chain(([letters, length]) =>
      fc.array(
        fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length }),
        {
          minLength: 1,
          maxLength: most,
          size: 'max',
        },
      ),
    )
    .map((words) => [...new Set(words)].sort());

test.each([
  [1, 13 / 14],
  [2, 10 / 14],
  [3, 5 / 14],
  [6, 0],
])('fourteen rhymes with %i lives have the value %f', async (lives, value) => {
  expect(await solved(RHYMES, lives)).toMatchObject({ low: value, high: value, exact: true });
});

test('the best reply to any weights loses what brute force does', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 22, maxLength: 22 });
  // These come before the words' own letters, which then lie past the first 32.
  const fillers = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZªµºÀÁÂÃÄ'];
  const shifted = (word: string) =>
    word.replace(/[a-f]/g, (letter) => 'абвгде'[letter.charCodeAt(0) - 97]);
  fc.assert(
    fc.property(
      tinyList(22),
      weights,
      fc.integer({ min: 1, max: 4 }),
      fc.boolean(),
      (list, shares, lives, isWide) => {
        const words = isWide ? list.map(shifted) : list;
        const table = new WordTable([...words, ...(isWide ? fillers : [])]);
        const mix = Float64Array.from(table.words, (_, at) => (at < words.length ? shares[at] : 0));
        const reply = new Reply(table, mix, Number.POSITIVE_INFINITY, new Work());
        const entries = words.map((word, at) => ({ word, share: shares[at] }));
        expect(reply.plan(table.all(), lives).next().value?.loss).toBe(leastLoss(entries, lives));
      },
    ),
    { numRuns: 150 },
  );
});

test('on tiny lists the range is exact, and both of its ends hold', async () => {
  await fc.assert(
    fc.asyncProperty(tinyList(12), fc.integer({ min: 1, max: 3 }), async (words, lives) => {
      const { low, high, exact, mix } = await solved(words, lives);
      expect(exact).toBe(true);
      expect(leastLoss(mix, lives)).toBeCloseTo(low, 10);
      // Counts would lead a guesser that heeded them away from the plans that were proven.
      const counts = words.map((_, at) => 10 ** (at % 4));
      const losses = lossesOf(words, lives, await mixesOf(words, true, { lives }), counts);
      expect(Math.max(...losses)).toBeCloseTo(high, 10);
    }),
    { numRuns: 30 },
  );
});

test('phrases are solved board by board', async () => {
  const words = [...RHYMES, 'a-to', 'b-to', 'c-to', 'd-to', 'e-to', 'f-to'].sort();
  const { length, low, high, mix } = await solved(words, 3);
  expect([length, low, high, mix.length]).toEqual([3, 1 / 2, 1 / 2, 6]);
  const losses = lossesOf(words, 3, await mixesOf(words, true, { lives: 3 }));
  expect(Math.max(...losses)).toBeCloseTo(1 / 2, 10);
});

test('a small budget gives a wider range that still holds, and the same one each time', async () => {
  const words = ofLength(3);
  const [little, more] = [await solved(words, 2, 0.005), await solved(words, 2, 0.02)];
  expect(little.exact).toBe(false);
  expect(leastLoss(little.mix, 2)).toBeCloseTo(little.low, 10);
  expect(more.low).toBeGreaterThanOrEqual(little.low);
  expect(more.high).toBeLessThan(little.high);
  expect(more.high).toBeGreaterThanOrEqual(more.low);
  expect(await solved(words, 2, 0.005)).toEqual(little);
});

test('the least effort already proves a family of rhymes', async () => {
  expect((await solved(ofLength(7), 5, 1e-9)).low).toBeGreaterThanOrEqual(3 / 8);
});

test('a shipped solution is for its own words and lives alone', () => {
  const words = ofLength(7);
  expect(shippedSolution(words, 6)?.low).toBe(1 / 4);
  expect(shippedSolution(words, 5)).toBeUndefined();
  expect(shippedSolution(words.with(0, 'aaaaaaa'), 6)).toBeUndefined();
});

test('rounding goes outwards, and leaves a round number alone', () => {
  const values = [0, 0.29, 13 / 14, 0.25 - 1e-16, 0.25 + 1e-16];
  expect(values.map((value) => roundedDown(value, 100))).toEqual([0, 0.29, 0.92, 0.24, 0.25]);
  expect(values.map((value) => roundedUp(value, 100))).toEqual([0, 0.29, 0.93, 0.25, 0.26]);
});
