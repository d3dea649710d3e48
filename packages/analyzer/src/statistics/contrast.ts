// One strategy's win rate or misses set against another's, or against its own in another run.
import { type Difference, differenceOf } from '../inference/difference.ts';
import { Z95 } from '../inference/distributions.ts';
import { type GamesNeeded, gamesNeeded } from '../inference/power.ts';
import { missesPerGame, type Place, winsPerGame } from '../tally/deals.ts';

export type Metric = 'winRate' | 'meanMisses';

/** The least gap worth planning a run for: a percentage point, or a twentieth of a miss. */
export const LEAST_GAP: Readonly<Record<Metric, number>> = { winRate: 0.01, meanMisses: 0.05 };

export interface Contrast extends Difference {
  readonly metric: Metric;
}

export function contrast(metric: Metric, from: readonly Place[], to: readonly Place[]): Contrast {
  return metric === 'winRate'
    ? { metric, ...differenceOf('rate', winsPerGame(from), winsPerGame(to)) }
    : { metric, ...differenceOf('mean', missesPerGame(from), missesPerGame(to)) };
}

/** Whether `to` did better than `from`: more wins, or fewer misses. */
export function isGain({ metric, difference }: Contrast): boolean {
  return metric === 'winRate' ? difference > 0 : difference < 0;
}

/** How many games on each side would settle it, where there is a spread to judge that by. */
export function gamesToSettle(
  { metric, from, to, difference, interval }: Contrast,
  comparisons: number,
): GamesNeeded | null {
  if (interval === null || interval[0] === interval[1]) return null;
  // Two runs of unequal size say as much as two of their harmonic mean.
  const games = 2 / (1 / from.games + 1 / to.games);
  const standardError = (interval[1] - interval[0]) / (2 * Z95);
  return gamesNeeded({ games, gap: difference, standardError }, LEAST_GAP[metric], comparisons);
}
