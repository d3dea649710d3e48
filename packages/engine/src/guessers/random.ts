// The guesser that knows nothing.
import { blindRule } from '../blind-play.ts';
import type { GuesserStrategy } from '../guesser.ts';

export const random: GuesserStrategy = {
  name: 'random',
  description: 'Any letter not yet guessed, with equal chance.',
  traits: { isRandom: true, ignoresBoard: true, searches: false },
  create: ({ alphabet }) => ({
    blind: blindRule([...alphabet.letters.keys()], true),
    guess(turn) {
      const left = alphabet.size - turn.board.guessedCount;
      return turn.board.unguessedAt((turn.random() * left) | 0);
    },
  }),
};
