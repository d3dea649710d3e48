// Reads the tallies back deal by deal, for the statistics that take the deal as their unit.
import type { Counts } from './counts.ts';
import { dealPages, type Quantity, type Term } from './deal-pages.ts';
import type { Matchup, Seat } from './matchup.ts';

export { type DealPage, dealPages, type Quantity, type Term } from './deal-pages.ts';

/** An amount per game, such as wins or misses. */
export interface Ratio {
  readonly amount: Quantity;
  readonly games: Quantity;
}

/** For one matchup with no more games than this, setting up a page would cost more than filling it. */
const FEW_GAMES = 128;
const few = { amounts: new Float64Array(FEW_GAMES), games: new Float64Array(FEW_GAMES) };

export interface DealSink {
  /** The amounts and games of the first `deals` deals. Both may be 0. */
  addAll(amounts: Float64Array, games: Float64Array, deals: number): void;
}

function amountIn(slot: number, terms: Quantity): number {
  let amount = 0;
  for (let term = 0; term < terms.length; term++) {
    amount += terms[term].weight * terms[term].counts.at(slot);
  }
  return amount;
}

/** Hands the sink each deal's amount and games. */
export function tellDeals({ amount, games }: Ratio, sink: DealSink): void {
  const matchup = games.at(0)?.matchup;
  const isOwn = (term: Term): boolean => term.matchup === matchup;
  if (matchup && matchup.games <= FEW_GAMES && games.every(isOwn) && amount.every(isOwn)) {
    const { size } = matchup.sortDeals();
    for (let slot = 0; slot < size; slot++) {
      few.amounts[slot] = amountIn(slot, amount);
      few.games[slot] = amountIn(slot, games);
    }
    sink.addAll(few.amounts, few.games, size);
    return;
  }
  for (const [amounts, totals] of dealPages(amount, games)) {
    sink.addAll(amounts, totals, totals.length);
  }
}

/** A strategy's place in a matchup. A strategy that plays itself holds two. */
export interface Place {
  readonly matchup: Matchup;
  readonly seat: Seat;
  /** Missing in solo. */
  readonly rival: Seat | undefined;
}

export function placesOf(matchups: readonly Matchup[]): Place[] {
  const places: Place[] = [];
  for (const matchup of matchups) {
    const [second, third] = matchup.seats;
    places.push({ matchup, seat: second, rival: third });
    if (third !== undefined) places.push({ matchup, seat: third, rival: second });
  }
  return places;
}

export function scaled(terms: Quantity, factor: number): Quantity {
  return terms.map(({ matchup, counts, weight }) => ({ matchup, counts, weight: weight * factor }));
}

function termsOf(places: readonly Place[], countsAt: (place: Place) => Counts, weight = 1): Term[] {
  return places.map((place) => ({ matchup: place.matchup, counts: countsAt(place), weight }));
}

/** For counts that belong to no seat. */
function firstSeats(matchups: readonly Matchup[]): Place[] {
  return matchups.map((matchup) => ({ matchup, seat: matchup.seats[0], rival: matchup.seats[1] }));
}

function gamesOf(places: readonly Place[], winners: 'guessers' | 'anyone'): Term[] {
  const terms: Term[] = [];
  for (const { matchup } of places) {
    terms.push({ matchup, counts: matchup.gamesByDeal, weight: 1 });
    const counts = matchup.chooserWinsByDeal;
    if (winners === 'guessers' && !counts.isEmpty) terms.push({ matchup, counts, weight: -1 });
  }
  return terms;
}

export function winsOf(places: readonly Place[]): Quantity {
  return termsOf(places, ({ seat }) => seat.winsByDeal);
}

export function winsPerGame(places: readonly Place[]): Ratio {
  return { amount: winsOf(places), games: gamesOf(places, 'anyone') };
}

export function winsPerDecidedGame(places: readonly Place[]): Ratio {
  return { amount: winsOf(places), games: gamesOf(places, 'guessers') };
}

export function chooserWinsPerGame(matchups: readonly Matchup[]): Ratio {
  const places = firstSeats(matchups);
  return {
    amount: termsOf(places, ({ matchup }) => matchup.chooserWinsByDeal),
    games: gamesOf(places, 'anyone'),
  };
}

export function firstGuesserWinsPerDecidedGame(matchups: readonly Matchup[]): Ratio {
  const places = firstSeats(matchups);
  return {
    amount: termsOf(places, ({ matchup }) => matchup.firstGuesserWinsByDeal),
    games: gamesOf(places, 'guessers'),
  };
}

function perGamePlayedOut(places: readonly Place[], key: 'missesByDeal' | 'guessesByDeal'): Ratio {
  const forfeits = termsOf(places, ({ matchup }) => matchup.forfeitsByDeal, -1);
  return {
    amount: termsOf(places, ({ matchup }) => matchup[key]),
    games: [...gamesOf(places, 'anyone'), ...forfeits],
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
