// Reads the tallies back deal by deal, for the statistics that take the deal as their unit.
import { type Counts, entryOf } from './counts.ts';
import { DealIndex } from './deal-index.ts';
import { type Dealing, groupDealings } from './dealing.ts';
import type { Matchup } from './matchup.ts';
import type { Seat } from './seat.ts';

const PAGE_SIZE = 4096;

export interface Term {
  readonly matchup: Matchup;
  readonly counts: Counts;
  readonly weight: number;
}

/** Something that each deal has an amount of: a weighted sum of its counts. */
export type Quantity = readonly Term[];

/** An amount per game, such as wins or misses. */
export interface Ratio {
  readonly amount: Quantity;
  readonly games: Quantity;
}

/** A strategy's place in a matchup. A strategy that plays itself holds two. */
export interface Place {
  readonly matchup: Matchup;
  readonly seat: Seat;
  /** Missing in solo. */
  readonly rival: Seat | undefined;
}

export function placesOf(matchups: readonly Matchup[]): Place[] {
  return matchups.flatMap((matchup) =>
    matchup.seats.map((seat, index) => ({ matchup, seat, rival: matchup.seats[1 - index] })),
  );
}

export function quantity(matchup: Matchup, ...counts: readonly Counts[]): Quantity {
  return counts.map((each) => ({ matchup, counts: each, weight: 1 }));
}

export function scaled(terms: Quantity, factor: number): Quantity {
  return terms.map(({ matchup, counts, weight }) => ({ matchup, counts, weight: weight * factor }));
}

/** The games that a guesser won. */
export function decidedGames(matchup: Matchup): Quantity {
  return quantity(matchup, ...matchup.seats.map((seat) => seat.winsByDeal));
}

function allGames(places: readonly Pick<Place, 'matchup'>[]): Quantity {
  return places.flatMap(({ matchup }) => [
    ...decidedGames(matchup),
    ...quantity(matchup, matchup.chooserWinsByDeal),
  ]);
}

export function winsPerGame(places: readonly Place[]): Ratio {
  return {
    amount: places.flatMap(({ matchup, seat }) => quantity(matchup, seat.winsByDeal)),
    games: allGames(places),
  };
}

export function winsPerDecidedGame(places: readonly Place[]): Ratio {
  return { ...winsPerGame(places), games: places.flatMap(({ matchup }) => decidedGames(matchup)) };
}

export function chooserWinsPerGame(matchups: readonly Matchup[]): Ratio {
  return {
    amount: matchups.flatMap((matchup) => quantity(matchup, matchup.chooserWinsByDeal)),
    games: allGames(matchups.map((matchup) => ({ matchup }))),
  };
}

function perGamePlayedOut(places: readonly Place[], key: 'missesByDeal' | 'guessesByDeal'): Ratio {
  const forfeits = places.flatMap(({ matchup }) => quantity(matchup, matchup.forfeitsByDeal));
  return {
    amount: places.flatMap(({ matchup }) => quantity(matchup, matchup[key])),
    games: [...allGames(places), ...scaled(forfeits, -1)],
  };
}

/** For solo games. Forfeits are left out. */
export function missesPerGame(places: readonly Place[]): Ratio {
  return perGamePlayedOut(places, 'missesByDeal');
}

/** For solo games. Forfeits are left out. */
export function guessesPerGame(places: readonly Place[]): Ratio {
  return perGamePlayedOut(places, 'guessesByDeal');
}

/** Whether the two have the same seed, word list and chooser, and yet were dealt other words. */
export function dealtOtherWords({ dealing: a }: Matchup, { dealing: b }: Matchup): boolean {
  return a !== b && a.key === b.key && !a.likenessTo(b).isSame;
}

/** For each quantity, its amounts in some deals. */
export type DealPage = readonly Float64Array[] & { wordAt(offset: number): string };

/** The terms of one matchup, each with the number of its quantity. */
type Terms = (readonly [Term, number])[];

/** Adds the counts of one matchup into one page after another. */
class PageFiller {
  readonly #index: DealIndex;
  readonly #places: readonly number[];
  readonly #terms: Terms;
  #stretch = 0;

  constructor(index: DealIndex, whole: DealIndex, terms: Terms) {
    this.#index = index;
    this.#places = index.placesIn(whole);
    this.#terms = terms;
  }

  /** The page holds the slots of the whole index from `start` up to `end`. */
  fill(page: readonly Float64Array[], start: number, end: number): void {
    const places = this.#places;
    const index = this.#index;
    const first = this.#stretch;
    let last = first;
    while (last < places.length && places[last] < end) last++;
    // The last of them may go on into the next page.
    this.#stretch = Math.max(first, last - 1);
    for (const [{ counts, weight }, number] of this.#terms) {
      const { values } = counts;
      const totals = page[number];
      for (let stretch = first; stretch < last && values.length > 0; stretch++) {
        const place = places[stretch];
        const shift = index.slots[stretch] - place;
        const stop = Math.min(end, place + index.lengthOf(stretch), values.length - shift);
        for (let slot = Math.max(start, place); slot < stop; slot++) {
          totals[slot - start] += weight * values[slot + shift];
        }
      }
    }
  }
}

function termsByDealing(quantities: readonly Quantity[]): Map<Dealing, Map<Matchup, Terms>> {
  const sorted = new Map<Dealing, Map<Matchup, Terms>>();
  for (const [number, terms] of quantities.entries()) {
    for (const term of terms) {
      const byMatchup = entryOf(sorted, term.matchup.dealing, () => new Map<Matchup, Terms>());
      entryOf(byMatchup, term.matchup, (): Terms => []).push([term, number]);
    }
  }
  return sorted;
}

/**
 * Goes through the deals in order, a page at a time, giving each quantity's amount in each deal.
 * Games of different runs share a deal only if they were dealt the same words.
 * The arrays of a page are reused for the next.
 */
export function* dealPages(...quantities: readonly Quantity[]): Generator<DealPage> {
  const terms = termsByDealing(quantities);
  for (const dealings of groupDealings([...terms.keys()])) {
    const matchups = dealings.flatMap((dealing) => [...(terms.get(dealing) ?? [])]);
    const whole = DealIndex.union(matchups.map(([matchup]) => matchup.sortDeals()));
    const fillers = matchups.map(([{ index }, own]) => new PageFiller(index, whole, own));
    let totals: Float64Array[] = [];
    for (let start = 0; start < whole.size; start += PAGE_SIZE) {
      const size = Math.min(PAGE_SIZE, whole.size - start);
      totals =
        totals[0]?.length === size
          ? totals.map((each) => each.fill(0))
          : quantities.map(() => new Float64Array(size));
      for (const filler of fillers) filler.fill(totals, start, start + size);
      const wordAt = (offset: number): string => {
        const deal = whole.dealAt(start + offset);
        return dealings.find((dealing) => dealing.wordOf(deal))?.wordOf(deal)?.word ?? '';
      };
      yield Object.assign(totals, { wordAt });
    }
  }
}
