// The difference between two rates or two means: in pairs where they share their deals.
import { dealPages, type Ratio } from '../tally/deals.ts';
import { type Interval, normalTail, studentInterval, tTail, Z95 } from './distributions.ts';
import {
  DealSums,
  effectiveGames,
  rateInterval,
  type SampleMean,
  unbiasedVariance,
} from './estimate.ts';
import { Leads } from './sign-test.ts';

interface Test {
  /** `null` where a single deal gives no measure of spread. */
  readonly interval: Interval | null;
  readonly p: number;
}

export interface Difference extends Test {
  /** Each side over the games that were compared. */
  readonly from: SampleMean;
  readonly to: SampleMean;
  /** `to` minus `from`. */
  readonly difference: number;
  readonly paired: boolean;
  /** Whether the two sides came out the same in every deal. */
  readonly isIdentical: boolean;
}

/** Bonett and Price's interval: Wald's, after adding one deal won outright by each side. */
function pairedRates(leads: Leads): Test {
  const deals = leads.deals + 2;
  const centre = leads.sum / deals;
  const reach = Z95 * Math.sqrt(((leads.squares + 2) / deals - centre ** 2) / deals);
  return {
    interval: [Math.max(-1, centre - reach), Math.min(1, centre + reach)],
    p: leads.signTest(),
  };
}

/** Student's interval. His test would take a few leads that happen to be alike for certainty. */
function pairedMeans(leads: Leads): Test {
  const { deals, sum, squares } = leads;
  if (deals < 2) return { interval: null, p: 1 };
  const mean = sum / deals;
  const scatter = squares - sum * mean;
  const variance = scatter <= 1e-13 * squares ? 0 : scatter / (deals - 1) / deals;
  return { interval: studentInterval(mean, variance, deals - 1), p: leads.signTest() };
}

/**
 * A t test that a few deals cannot fool by being alike. Its variance is that of the two sides, or if
 * it is more, that of all their deals as one sample, which they are if the sides are equal.
 */
function unpairedTest(from: SampleMean, to: SampleMean): number {
  const [deals, fewest] = [from.deals + to.deals, Math.min(from.deals, to.deals)];
  const difference = to.value - from.value;
  if (fewest < 2 || difference === 0) return 1;
  const spread = 1 / from.deals + 1 / to.deals;
  const within = from.variance * from.deals ** 2 + to.variance * to.deals ** 2;
  const asOne = (within * spread + difference ** 2) / (deals - 1);
  const variance = Math.max(asOne, unbiasedVariance(from) + unbiasedVariance(to));
  return tTail(difference / Math.sqrt(variance), fewest - 1);
}

/** Newcombe's interval from the two Wilson intervals. The score test must agree with the t test. */
function unpairedRates(from: SampleMean, to: SampleMean): Test {
  const difference = to.value - from.value;
  const [[fromLow, fromHigh], [toLow, toHigh]] = [from, to].map(rateInterval);
  const [fromGames, toGames] = [from, to].map(effectiveGames);
  const pooled = (from.value * fromGames + to.value * toGames) / (fromGames + toGames);
  const spread = 1 / fromGames + 1 / toGames;
  // Yates's correction, without which a handful of wins would look decisive.
  const gap = Math.abs(difference) - spread / 2;
  const scoreTest = gap <= 0 ? 1 : normalTail(gap / Math.sqrt(pooled * (1 - pooled) * spread));
  return {
    interval: [
      difference - Math.hypot(to.value - toLow, fromHigh - from.value),
      difference + Math.hypot(toHigh - to.value, from.value - fromLow),
    ],
    p: Math.max(scoreTest, unpairedTest(from, to)),
  };
}

/** Welch's interval. */
function unpairedMeans(from: SampleMean, to: SampleMean): Test {
  if (from.deals < 2 || to.deals < 2) return { interval: null, p: 1 };
  const [a, b] = [from, to].map(unbiasedVariance);
  const degrees = (a + b) ** 2 / (a ** 2 / (from.deals - 1) + b ** 2 / (to.deals - 1));
  return {
    interval: studentInterval(to.value - from.value, a + b, degrees),
    p: unpairedTest(from, to),
  };
}

export function differenceOf(kind: 'rate' | 'mean', before: Ratio, after: Ratio): Difference {
  const [fromAll, toAll, fromShared, toShared] = Array.from({ length: 4 }, () => new DealSums());
  const leads = new Leads();
  const pages = dealPages(before.amount, before.games, after.amount, after.games);
  for (const [fromAmounts, fromGames, toAmounts, toGames] of pages) {
    for (let deal = 0; deal < fromGames.length; deal++) {
      fromAll.add(fromAmounts[deal], fromGames[deal]);
      toAll.add(toAmounts[deal], toGames[deal]);
      if (fromGames[deal] === 0 || toGames[deal] === 0) continue;
      const fromValue = fromAmounts[deal] / fromGames[deal];
      const toValue = toAmounts[deal] / toGames[deal];
      fromShared.add(fromAmounts[deal], fromGames[deal]);
      toShared.add(toAmounts[deal], toGames[deal]);
      // Each shared deal weighs the same, however many games either side played on it.
      leads.add(toValue - fromValue);
    }
  }
  // Pairing leaves out the deals that only one side played, which must not be most of both.
  const paired = leads.deals > 0 && 2 * leads.deals >= Math.min(fromAll.deals, toAll.deals);
  const from = (paired ? fromShared : fromAll).estimate();
  const to = (paired ? toShared : toAll).estimate();
  const inPairs = kind === 'rate' ? pairedRates : pairedMeans;
  const apart = kind === 'rate' ? unpairedRates : unpairedMeans;
  return {
    from,
    to,
    difference: paired ? leads.sum / leads.deals : to.value - from.value,
    ...(paired ? inPairs(leads) : apart(from, to)),
    paired,
    isIdentical: paired && leads.squares === 0,
  };
}
