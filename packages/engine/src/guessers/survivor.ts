// Plays classic hangman to win: it minimises the chance of running out of lives.
import type { GuesserStrategy } from '../guesser.ts';
import { SurvivalSearch } from '../search/survival.ts';
import { fromCandidates } from './from-candidates.ts';

/** Where there is no limit, it plays as if the game had begun with this many lives. */
const CLASSIC_LIVES = 6;

export const survivor: GuesserStrategy = {
  name: 'survivor',
  description: 'Searches ahead for the letter that loses the fewest words.',
  parameters: {
    width: {
      meaning: 'letters tried at each step',
      default: 4,
      most: Number.POSITIVE_INFINITY,
    },
  },
  create(known, { width }) {
    const search = new SurvivalSearch(width);
    return fromCandidates(known, (candidates, { board }) => {
      const likeliest = candidates.likeliestLetter(board);
      const lives = Number.isFinite(board.livesLeft)
        ? board.livesLeft
        : CLASSIC_LIVES - board.misses;
      const isSure = candidates.letterCounts()[likeliest] === candidates.size;
      if (isSure || lives < 1 || candidates.size <= lives) return likeliest;
      return search.bestLetter(candidates, lives);
    });
  },
};
