// A guesser that reasons from the candidates, and goes on as `frequency` when there are none.
import type { Candidates } from '../candidates/candidates.ts';
import type { Move } from '../game.ts';
import type { Guesser } from '../guesser.ts';
import type { Lexicon } from '../lexicon.ts';
import type { Turn } from '../turn.ts';
import { frequency } from './frequency.ts';

/** `choose` is called only while at least one candidate is left. */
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
