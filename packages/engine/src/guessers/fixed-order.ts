// A guesser that goes through the letters in one order, whatever the board shows.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import { lowestBit } from '../bits.ts';
import { BlindRule, MAX_BLIND_LETTERS } from '../blind-play.ts';
import type { Guesser } from '../guesser.ts';

/** For each byte of a mask of letters and each value of that byte, their ranks in the order, as bits. */
function ranksByByte(order: readonly Letter[]): Int32Array {
  const ranks = new Int32Array(4 * 256);
  for (const [rank, letter] of order.entries()) {
    for (let value = 0; value < 256; value++) {
      if (value & (1 << (letter & 7))) ranks[256 * (letter >> 3) + value] |= 1 << rank;
    }
  }
  return ranks;
}

/** `order` has every letter of the alphabet. */
export function inFixedOrder(order: readonly Letter[]): Guesser {
  if (order.length > MAX_BLIND_LETTERS) {
    return { guess: ({ board }) => order.find((letter) => !board.isGuessed(letter)) ?? NO_LETTER };
  }
  // That search ends in a mispredicted branch at every guess. A small alphabet can do without.
  const ranks = ranksByByte(order);
  return {
    blind: new BlindRule(order),
    guess({ board }) {
      const guessed = board.guessedMask(0);
      const taken =
        ranks[guessed & 255] |
        ranks[256 + ((guessed >> 8) & 255)] |
        ranks[512 + ((guessed >> 16) & 255)] |
        ranks[768 + (guessed >>> 24)];
      return order[lowestBit(~taken)];
    },
  };
}
