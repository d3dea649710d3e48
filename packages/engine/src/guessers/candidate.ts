// The strategy of most hangman solvers: the guess that is likeliest to hit.
import type { GuesserStrategy } from '../guesser.ts';
import { fromCandidates } from './from-candidates.ts';

export const candidate: GuesserStrategy = {
  name: 'candidate',
  description: 'The letter that the most candidates contain.',
  create: (known) =>
    fromCandidates(known, (candidates, { board }) => candidates.likeliestLetter(board)),
};
