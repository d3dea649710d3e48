// A guesser that goes through the letters in one order, whatever the board shows.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import { blindRule } from '../blind-play.ts';
import type { Guesser } from '../guesser.ts';

/** `order` has every letter of the alphabet. */
export function inFixedOrder(order: readonly Letter[]): Guesser {
  return {
    blind: blindRule(order),
    guess: ({ board }) => order.find((letter) => !board.isGuessed(letter)) ?? NO_LETTER,
  };
}
