// Shares as whole numbers, so that a proof adds them up with no rounding.

/** Shares that are not simple fractions are rounded to one part in this many. */
export const FINEST = 1e11;

const LARGEST_DENOMINATOR = 1e6;

/** How far the LP solver's rounding may move a share. */
const NOISE = 1e-10;

export function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

/** Whole numbers that add up to `total`, in proportion to the weights. */
export function apportion(total: number, weights: ArrayLike<number>): Float64Array {
  const parts = Float64Array.from(weights);
  const sum = sumOf(parts);
  let passed = 0;
  let given = 0;
  for (let at = 0; at < parts.length; at++) {
    passed += parts[at];
    parts[at] = Math.round(total * (passed / sum)) - given;
    given += parts[at];
  }
  return parts;
}

/** The smallest whole numbers in the proportions of the weights: 0.25 and 0.75 give 1 and 3. */
export function simplest(weights: Float64Array): Float64Array {
  const sum = sumOf(weights);
  const shares = weights.filter((weight) => weight > NOISE * sum).map((weight) => weight / sum);
  const isWhole = (parts: number, total: number): boolean =>
    Math.abs(parts - Math.round(parts)) <= NOISE * total;
  for (let total = 1; total <= LARGEST_DENOMINATOR; total++) {
    let at = 0;
    while (at < shares.length && isWhole(shares[at] * total, total)) at++;
    if (at === shares.length) return apportion(total, weights);
  }
  return apportion(FINEST, weights);
}
