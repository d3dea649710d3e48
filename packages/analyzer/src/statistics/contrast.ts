// One strategy's wins, misses or guesses set against another's, or against its own in another run.
import { agreeingInterval } from '../inference/agreement.ts';
import { type Difference, differenceOf } from '../inference/difference.ts';
import type { Interval } from '../inference/distributions.ts';
import { type GamesNeeded, gamesNeeded, rulesOut, standardErrorOf } from '../inference/power.ts';
import {
  guessesPerGame,
  missesPerGame,
  type Place,
  type Ratio,
  winsPerGame,
} from '../tally/deals.ts';

export type Metric = 'winRate' | 'meanMisses' | 'meanGuesses';

export const RATIOS: Readonly<Record<Metric, (places: readonly Place[]) => Ratio>> = {
  winRate: winsPerGame,
  meanMisses: missesPerGame,
  meanGuesses: guessesPerGame,
};

/** The least gap that matters. Sides that are known to be closer than this are level. */
export const LEAST_GAP: Readonly<Record<Metric, number>> = {
  winRate: 0.01,
  meanMisses: 0.05,
  meanGuesses: 0.05,
};

export interface Contrast extends Difference {
  readonly metric: Metric;
}

export function contrast(metric: Metric, from: readonly Place[], to: readonly Place[]): Contrast {
  const kind = metric === 'winRate' ? 'rate' : 'mean';
  return { metric, ...differenceOf(kind, RATIOS[metric](from), RATIOS[metric](to)) };
}

/** Whether a change is for the better: more wins, or fewer misses or guesses. */
export function isGain({ metric, difference }: Pick<Contrast, 'metric' | 'difference'>): boolean {
  return metric === 'winRate' ? difference > 0 : difference < 0;
}

/** The interval to show beside a verdict that goes by `p`. */
export function shownIntervalOf({ difference, interval }: Contrast, p: number): Interval | null {
  return interval && agreeingInterval({ value: difference, interval, p }, 0);
}

/** An interval of no width comes from games that were all alike, and rules nothing out. */
export function isLevel(metric: Metric, interval: Interval | null): interval is Interval {
  return interval !== null && interval[0] < interval[1] && rulesOut(interval, LEAST_GAP[metric]);
}

/** How many games on each side would settle it, where more games could. */
export function gamesToSettle(result: Contrast, comparisons: number): GamesNeeded | null {
  const { metric, from, to, difference, interval, isIdentical } = result;
  if (interval === null || interval[0] === interval[1]) return null;
  if (isIdentical || isLevel(metric, interval)) return null;
  // Two runs of unequal size say as much as two of their harmonic mean.
  const games = 2 / (1 / from.games + 1 / to.games);
  const standardError = standardErrorOf(interval);
  return gamesNeeded({ games, gap: difference, standardError }, LEAST_GAP[metric], comparisons);
}
