// Deals common words more often than rare ones.

import { firstWhere } from '../bisect.ts';
import { type Chooser, type ChooserSetting, type ChooserStrategy, picking } from '../chooser.ts';
import { uniform } from './uniform.ts';

/** Deals each word in proportion to its weight, with repeats. */
export function weightedDeals(
  { dictionary, draws }: ChooserSetting,
  weights: Float64Array,
): Chooser {
  let total = 0;
  const totals = weights.map((weight) => {
    total += weight;
    return total;
  });
  return picking(dictionary, (index) => {
    const target = draws.at(index) * total;
    return firstWhere(0, totals.length - 1, (word) => totals[word] > target);
  });
}

export const weighted: ChooserStrategy = {
  name: 'weighted',
  description: "Random, in proportion to the list's counts (see --weighted).",
  traits: { favours: 'common', cheats: false },
  create(setting) {
    const { weights } = setting.dictionary;
    return weights ? weightedDeals(setting, weights) : uniform.create(setting, {});
  },
};
