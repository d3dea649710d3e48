// Reads the tallies back deal by deal, for the statistics that take the deal as their unit.
import type { Counts } from './counts.ts';
import type { Quantity, Term } from './deal-pages.ts';
import type { Matchup } from './matchup.ts';
import type { Seat } from './seat.ts';

export { type DealPage, dealPages, type Quantity, type Term } from './deal-pages.ts';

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

function termsOf(places: readonly Place[], countsAt: (place: Place) => Counts, weight = 1): Term[] {
  return places.map((place) => ({ matchup: place.matchup, counts: countsAt(place), weight }));
}

function winsOf(matchups: readonly Matchup[], winners: 'guessers' | 'anyone'): Term[] {
  const terms: Term[] = [];
  for (const matchup of matchups) {
    for (const seat of matchup.seats) terms.push({ matchup, counts: seat.winsByDeal, weight: 1 });
    if (winners === 'anyone') terms.push({ matchup, counts: matchup.chooserWinsByDeal, weight: 1 });
  }
  return terms;
}

function gamesOf(places: readonly Place[], winners: 'guessers' | 'anyone'): Term[] {
  return winsOf(
    places.map(({ matchup }) => matchup),
    winners,
  );
}

/** The games that a guesser won. */
export function decidedGames(matchup: Matchup): Quantity {
  return winsOf([matchup], 'guessers');
}

export function winsPerGame(places: readonly Place[]): Ratio {
  return {
    amount: termsOf(places, ({ seat }) => seat.winsByDeal),
    games: gamesOf(places, 'anyone'),
  };
}

export function winsPerDecidedGame(places: readonly Place[]): Ratio {
  return {
    amount: termsOf(places, ({ seat }) => seat.winsByDeal),
    games: gamesOf(places, 'guessers'),
  };
}

export function chooserWinsPerGame(matchups: readonly Matchup[]): Ratio {
  return {
    amount: matchups.flatMap((matchup) => quantity(matchup, matchup.chooserWinsByDeal)),
    games: winsOf(matchups, 'anyone'),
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
