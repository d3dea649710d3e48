// The difference between two rates or two means: in pairs where they share their deals.
import { dealPages, type Ratio } from '../tally/deals.ts';
import { type Interval, normalTail, t95, tTail, Z95 } from './distributions.ts';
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

/** Newcombe's interval from the two Wilson intervals, and the score test. */
function unpairedRates(from: SampleMean, to: SampleMean): Test {
  const difference = to.value - from.value;
  const [[fromLow, fromHigh], [toLow, toHigh]] = [from, to].map(rateInterval);
  const [fromGames, toGames] = [from, to].map(effectiveGames);
  const pooled = (from.value * fromGames + to.value * toGames) / (fromGames + toGames);
  const spread = 1 / fromGames + 1 / toGames;
  // Yates's correction, without which a handful of games would look decisive.
  const gap = Math.abs(difference) - spread / 2;
  return {
    interval: [
      difference - Math.hypot(to.value - toLow, fromHigh - from.value),
      difference + Math.hypot(toHigh - to.value, from.value - fromLow),
    ],
    p: gap <= 0 ? 1 : normalTail(gap / Math.sqrt(pooled * (1 - pooled) * spread)),
  };
}

function student(difference: number, variance: number, degrees: number): Test {
  const error = Math.sqrt(variance);
  const reach = t95(degrees) * error;
  return {
    interval: [difference - reach, difference + reach],
    p: tTail(difference / error, degrees),
  };
}

function pairedMeans(leads: Leads): Test {
  const { deals, sum, squares } = leads;
  if (deals < 2) return { interval: null, p: 1 };
  const mean = sum / deals;
  const scatter = squares - sum * mean;
  // With the same lead in every deal, t would be infinite however few the deals.
  if (scatter <= 1e-13 * squares) return { interval: [mean, mean], p: leads.signTest() };
  return student(mean, scatter / (deals - 1) / deals, deals - 1);
}

/** Welch's test. */
function unpairedMeans(from: SampleMean, to: SampleMean): Test {
  if (from.deals < 2 || to.deals < 2) return { interval: null, p: 1 };
  const difference = to.value - from.value;
  const [a, b] = [from, to].map(unbiasedVariance);
  if (a + b === 0) {
    const p = difference === 0 ? 1 : 0.5 ** (Math.min(from.deals, to.deals) - 1);
    return { interval: [difference, difference], p };
  }
  const degrees = (a + b) ** 2 / (a ** 2 / (from.deals - 1) + b ** 2 / (to.deals - 1));
  return student(difference, a + b, degrees);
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
