// The options of `review`, for the library and the command alike.
import {
  type OptionsOf,
  type OptionTable,
  SWITCH,
  TEXT,
  wholeNumbers,
} from '@hangman-lab/messages';
import { MAX_GAMES } from '@hangman-lab/results/columns';
import type { RunWordOptions, ScriptOptions } from '@hangman-lab/simulator/shared-options';

export const REVIEW_OPTIONS = {
  strategy: {
    flag: '--strategy <name>',
    help: 'whose moves to review, if the file has several guessers',
    kind: TEXT,
  },
  /** Review just this game, and give every move of it in `turns`. */
  game: {
    flag: '--game <number>',
    help: 'show every move of this one game',
    kind: wholeNumbers(1, MAX_GAMES),
  },
  top: {
    flag: '--top <number>',
    help: 'how many mistakes to list (default: {default})',
    kind: wholeNumbers(0, MAX_GAMES),
    default: 10,
  },
  width: {
    flag: '--width <number|all>',
    help: 'letters that the solo expert tries at each step; all is exact, and slow (default: 4, or a quicker estimate for a weak guesser)',
    kind: wholeNumbers(1, MAX_GAMES, 'all'),
  },
  skipInvalid: {
    flag: '--skip-invalid',
    help: 'leave out rows that break the rules',
    kind: SWITCH,
  },
} satisfies OptionTable;

export interface ReviewOptions
  extends OptionsOf<typeof REVIEW_OPTIONS>,
    RunWordOptions,
    ScriptOptions {}
