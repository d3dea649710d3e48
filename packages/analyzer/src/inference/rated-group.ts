// Strategies that games link: their ratings on the Elo scale, and whether one leads another.
import { BradleyTerry, type Estimates } from './bradley-terry.ts';
import { type Interval, studentInterval, tTail } from './distributions.ts';
import { groupsIn, type Meeting } from './meetings.ts';

const ELO_PER_LOG_ODDS = 400 / Math.LN10;

/** However many games are played on fewer words than this, all may suit one strategy by luck. */
export const LEAST_DEALS = 5;

/** With this many, the test of a lead that has one size in every deal is close to the exact one. */
const IMAGINED_DEALS = 4;

export interface Elo {
  readonly elo: number;
  readonly interval: Interval;
}

interface Gap {
  readonly size: number;
  readonly variance: number;
  readonly deals: number;
}

/** The variance of the gap without the bias of a small sample, and its degrees of freedom. */
function unbiased({ variance, deals }: Gap): [number, number] {
  const degrees = Math.max(1, deals - 1);
  return [(variance * deals) / degrees, degrees];
}

function eloOf(gap: Gap): Elo {
  const [low, high] = studentInterval(gap.size, ...unbiased(gap));
  return {
    elo: ELO_PER_LOG_ODDS * gap.size,
    interval: [ELO_PER_LOG_ODDS * low, ELO_PER_LOG_ODDS * high],
  };
}

export class RatedGroup {
  readonly names: readonly string[];
  /** Whether half a win each way was added to every meeting, to keep the ratings finite. */
  readonly isPadded: boolean;
  readonly #deals: readonly number[];
  readonly #strengths: Estimates;
  readonly #winRates: Estimates;
  /** The mean square of the gap in one deal, between the win rates of any two strategies. */
  readonly #spread: number = 0;

  constructor(
    names: readonly string[],
    meetings: readonly Meeting[],
    dealsOf: (name: string) => number,
  ) {
    const fit = new BradleyTerry(names, meetings);
    this.names = names;
    this.isPadded = fit.isPadded;
    this.#deals = names.map(dealsOf);
    this.#strengths = fit.strengths;
    this.#winRates = fit.winRates();
    const pairs = (names.length * (names.length - 1)) / 2;
    for (let i = 0; i < names.length; i++) {
      for (let j = 0; j < i; j++) {
        const { size, variance, deals } = this.#gapAt(this.#winRates, i, j);
        this.#spread += (size * size + deals * variance) / pairs;
      }
    }
  }

  /** The ratings average 0. */
  ratingOf(name: string): Elo {
    const i = this.names.indexOf(name);
    const { values, covariance } = this.#strengths;
    return eloOf({ size: values[i], variance: covariance[i][i], deals: this.#deals[i] });
  }

  /** By how much one is rated above another. */
  lead(name: string, other: string): Elo {
    return eloOf(this.#gap(this.#strengths, name, other));
  }

  /** The standard error of that lead. */
  errorOfLead(name: string, other: string): number {
    const [variance] = unbiased(this.#gap(this.#strengths, name, other));
    return ELO_PER_LOG_ODDS * Math.sqrt(variance);
  }

  /**
   * The p-value of a t test on the deals. Among many pairs, some have a few deals that happen to be
   * alike. So deals are added in which the two differ as much as any two of the group do.
   */
  testLead(name: string, other: string): number {
    const gap = this.#gap(this.#winRates, name, other);
    if (gap.deals < LEAST_DEALS) return 1;
    const imagined = (IMAGINED_DEALS * this.#spread) / gap.deals ** 2;
    const [variance, degrees] = unbiased({ ...gap, variance: gap.variance + imagined });
    return tTail(gap.size / Math.sqrt(variance), degrees);
  }

  #gap(estimates: Estimates, name: string, other: string): Gap {
    return this.#gapAt(estimates, this.names.indexOf(name), this.names.indexOf(other));
  }

  #gapAt({ values, covariance }: Estimates, i: number, j: number): Gap {
    return {
      size: values[i] - values[j],
      variance: covariance[i][i] + covariance[j][j] - 2 * covariance[i][j],
      deals: Math.min(this.#deals[i], this.#deals[j]),
    };
  }
}

/** Rates each group of strategies that games link, the largest group first. */
export function rate(
  meetings: readonly Meeting[],
  dealsOf: (name: string) => number,
): RatedGroup[] {
  return groupsIn(meetings).map((group) => {
    const own = meetings.filter(({ a }) => group.has(a));
    return new RatedGroup([...group].sort(), own, dealsOf);
  });
}
