// How a word list is to be read.
import { checkType, checkWholeNumber, UserError } from '@hangman-lab/messages';
import { nameOf } from './headings.ts';

export interface WordListOptions {
  /** Of a file that is not UTF-8, such as `iso-8859-2`. */
  readonly encoding?: string;
  /** Read `é` as `e`, and so on. */
  readonly foldAccents?: boolean;
  /** The column or field that holds the words: its name, or its number from 1. */
  readonly column?: string | number;
  /** In letters. */
  readonly minLength?: number;
  readonly maxLength?: number;
  /** Use the list's counts as the words' weights. */
  readonly weighted?: boolean;
}

export const WORD_LIST_OPTIONS = [
  'encoding',
  'foldAccents',
  'column',
  'minLength',
  'maxLength',
  'weighted',
] as const satisfies readonly (keyof WordListOptions)[];

export interface ReadingOptions extends WordListOptions {
  /** Keep hints and categories. They can take more memory than the words, so it has to be asked. */
  readonly withHints?: boolean;
}

export function checkWordListOptions(options: WordListOptions): void {
  const { column, minLength = 1, maxLength } = options;
  checkType('encoding', options.encoding, 'string');
  checkType('foldAccents', options.foldAccents, 'boolean');
  checkType('weighted', options.weighted, 'boolean');
  if (typeof column !== 'string') checkWholeNumber('column', column, 1, 1_000_000);
  else if (nameOf(column) === '') throw new UserError('Give --column a name, or a number from 1.');
  checkWholeNumber('minLength', minLength, 1, 1_000_000);
  checkWholeNumber('maxLength', maxLength, 1, 1_000_000);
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
