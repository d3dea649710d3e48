// Asks the question that narrows the candidates most, whether it hits or not.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { GuesserStrategy } from '../guesser.ts';
import { topLetters, WordIndex } from '../search/word-index.ts';
import { fromCandidates, likeliestMove } from './candidate.ts';

/** Bits are counted in whole millionths, so that a tie is a tie in whatever order it is summed. */
const PARTS_PER_BIT = 2 ** 20;

function bitsOf(share: number): number {
  return share > 0 ? Math.round(share * Math.log2(share) * PARTS_PER_BIT) : 0;
}

/**
 * The bits still unknown after the letter's answer, summed over weighted candidates. Less is more
 * telling. Weights are scaled to a mean of 1, so that equal weights give the same moves as none.
 */
function entropyAfter(candidates: Candidates, letter: Letter): number {
  const { group, members, size } = candidates;
  const total = candidates.weight();
  let bits = 0;
  for (const { members: family } of group.split(members, letter)) {
    bits += bitsOf(total === 0 ? family.length : (group.weightOf(family) / total) * size);
  }
  return bits;
}

/** Of the letters that tell the candidates apart, the most telling. Needs two candidates. */
function mostTellingLetter(candidates: Candidates, board: BoardView): Letter {
  return candidates.decide(mostTellingLetter, () => {
    const { group, members } = candidates;
    if (group.weights === undefined)
      return topLetters(WordIndex.of(group).information(members), 1)[0];
    // Where one word has all the weight, no answer tells anything, so a hit is best.
    if (candidates.weights().filter((weight) => weight > 0).length === 1) {
      return candidates.likeliestLetter(board);
    }
    const counts = candidates.letterCounts();
    let best = NO_LETTER;
    let least = Number.POSITIVE_INFINITY;
    for (let letter = 0; letter < counts.length; letter++) {
      if (counts[letter] === 0) continue;
      if (group.allAnswer(members, letter, group.answerOf(members[0], letter))) continue;
      const bits = entropyAfter(candidates, letter);
      if (bits >= least) continue;
      best = letter;
      least = bits;
    }
    return best;
  });
}

export const entropy: GuesserStrategy = {
  name: 'entropy',
  description: 'The letter whose answer tells the most about the candidates.',
  traits: { isRandom: false, ignoresBoard: false, searches: false },
  create: (known) =>
    fromCandidates(known, (candidates, turn) =>
      candidates.size > 1
        ? mostTellingLetter(candidates, turn.board)
        : likeliestMove(candidates, turn),
    ),
};
