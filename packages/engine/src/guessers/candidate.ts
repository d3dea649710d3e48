// The strategy of most hangman solvers: the guess that is likeliest to hit.
import type { Candidates } from '../candidates/candidates.ts';
import type { Move } from '../game.ts';
import type { GuesserStrategy } from '../guesser.ts';
import type { Turn } from '../turn.ts';
import { fromCandidates } from './from-candidates.ts';

/** The word, if it is the only candidate and may be named; else the letter likeliest to hit. */
export function likeliestMove(candidates: Candidates, turn: Turn): Move {
  if (candidates.size === 1 && turn.wordsLeft > 0) return candidates.firstWord();
  return candidates.likeliestLetter(turn.board);
}

export const candidate: GuesserStrategy = {
  name: 'candidate',
  description: 'The letter that the most candidates contain.',
  traits: { isRandom: false, ignoresBoard: false, searches: false },
  create: (known) => fromCandidates(known, likeliestMove),
};
