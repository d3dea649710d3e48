// Made-up games with a chosen outcome, on different words and with the guessers starting in turn,
// so that they give the analyzer no cause for a caution.
import { played, setupOf } from './results.ts';

type Setup = ReturnType<typeof setupOf>;

const MISSES = 'bcdefghijklmnopqrstuvwxyz';

/** A game whose word is found after this many misses, lives allowing. Digits are no letters. */
export function missing(setup: Setup, misses: number, game: number, deal = game, first: 2 | 3 = 2) {
  return played(setup, {
    game,
    deal,
    first,
    word: `a${deal}`,
    order: `${MISSES.slice(0, misses)}a`,
  });
}

/** A duel that this player wins. For the chooser to win, the setup needs a limit on lives. */
export function wonBy(setup: Setup, winner: number, game: number, deal = game) {
  const first = game % 2 === 1 ? 2 : 3;
  return missing(setup, winner === 1 ? MISSES.length : Number(winner !== first), game, deal, first);
}

/** A run in which player 2 wins first, then player 3, then the chooser, each so many games. */
export function scoreline(changes: Partial<Setup>, ...wins: number[]) {
  const setup = setupOf(changes);
  const winners = wins.flatMap((count, index) => Array(count).fill([2, 3, 1][index]));
  return winners.map((winner, index) => wonBy(setup, winner, index + 1));
}
