// The strategy of most hangman solvers: the guess that is likeliest to hit.
import type { Candidates } from '../candidates/candidates.ts';
import type { Move } from '../game.ts';
import type { Guesser, GuesserStrategy } from '../guesser.ts';
import type { Lexicon } from '../lexicon.ts';
import type { Turn } from '../turn.ts';
import { frequency } from './frequency.ts';

/** A guesser that asks `choose` while any candidate is left, and then goes on as `frequency`. */
export function fromCandidates(
  known: Lexicon,
  choose: (candidates: Candidates, turn: Turn) => Move,
): Guesser {
  let fallback: Guesser | undefined;
  return {
    guess(turn) {
      const candidates = turn.candidates();
      if (candidates.size > 0) return choose(candidates, turn);
      fallback ??= frequency.create(known, {});
      return fallback.guess(turn);
    },
  };
}

/** The word, if it is the only candidate and may be named; else the letter likeliest to hit. */
export function likeliestMove(candidates: Candidates, turn: Turn): Move {
  if (candidates.size === 1 && turn.wordsLeft > 0) return candidates.firstWord();
  return candidates.likeliestLetter(turn.board);
}

export const candidate: GuesserStrategy = {
  name: 'candidate',
  description: 'The letter that the most candidates contain.',
  traits: { isRandom: false, ignoresBoard: false, searches: false },
  create: (known) => ({ ...fromCandidates(known, likeliestMove), playsLikeliest: true }),
};
