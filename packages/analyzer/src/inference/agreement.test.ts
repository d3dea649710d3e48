import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agreeingInterval } from './agreement.ts';
import { wilson } from './distributions.ts';

test('four wins in four games could be luck, and the interval then says so', () => {
  const interval = wilson(1, 4);
  expect(interval[0]).toBeGreaterThan(0.5);
  // The normal score of p = 0.125 is 1.534121.
  expect(agreeingInterval({ value: 1, interval, p: 0.125 }, 0.5)).toEqual([
    expect.closeTo(1 - (0.5 * 1.959964) / 1.534121, 4),
    1,
  ]);
});

test('the interval leaves out "no gap" exactly when the test does, and holds the estimate', () => {
  const thousandths = (min: number, max: number) => fc.integer({ min, max }).map((n) => n / 1000);
  const value = thousandths(-999, 999).filter((gap) => gap !== 0);
  fc.assert(
    fc.property(value, thousandths(1, 999), thousandths(0, 1000), (value, reach, p) => {
      const [low, high] = agreeingInterval(
        { value, interval: [value - reach, value + reach], p },
        0,
      );
      expect(low > 0 || high < 0).toBe(p < 0.05);
      expect(low <= value && value <= high).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
