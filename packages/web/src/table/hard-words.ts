// The mixes of `hangman hardest` for the bundled list, without the words that are not for children.
import { headlineOf } from '@hangman-lab/advice/hardest/wording';
import { MIX_LIVES } from '@hangman-lab/engine/mixes';
import { forChildren } from '@hangman-lab/games/children';
import { lengthsOf, unsolved } from '@hangman-lab/minimax/boards';
import { shippedSolution } from '@hangman-lab/minimax/shipped';
import { type HardestLength, summaryOf } from '@hangman-lab/minimax/solve';
import type { HardWords } from './protocol.ts';

/** The bound still holds: at worst, the words that are left out won every one of their games. */
export function fitForChildren(whole: HardestLength): HardestLength {
  const fit = new Set(forChildren(whole.mix).map(({ word }) => word));
  const kept = whole.mix.filter(({ word }) => fit.has(word));
  if (kept.length === whole.mix.length) return whole;
  const total = kept.reduce((sum, { share }) => sum + share, 0);
  const mix = kept.map(({ word, share }) => ({ word, share: share / total }));
  return { ...whole, mix, low: Math.max(0, (whole.low - (1 - total)) / total), exact: false };
}

/** For each length at which some word can beat a perfect guesser. */
export function hardWords(words: readonly string[]): HardWords[] {
  return lengthsOf(words)
    .map((each) =>
      summaryOf(
        each,
        each.boards.map((board) => shippedSolution(board, MIX_LIVES) ?? unsolved(board)),
      ),
    )
    .map(fitForChildren)
    .filter(({ low }) => low > 0)
    .map((entry) => ({
      length: entry.length,
      lives: MIX_LIVES,
      headline: headlineOf(entry),
      mix: entry.mix,
    }));
}
