// The library's `hardest`: which words to pick against a perfect guesser, with proof.
import { checkOptions, kindOf, type OptionsOf, UserError } from '@hangman-lab/messages';
import { hardestOf, lengthsOf, type Solution } from '@hangman-lab/minimax/boards';
import { type HardestLength, solveLengths, summaryOf } from '@hangman-lab/minimax/solve';
import { SCRIPT_OPTIONS, type ScriptOptions } from '@hangman-lab/simulator/shared-options';
import type { ReadWordList } from '@hangman-lab/word-lists';
import { readDictionary } from '../dictionary.ts';
import { HARDEST_OPTIONS } from './options.ts';

export type { HardestLength };

/** What `hangman hardest --format json` prints. */
export interface Hardest {
  readonly lives: number;
  /** The length to pick: the shortest of those with the highest `low`. */
  readonly bestLength: number;
  /** The shortest first. */
  readonly lengths: readonly HardestLength[];
}

export interface HardestOptions extends OptionsOf<typeof HARDEST_OPTIONS>, ScriptOptions {
  /** Takes the best answer so far whenever a search improves it, and the length being searched. */
  readonly onProgress?: (best: Hardest, length: number) => void;
}

const OPTIONS = {
  ...HARDEST_OPTIONS,
  ...SCRIPT_OPTIONS,
  onProgress: { kind: kindOf('a function', (value) => typeof value === 'function') },
};

export async function findHardest(
  options: HardestOptions,
  readWordList: ReadWordList,
): Promise<Hardest> {
  checkOptions(options, OPTIONS);
  const { length, lives = OPTIONS.lives.default, effort, signal, onProgress } = options;
  signal?.throwIfAborted();
  const list = await readDictionary(options, readWordList);
  signal?.throwIfAborted();
  for (const notice of list.notices) options.onNotice?.(notice);
  const all = lengthsOf(list.words);
  const lengths = all.filter((each) => length === undefined || each.length === length);
  if (lengths.length === 0) {
    const others = all.map((each) => each.length).join(', ');
    throw new UserError(`No word has the length ${length}. Give --length one of these: ${others}.`);
  }

  const answerOf = (found: readonly (readonly Solution[])[]): Hardest => {
    const summaries = lengths.map((each, at) => summaryOf(each, found[at]));
    return { lives, bestLength: hardestOf(summaries).length, lengths: summaries };
  };
  return answerOf(
    await solveLengths(lengths, {
      lives,
      effort,
      signal,
      onProgress: onProgress && ((found, at) => onProgress(answerOf(found), at.length)),
    }),
  );
}
