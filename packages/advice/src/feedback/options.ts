// The options of `feedback`, for the library and the command alike.
import { READING } from '@hangman-lab/analyzer/options';
import { checkedLater, kindOf, type OptionsOf, type OptionTable } from '@hangman-lab/messages';
import type { BotLog } from '@hangman-lab/results/bot-log';
import type { RunWordOptions, ScriptOptions } from '@hangman-lab/simulator/shared-options';
import { REVIEW_OPTIONS } from '../review/options.ts';

export const FEEDBACK_OPTIONS = {
  top: {
    ...REVIEW_OPTIONS.top,
    help: 'how many mistakes a page lists (default: {default})',
    default: 6,
  },
  skipInvalid: REVIEW_OPTIONS.skipInvalid,
  /** The runs' bot logs, for results that do not bring their own as a path or a simulation does. */
  bots: { kind: checkedLater<BotLog | readonly BotLog[]>() },
  /** Is told how many of the pages are made. */
  onProgress: {
    kind: kindOf<(done: number, total: number) => void>(
      'a function',
      READING.onProgress.kind.accepts,
    ),
  },
} satisfies OptionTable;

export interface FeedbackOptions
  extends OptionsOf<typeof FEEDBACK_OPTIONS>,
    RunWordOptions,
    ScriptOptions {}
