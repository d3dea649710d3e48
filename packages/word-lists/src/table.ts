// The one shape into which every format is parsed, rows of cells, and what a cell looks like.
import { hasLetter, type Row } from '@hangman-lab/text';

export interface WordTable {
  /** Where the format names its fields. Otherwise a header is looked for among the first rows. */
  readonly headings?: readonly string[];
  /** Where the format itself says which cell is the word. */
  readonly wordColumn?: number;
  /** The sheet, variable or keys that it lies under. `--column` can pick it by any of them. */
  readonly names?: readonly string[];
  /** Of all its words. */
  readonly categories?: readonly string[];
  /** The heading that the row last given stands under, as `[Birds]`. It is a category too. */
  readonly section?: () => string;
  /** Whether it is a text of one entry a line, which is never refused for what the entries are. */
  readonly isPlainList?: boolean;
  /** The first rows, to judge the columns by. */
  readonly sample: readonly Row[];
  /** All the rows, to be gone through once. A row's `line` is 0 where a format has no lines. */
  readonly rows: Iterable<Row>;
}

export const SAMPLE_ROWS = 200;

/** The part of the items that pass the test, from 0 to 1. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function firstOf<T>(items: Iterable<T>): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) === SAMPLE_ROWS) break;
  return first;
}

/** `413`, `-0.9`, `1,234`, `1 234,5`, `1'234`, `4.1E+07`, `12%`. */
export const NUMBER = String.raw`[-+−]?[.,]?\d+(?:[.,'’\u00a0\u202f]\d+)*(?:[eE][-+]?\d+)?%?`;

const WHOLLY_A_NUMBER = new RegExp(String.raw`^(${NUMBER}|\d{1,3}( \d{3})+([.,]\d+)?) ?%?$`);
/** Numbers that make sense only with a decimal comma: `0,25`, `1,5`, `1.234,5` and `1.234.567`. */
const DECIMAL_COMMA = /^0?,\d|,(\d{1,2}|\d{4,})(\D*$|e)|\.\d{3}[.,]/i;
/** These pass over `c++`, `node.js`, `and/or`, `at&t` and `colour(s)`. */
const CODE = [
  /[{}\\]|<\/?\w.*>|[\w\])] ?[-+!=]?=|\w\((["'][^)]*)?\)|\w\[\w*\]|[=:[(]$/,
  /:\/\/|^www\.|\w@[\w-]+[.:]|^[$>%] |^[*†‡]+ ?\S+ \S|^[~.]*\/\w+\//,
  /\w\.(txt|csv|json|xml|html?|py|exe|zip|pdf|png|jpg)\b/,
];
const IS_CODE = new RegExp(CODE.map(({ source }) => source).join('|'));

export function isNumber(cell: string): boolean {
  return WHOLLY_A_NUMBER.test(cell);
}

export function isText(cell = ''): boolean {
  return hasLetter(cell) && !isNumber(cell);
}

export function isCapitalised(cell: string): boolean {
  return /^\p{Lu}/u.test(cell);
}

/** A word or two, as against a sentence. */
export function isShortText(cell: string): boolean {
  return isText(cell) && cell.split(' ', 3).length < 3;
}

/** Plainly no word: source code, markup, an address, a file's name, a prompt or a footnote. */
export function isCode(cell: string): boolean {
  return IS_CODE.test(cell.slice(0, 200));
}

/** Such as `00010001-n` or `en:lemma`. One alone may be a word, as `iso9000` is. */
export function isId(cell: string): boolean {
  return /\d\D*\d\D*\d|\w:\w|_\d/.test(cell.slice(0, 200)) && !cell.includes(' ');
}

/** Reads numbers as this sample of their column writes them. `1,234` is 1234 unless it shows not. */
export function numberReader(sample: readonly string[]): (cell?: string) => number | undefined {
  const noise = sample.some((cell) => DECIMAL_COMMA.test(cell)) ? /[.\s'’%]/g : /[,\s'’%]/g;
  return (cell = '') => {
    if (!isNumber(cell)) return undefined;
    const value = Number(cell.replace(noise, '').replace(',', '.').replace('−', '-'));
    return Number.isNaN(value) ? undefined : value;
  };
}

/** A run of the character counts once. */
export function occurrences(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) {
    if (text[at + 1] !== character) count++;
  }
  return count;
}
