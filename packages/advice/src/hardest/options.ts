// The options of `hardest`. They are apart from it so that `--help` need not load it.
import { MIX_LIVES } from '@hangman-lab/engine/mixes';
import { kindOf, type OptionTable, wholeNumbers } from '@hangman-lab/messages';
import { LIVES, RUN_WORD_OPTIONS } from '@hangman-lab/simulator/shared-options';
import { WORD_LIST_OPTIONS } from '@hangman-lab/word-lists/options';

export const HARDEST_OPTIONS = {
  length: {
    flag: '--length <number>',
    help: 'only words with this many letters (default: each length in turn)',
    kind: wholeNumbers(1, 1_000_000),
  },
  lives: {
    flag: '--lives <number>',
    help: "the guesser's lives (default: {default})",
    kind: LIVES,
    default: MIX_LIVES,
  },
  /** The most work for each length, as a multiple of the usual. */
  effort: {
    flag: '--effort <number>',
    help: 'search this many times as long, for a narrower range (default: {default})',
    kind: kindOf<number>('a number above 0', (value) => typeof value === 'number' && value > 0, {
      wanted: 'a number above 0, such as 4 or 0.5',
      read: (text) => /^\d*\.?\d+$/.test(text) && Number(text),
    }),
    default: 1,
  },
  dictionary: RUN_WORD_OPTIONS.dictionary,
  ...WORD_LIST_OPTIONS,
} satisfies OptionTable;
