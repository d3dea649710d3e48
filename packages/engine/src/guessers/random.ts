// The guesser that knows nothing.
import type { GuesserStrategy } from '../guesser.ts';

export const random: GuesserStrategy = {
  name: 'random',
  description: 'Any letter not yet guessed, with equal chance.',
  create: ({ alphabet }) => ({
    guess(turn) {
      const left = alphabet.size - turn.board.guessedCount;
      return turn.board.unguessedAt((turn.random() * left) | 0);
    },
  }),
};
