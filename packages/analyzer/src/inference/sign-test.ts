// Tests whether one side leads by more than luck, from its lead in each deal.
import { type DealSink, type Ratio, tellDeals } from '../tally/deals.ts';
import { binomialTest } from './distributions.ts';
import { DealSums, type SampleMean } from './estimate.ts';

export class Leads {
  deals = 0;
  sum = 0;
  squares = 0;
  #sizes = 0;
  #uneven = 0;

  add(lead: number): void {
    this.deals++;
    this.sum += lead;
    this.squares += lead * lead;
    this.#sizes += Math.abs(lead);
    if (lead !== 0) this.#uneven++;
  }

  /**
   * The binomial test on the effective number of deals that were not level. Where all leads are of
   * one size it is exact: the plain binomial test for single games, and McNemar's for pairs.
   * So it is where all go one way.
   */
  signTest(): number {
    if (this.squares === 0) return 1;
    const isOneWay = Math.abs(this.sum) === this.#sizes;
    const effectiveDeals = isOneWay ? this.#uneven : this.#sizes ** 2 / this.squares;
    const shareAhead = (1 + this.sum / this.#sizes) / 2;
    return binomialTest(shareAhead * effectiveDeals, effectiveDeals);
  }
}

export interface ShareTest {
  readonly share: SampleMean;
  /** Wins less losses, deal by deal. */
  readonly leads: Leads;
  /** For a share of one half. */
  readonly p: number;
}

class Wins implements DealSink {
  readonly leads = new Leads();
  readonly sums = new DealSums();

  add(wins: number, games: number): void {
    if (games === 0) return;
    this.leads.add(2 * wins - games);
    this.sums.add(wins, games);
  }
}

export function testAgainstHalf(rate: Ratio): ShareTest {
  const wins = new Wins();
  tellDeals(rate, wins);
  return { share: wins.sums.estimate(), leads: wins.leads, p: wins.leads.signTest() };
}
