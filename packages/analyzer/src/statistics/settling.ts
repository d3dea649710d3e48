// How each strategy's win rate settles as the games accumulate, in the order of the deals.
import type { Interval } from '../inference/distributions.ts';
import { DealSums, shownRateInterval } from '../inference/estimate.ts';
import { dealPages, type Place, winsPerGame } from '../tally/deals.ts';

/** However many games there are, which keeps the report's size fixed. */
const POINTS = 40;
/** Before this many deals, an interval spans nearly everything. */
const FIRST_POINT_DEALS = 10;

export interface SettlingPoint {
  readonly strategy: string;
  readonly games: number;
  readonly winRate: number;
  readonly interval: Interval;
}

/** Points evenly spaced on a logarithmic scale of games, the last of them the final figure. */
export function settlingOf(strategy: string, places: readonly Place[]): SettlingPoint[] {
  const total = places.reduce((games, { matchup }) => games + matchup.games, 0);
  const ratio = winsPerGame(places);

  const sums = new DealSums();
  const points: SettlingPoint[] = [];
  let next = 0;
  for (const [wins, games] of dealPages(ratio.amount, ratio.games)) {
    for (let deal = 0; deal < games.length; deal++) {
      sums.add(wins[deal], games[deal]);
      if (games[deal] === 0 || sums.deals < FIRST_POINT_DEALS || sums.games < next) continue;
      const rate = sums.estimate();
      points.push({
        strategy,
        games: rate.games,
        winRate: rate.value,
        interval: shownRateInterval(rate),
      });
      next = Math.min(total, sums.games * (total / points[0].games) ** (1 / POINTS));
    }
  }
  return points;
}
