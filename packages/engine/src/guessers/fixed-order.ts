// A guesser that goes through the letters in one order, whatever the board shows.
import type { Letter } from '../alphabet.ts';
import type { Guesser } from '../guesser.ts';

export function inFixedOrder(letters: readonly Letter[]): Guesser {
  const order = Uint8Array.from(letters);
  return { guess: ({ board }) => board.firstUnguessed(order) };
}
