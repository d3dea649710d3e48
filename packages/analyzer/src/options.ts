// The analyzer's options: for each, its key in the library, its flag, its check and its default.
import {
  checkOptions,
  kindOf,
  type OptionsOf,
  type OptionTable,
  oneOf,
  SWITCH,
  TEXT,
  wholeNumbers,
} from '@hangman-lab/messages';

const isFunction = (value: unknown): boolean => typeof value === 'function';

const COUNT = wholeNumbers(1, Number.MAX_SAFE_INTEGER);

export const READING = {
  skipInvalid: {
    kind: SWITCH,
    flag: '--skip-invalid',
    help: 'leave out rows that break the rules, and count them',
  },
  encoding: {
    kind: TEXT,
    flag: '--encoding <name>',
    help: 'the encoding of a file that is read wrongly',
  },
  /** Stops the reading, which then rejects with the signal's reason. */
  signal: { kind: kindOf<AbortSignal>('an AbortSignal', (value) => value instanceof AbortSignal) },
  /** Is given each warning. They are in the result too. */
  onNotice: { kind: kindOf<(message: string) => void>('a function', isFunction) },
  /** Is told, again and again, how many games have been read so far. */
  onProgress: { kind: kindOf<(games: number) => void>('a function', isFunction) },
} satisfies OptionTable;

/** Of all that counts games, which several threads can share. */
export const COUNTING = {
  ...READING,
  jobs: {
    kind: wholeNumbers(1, 64),
    flag: '-j, --jobs <n>',
    help: 'threads to read a large file with (default: all cores)',
  },
} satisfies OptionTable;

export const UNTIL_SURE = {
  untilSure: {
    kind: SWITCH,
    flag: '--until-sure',
    help: 'for two strategies: stop reading once one is ahead, or they are level',
  },
  margin: {
    // It is checked together with `untilSure`.
    kind: kindOf<number>('', () => true, { wanted: '', read: Number }),
    flag: '--margin <points>',
    help: 'with --until-sure, a gap this small counts as level (default: 1)',
  },
} satisfies OptionTable;

export const RANKING = {
  strategy: { kind: TEXT, flag: '--strategy <name>', help: 'rank the words for this guesser only' },
  top: {
    kind: COUNT,
    flag: '--top <n>',
    help: 'how many words to list at each end (default: {default})',
    default: 10,
  },
  minGames: {
    kind: COUNT,
    flag: '--min-games <n>',
    help: 'rank only words with at least this many games (default: {default})',
    default: 1,
  },
} satisfies OptionTable;

export const REPORTING = {
  /** Gives that one chart as SVG, in place of the page. */
  chart: {
    kind: TEXT,
    flag: '--chart <name>',
    help: 'write just one chart, such as win-rates or by-length, as an SVG picture',
  },
} satisfies OptionTable;

export const REPLAYING = {
  ...READING,
  strategy: { kind: TEXT, flag: '--strategy <name>', help: "show only this guesser's games" },
  top: {
    kind: COUNT,
    flag: '--top <n>',
    help: 'how many games to show (default: as text, 10 of a word)',
  },
  format: {
    kind: oneOf('text', 'csv', 'json'),
    flag: '-f, --format <format>',
    help: 'what to print; csv and json have a row for each move',
  },
} satisfies OptionTable;

export type ResultsOptions = OptionsOf<typeof COUNTING>;

/** `others` are those that the function takes besides. */
export function checkReadOptions(options: ResultsOptions, others: OptionTable = {}): void {
  checkOptions(options, { ...COUNTING, ...others });
  options.signal?.throwIfAborted();
}
