// Rates and means with the deal as the unit of sampling: games that share a word are one sample.
import { type DealSink, type Ratio, tellDeals } from '../tally/deals.ts';
import { type Interval, studentInterval, wilson } from './distributions.ts';

export interface SampleMean {
  /** The amount per game. */
  readonly value: number;
  readonly amount: number;
  readonly games: number;
  readonly deals: number;
  /** The cluster variance of `value`. */
  readonly variance: number;
}

/** Sums over deals. They are whole numbers, so they carry no rounding error. */
export class DealSums implements DealSink {
  deals = 0;
  games = 0;
  amount = 0;
  #gamesSquared = 0;
  #amountSquared = 0;
  #product = 0;

  add(amount: number, games: number): void {
    if (games === 0) return;
    this.deals++;
    this.games += games;
    this.amount += amount;
    this.#gamesSquared += games * games;
    this.#amountSquared += amount * amount;
    this.#product += amount * games;
  }

  /** Sums that are held in variables grow several times as fast as those in fields. */
  addAll(amounts: Float64Array, totals: Float64Array, count: number): void {
    let deals = 0;
    let games = 0;
    let amount = 0;
    let gamesSquared = 0;
    let amountSquared = 0;
    let product = 0;
    for (let deal = 0; deal < count; deal++) {
      const own = amounts[deal];
      const total = totals[deal];
      if (total === 0) continue;
      deals++;
      games += total;
      amount += own;
      gamesSquared += total * total;
      amountSquared += own * own;
      product += own * total;
    }
    this.deals += deals;
    this.games += games;
    this.amount += amount;
    this.#gamesSquared += gamesSquared;
    this.#amountSquared += amountSquared;
    this.#product += product;
  }

  /** Needs at least one game. */
  estimate(): SampleMean {
    const { amount, games, deals } = this;
    const value = amount / games;
    const residuals =
      this.#amountSquared - 2 * value * this.#product + value * value * this.#gamesSquared;
    const isRoundingError = residuals <= 1e-13 * this.#amountSquared;
    return { value, amount, games, deals, variance: isRoundingError ? 0 : residuals / games ** 2 };
  }
}

export function estimate(ratio: Ratio): SampleMean {
  const sums = new DealSums();
  tellDeals(ratio, sums);
  return sums.estimate();
}

/** How many independent games would pin a rate down as well as these games do. */
export function effectiveGames({ value, variance, deals }: SampleMean): number {
  return variance === 0 ? deals : (value * (1 - value)) / variance;
}

export function rateInterval(rate: SampleMean): Interval {
  return wilson(rate.value, effectiveGames(rate));
}

/**
 * Deals that went nearly alike can pass for a great many games. But a rare kind of word may not have
 * come up at all, so people are shown an interval that reaches as far as such words could move the rate.
 */
export function shownRateInterval(rate: SampleMean): Interval {
  const { value, deals, games } = rate;
  const [low, high] = rateInterval(rate);
  if (games === deals) return [low, high];
  const [, unseen] = wilson(0, deals);
  return [Math.min(low, value * (1 - unseen)), Math.max(high, value + (1 - value) * unseen)];
}

/** The variance of a mean, without the bias of a small sample. Needs two deals. */
export function unbiasedVariance({ variance, deals }: SampleMean): number {
  return (variance * deals) / (deals - 1);
}

/** Student's interval for a mean that cannot be negative. One deal gives none. */
export function meanInterval(mean: SampleMean): Interval | null {
  if (mean.deals < 2) return null;
  const [low, high] = studentInterval(mean.value, unbiasedVariance(mean), mean.deals - 1);
  return [Math.max(0, low), high];
}
