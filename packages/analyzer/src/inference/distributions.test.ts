// The expected values come from SciPy.
import { expect, test } from 'vitest';
import { binomialTest, holm, normalTail, t95, tTail, wilson } from './distributions.ts';

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 6));

test("Wilson's interval", () => {
  expect(wilson(0.68, 100)).toEqual(near(0.583374, 0.763309));
  expect(wilson(0, 2)).toEqual([0, expect.closeTo(0.65762, 6)]);
  expect(wilson(1, 2)[1]).toBe(1);
});

test('the binomial test', () => {
  expect(binomialTest(68, 100)).toBeCloseTo(0.000408777, 9);
  expect(binomialTest(15, 45)).toBeCloseTo(0.0356978, 7);
  expect(binomialTest(6, 6)).toBeCloseTo(1 / 32, 12);
  expect([binomialTest(1, 1), binomialTest(50, 100), binomialTest(0, 0)]).toEqual(near(1, 1, 1));
  expect(binomialTest(5_000_100_000, 10_000_000_000)).toBeCloseTo(0.0455, 4);
});

test('a p-value keeps its digits far out, and is never 0', () => {
  expect(normalTail(3) / 2.699796063e-3).toBeCloseTo(1, 8);
  expect(normalTail(-10) / 1.523970605e-23).toBeCloseTo(1, 8);
  for (const p of [normalTail(50), tTail(100, 1e4), binomialTest(2000, 2000)]) {
    expect(p).toBeGreaterThan(0);
  }
});

test("Student's t", () => {
  expect([t95(1), t95(10), t95(1e6)]).toEqual(near(12.706205, 2.228139, 1.959966));
  expect([tTail(2, 5), tTail(0, 5)]).toEqual(near(0.101939, 1));
});

test("Holm's correction keeps the order, and never lets a larger p overtake", () => {
  expect(holm([0.04, 0.01, 0.03, 0.9])).toEqual(near(0.09, 0.04, 0.09, 0.9));
});
