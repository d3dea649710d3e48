// The guesser that knows nothing.
import { BlindRule, MAX_BLIND_LETTERS } from '../blind-play.ts';
import type { GuesserStrategy } from '../guesser.ts';

export const random: GuesserStrategy = {
  name: 'random',
  description: 'Any letter not yet guessed, with equal chance.',
  traits: { isRandom: true, ignoresBoard: true, searches: false },
  create: ({ alphabet }) => ({
    blind: alphabet.size <= MAX_BLIND_LETTERS ? new BlindRule('random') : undefined,
    guess(turn) {
      const left = alphabet.size - turn.board.guessedCount;
      return turn.board.unguessedAt((turn.random() * left) | 0);
    },
  }),
};
