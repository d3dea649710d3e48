// Plays the duel to win: what counts is not hitting, but being the one to reveal the last letter.
import type { Letter } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { GuesserStrategy } from '../guesser.ts';
import { soundLetters } from '../search/endgame.ts';
import { hiddenPlaces, prospectsOf } from '../search/prospects.ts';
import { MAX_SUBSET } from '../search/subsets.ts';
import { doubtAfter, mostTellingLetter } from './entropy.ts';
import { fromCandidates } from './from-candidates.ts';

/** With more places hidden than this the end is far off, and it only gathers information. */
const END_IN_SIGHT = 6;

/** The unguessed letters that some candidate has, and one that none has: all those pass alike. */
function distinctGuesses(candidates: Candidates, board: BoardView): Letter[] {
  const counts = candidates.letterCounts();
  const unguessed = [...counts.keys()].filter((letter) => !board.isGuessed(letter));
  const pass = unguessed.find((letter) => counts[letter] === 0);
  return unguessed.filter((letter) => counts[letter] > 0 || letter === pass);
}

/** The letters with the highest score. */
function best(letters: readonly Letter[], score: (letter: Letter) => number): readonly Letter[] {
  if (letters.length === 1) return letters;
  const scores = letters.map(score);
  const highest = Math.max(...scores);
  return letters.filter((_, index) => scores[index] === highest);
}

function mostPromising(
  letters: readonly Letter[],
  candidates: Candidates,
  board: BoardView,
): Letter {
  const counts = candidates.letterCounts();
  const promising = best(letters, (letter) => prospectsOf(candidates, board, letter));
  const telling = best(promising, (letter) => -doubtAfter(candidates, letter));
  // While the word is in doubt, hidden letters keep the rival from finishing. Once it is known, it
  // is the sure misses that are worth saving, for the wait at the end.
  return best(telling, (letter) => (candidates.size > 1 ? -counts[letter] : counts[letter]))[0];
}

export const tactician: GuesserStrategy = {
  name: 'tactician',
  description: 'Plays to reveal the last letter, missing on purpose if need be.',
  parameters: {
    endgame: {
      meaning: 'the most candidates solved exactly',
      default: 16,
      most: MAX_SUBSET,
    },
  },
  create: (known, { endgame }) =>
    fromCandidates(known, (candidates, { board, solo }) => {
      if (solo) return candidates.likeliestLetter(board);
      const isSolvable = candidates.size <= endgame;
      if (!isSolvable && hiddenPlaces(board) > END_IN_SIGHT) {
        const missesAreFree = !Number.isFinite(board.livesLeft);
        return missesAreFree ? mostTellingLetter(candidates) : candidates.likeliestLetter(board);
      }
      const letters = distinctGuesses(candidates, board);
      const options = isSolvable ? soundLetters(candidates, board, letters) : letters;
      return mostPromising(options, candidates, board);
    }),
};
