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

  /** Wins less losses, in each deal that has games. As in `DealSums`, the sums are held in variables. */
  addAll(wins: Float64Array, games: Float64Array, count: number): void {
    let deals = 0;
    let sum = 0;
    let squares = 0;
    let sizes = 0;
    let uneven = 0;
    for (let deal = 0; deal < count; deal++) {
      if (games[deal] === 0) continue;
      const lead = 2 * wins[deal] - games[deal];
      deals++;
      sum += lead;
      squares += lead * lead;
      sizes += Math.abs(lead);
      if (lead !== 0) uneven++;
    }
    this.deals += deals;
    this.sum += sum;
    this.squares += squares;
    this.#sizes += sizes;
    this.#uneven += uneven;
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

  addAll(wins: Float64Array, games: Float64Array, deals: number): void {
    this.sums.addAll(wins, games, deals);
    this.leads.addAll(wins, games, deals);
  }
}

export function testAgainstHalf(rate: Ratio): ShareTest {
  const wins = new Wins();
  tellDeals(rate, wins);
  return { share: wins.sums.estimate(), leads: wins.leads, p: wins.leads.signTest() };
}
