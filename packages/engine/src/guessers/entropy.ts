// Asks the question that narrows the candidates most, whether it hits or not.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { GuesserStrategy } from '../guesser.ts';
import { fromCandidates } from './from-candidates.ts';

/** Bits are counted in whole millionths, so that a tie is a tie in whatever order it is summed. */
const PARTS_PER_BIT = 2 ** 20;

/** The bits still unknown after the answer, summed over the candidates. Less is more telling. */
export function doubtAfter({ group, members }: Candidates, letter: Letter): number {
  let doubt = 0;
  for (const { size } of group.familySizes(members, letter)) {
    if (size > 1) doubt += Math.round(size * Math.log2(size) * PARTS_PER_BIT);
  }
  return doubt;
}

/** Needs two candidates. A guessed letter tells nothing about them, so it is never the one. */
export function mostTellingLetter(candidates: Candidates): Letter {
  return candidates.decide(mostTellingLetter, () => {
    const counts = candidates.letterCounts();
    let best = NO_LETTER;
    let least = Number.POSITIVE_INFINITY;
    for (let letter = 0; letter < counts.length; letter++) {
      const doubt = counts[letter] > 0 ? doubtAfter(candidates, letter) : least;
      if (doubt >= least) continue;
      best = letter;
      least = doubt;
    }
    return best;
  });
}

export const entropy: GuesserStrategy = {
  name: 'entropy',
  description: 'The letter whose answer tells the most about the candidates.',
  create: (known) =>
    fromCandidates(known, (candidates, { board }) =>
      candidates.size > 1 ? mostTellingLetter(candidates) : candidates.likeliestLetter(board),
    ),
};
