// The probability distributions behind the intervals and tests.
import { bisect, errorFunction, gammaln } from 'simple-statistics';

export type Interval = readonly [number, number];

/** The level of every test, and one minus the level of every interval. */
export const ALPHA = 0.05;

/** The normal quantile for a 95% interval. */
export const Z95 = 1.959963984540054;

/** The continued fraction of the incomplete beta function, by Lentz's method. */
function betaFraction(x: number, a: number, b: number): number {
  const nonZero = (value: number): number => (Math.abs(value) < 1e-300 ? 1e-300 : value);
  let c = 1;
  let d = 1 / nonZero(1 - ((a + b) * x) / (a + 1));
  let fraction = d;
  for (let step = 2; step < 1e7; step++) {
    const m = step >> 1;
    const rise = step % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m);
    const term = (rise * x) / ((a + step - 1) * (a + step));
    d = 1 / nonZero(1 + term * d);
    c = nonZero(1 + term / c);
    fraction *= c * d;
    if (step % 2 === 1 && Math.abs(c * d - 1) < 1e-14) break;
  }
  return fraction;
}

/** The regularised incomplete beta function, from which the binomial and t tails both follow. */
function incompleteBeta(x: number, a: number, b: number): number {
  if (x <= 0) return 0;
  if (x >= 1) return 1;
  const logBeta = gammaln(a) + gammaln(b) - gammaln(a + b);
  const front = Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta);
  return x < (a + 1) / (a + b + 2)
    ? (front * betaFraction(x, a, b)) / a
    : 1 - (front * betaFraction(1 - x, b, a)) / b;
}

/** No result is impossible by luck, so a p-value too small for a number to hold is the least that is. */
function asChance(p: number): number {
  return Math.min(1, Math.max(Number.MIN_VALUE, p));
}

/** The exact two-sided binomial test against one half. The counts need not be whole. */
export function binomialTest(successes: number, trials: number): number {
  if (trials <= 0) return 1;
  const larger = Math.max(successes, trials - successes);
  return asChance(2 * incompleteBeta(0.5, larger, trials - larger + 1));
}

/** The two-sided p-value of a normal score. */
export function normalTail(z: number): number {
  const size = Math.abs(z);
  if (size < 3) return 1 - errorFunction(size / Math.SQRT2);
  // Far out, taking the error function from 1 leaves nothing. This is Laplace's continued fraction.
  let fraction = size;
  for (let depth = 60; depth > 0; depth--) fraction = size + depth / fraction;
  return asChance((Math.sqrt(2 / Math.PI) * Math.exp(-(size * size) / 2)) / fraction);
}

/** The two-sided p-value of Student's t. */
export function tTail(t: number, degrees: number): number {
  return asChance(incompleteBeta(degrees / (degrees + t * t), degrees / 2, 0.5));
}

/** Student's quantile for a 95% interval, for one degree of freedom or more. */
export function t95(degrees: number): number {
  return bisect((t: number) => tTail(t, degrees) - ALPHA, 1.9, 13, 100, 1e-10);
}

export function studentInterval(value: number, variance: number, degrees: number): Interval {
  const reach = variance === 0 ? 0 : t95(degrees) * Math.sqrt(variance);
  return [value - reach, value + reach];
}

/** Wilson's 95% interval for a rate seen in so many independent games. */
export function wilson(rate: number, games: number): Interval {
  const weight = (Z95 * Z95) / games;
  const centre = (rate + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * rate * (1 - rate) + (weight * weight) / 4) / (1 + weight);
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach];
}

/** Holm's correction of p-values for their number, in the order given. */
export function holm(values: readonly number[]): number[] {
  const adjusted = [...values];
  const ascending = [...values.keys()].sort((a, b) => values[a] - values[b]);
  let floor = 0;
  for (const [rank, index] of ascending.entries()) {
    floor = Math.max(floor, Math.min(1, (values.length - rank) * values[index]));
    adjusted[index] = floor;
  }
  return adjusted;
}
