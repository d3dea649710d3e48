// How a word list is to be read.
import {
  checkValues,
  kindOf,
  type OptionsOf,
  type OptionTable,
  SWITCH,
  TEXT,
  UserError,
  wholeNumbers,
} from '@hangman-lab/messages';
import { nameOf } from './headings.ts';

const NUMBER = wholeNumbers(1, 1_000_000);

export const WORD_LIST_OPTIONS = {
  /** In letters. */
  minLength: {
    flag: '--min-length <number>',
    help: 'only words with at least this many letters',
    kind: NUMBER,
  },
  maxLength: {
    flag: '--max-length <number>',
    help: 'only words with at most this many letters',
    kind: NUMBER,
  },
  /** Use the list's counts as the words' weights. */
  weighted: {
    flag: '--weighted',
    help: "use the list's counts, so that common words are more likely",
    kind: SWITCH,
  },
  /** The column or field that holds the words: its name, or its number from 1. */
  column: {
    flag: '--column <name|number>',
    help: 'the column or field that holds the words',
    kind: kindOf<string | number>(
      NUMBER.wanted,
      (value) => TEXT.accepts(value) || NUMBER.accepts(value),
    ),
  },
  /** Of a file that is not UTF-8, such as `iso-8859-2`. */
  encoding: {
    flag: '--encoding <name>',
    help: "the list's encoding if it is not UTF-8, such as iso-8859-2",
    kind: TEXT,
  },
  foldAccents: { flag: '--fold-accents', help: 'read é as e, and so on', kind: SWITCH },
} satisfies OptionTable;

export type WordListOptions = OptionsOf<typeof WORD_LIST_OPTIONS>;

export interface ReadingOptions extends WordListOptions {
  /** Keep hints and categories. They can take more memory than the words, so it has to be asked. */
  readonly withHints?: boolean;
}

export function checkWordListOptions(options: WordListOptions): void {
  const { column, minLength = 1, maxLength } = options;
  checkValues(options, WORD_LIST_OPTIONS);
  if (typeof column === 'string' && nameOf(column) === '') {
    throw new UserError('Give --column a name, or a number from 1.');
  }
  if (maxLength !== undefined && minLength > maxLength) {
    throw new UserError(
      `--min-length ${minLength} is more than --max-length ${maxLength}, so no word can fit. Swap them.`,
    );
  }
}

/** What `column` asks for: a number from 1, or a name as `nameOf` spells it. */
export function wantedColumn({ column }: WordListOptions): string | number | undefined {
  if (column === undefined) return undefined;
  return /^\d+$/.test(String(column)) ? Number(column) : nameOf(String(column));
}
