// Searches add and subtract weights and test them for ties, which only whole numbers do exactly.

/**
 * The weights, scaled by a power of two to a total of about 2 ** `bits`, and rounded. Whole numbers
 * with a smaller total keep their ratios. None is below 1, so that no word is given up for nothing.
 */
export function wholeWeights(weights: ArrayLike<number>, bits: number): Float64Array {
  const given = Float64Array.from(weights);
  const total = given.reduce((sum, weight) => sum + weight, 0);
  const unit = total > 0 ? 2 ** Math.ceil(Math.log2(total)) : 1;
  return given.map((weight) => Math.max(1, Math.round((weight / unit) * 2 ** bits)));
}
