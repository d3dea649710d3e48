// Reads the tallies back deal by deal, for the statistics that take the deal as their unit.
import { type Counts, entryOf, PAGE_SIZE } from './counts.ts';
import type { Matchup, Seat } from './matchup.ts';

export interface Term {
  readonly dealing: string;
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

export function quantity({ dealing }: Matchup, ...counts: readonly Counts[]): Quantity {
  return counts.map((each) => ({ dealing, counts: each, weight: 1 }));
}

export function scaled(terms: Quantity, factor: number): Quantity {
  return terms.map((term) => ({ ...term, weight: term.weight * factor }));
}

/** The games that a guesser won. */
export function decidedGames(matchup: Matchup): Quantity {
  return quantity(matchup, ...matchup.seats.map((seat) => seat.winsByDeal));
}

function allGames(places: readonly Place[]): Quantity {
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

/** For solo games. */
export function missesPerGame(places: readonly Place[]): Ratio {
  return {
    amount: places.flatMap(({ matchup }) => quantity(matchup, matchup.missesByDeal)),
    games: allGames(places),
  };
}

function addUp(terms: Quantity, pageNumber: number, totals: Float64Array): void {
  totals.fill(0);
  for (const { counts, weight } of terms) {
    const page = counts.pages.get(pageNumber);
    if (page === undefined) continue;
    for (let offset = 0; offset < page.length; offset++) totals[offset] += weight * page[offset];
  }
}

/**
 * Goes through the deals in order, a page at a time, giving each quantity's amount in each deal.
 * A page may include deals that nobody played. Its arrays are reused for the next page.
 */
export function* dealPages(...quantities: readonly Quantity[]): Generator<readonly Float64Array[]> {
  const byDealing = new Map<string, Term[][]>();
  for (const [index, terms] of quantities.entries()) {
    for (const term of terms) {
      entryOf(byDealing, term.dealing, () => quantities.map((): Term[] => []))[index].push(term);
    }
  }
  const totals = quantities.map(() => new Float64Array(PAGE_SIZE));
  for (const parts of byDealing.values()) {
    const pageNumbers = new Set(parts.flat().flatMap(({ counts }) => [...counts.pages.keys()]));
    for (const pageNumber of [...pageNumbers].sort((a, b) => a - b)) {
      for (const [index, terms] of parts.entries()) addUp(terms, pageNumber, totals[index]);
      yield totals;
    }
  }
}
