// Finds a table's header, and which columns hold its words, counts, hints and categories.
import type { Row } from '@hangman-lab/text';
import {
  type ColumnRole,
  isHeader,
  isPlural,
  nameOf,
  namesDetail,
  namesWords,
  roleOf,
} from './headings.ts';
import { isCode, isId, isNumber, isShortText, isText, share } from './table.ts';

const MAX_TITLE_ROWS = 10;

/** How many signs there are that a row is a header, of three. */
function signsOfHeader({ cells }: Row, below: readonly Row[]): number {
  const standsOverNumbers = (cell: string, column: number): boolean =>
    isText(cell) && share(below, (row) => isNumber(row.cells[column] ?? '')) >= 0.5;
  // "word,413" is an entry, though it begins with a heading.
  if (cells.some(isNumber) && !cells.some(standsOverNumbers)) return 0;
  const signs = [
    cells.some((cell) => roleOf(cell) === 'word'),
    cells.some(standsOverNumbers),
    isHeader(cells) || cells.filter(namesDetail).length > 1,
  ];
  return signs.filter(Boolean).length;
}

function styleOf(cell: string): number {
  return [/\d/, /^\P{Ll}+$/u, /^\p{Lu}/u].findIndex((style) => style.test(cell));
}

/** Whether a row names categories: `Easy,Hard`, or cells unlike those below in case or number. */
function namesCategories({ cells }: Row, below: readonly Row[]): boolean {
  const standsOut = (cell: string, column: number): boolean => {
    const under = below.map((row) => row.cells[column]).filter(Boolean);
    // Two or three words in lower case can all be plurals by chance.
    const isPluralName =
      isPlural(cell) && under.length > 1 && (styleOf(cell) >= 0 || cells.length > 3);
    const differs = (each: string): boolean =>
      styleOf(each) !== styleOf(cell) || (isPluralName && !isPlural(each));
    return share(under, (each) => isText(each) && differs(each)) >= 0.9;
  };
  const filled = cells.filter((cell) => cell !== '');
  const isNamed = share(filled, (cell) => roleOf(cell) === 'topic') > 0.5;
  return filled.length > 1 && (isNamed || cells.filter(standsOut).length >= filled.length * 0.65);
}

/** The index of the header, or -1. Only titles may come before it. It has `wanted`, if any has. */
export function headerIndex(rows: readonly Row[], wanted?: string): number {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  if (wanted !== undefined) {
    const named = top.findIndex(({ cells }) => cells.some((cell) => nameOf(cell) === wanted));
    if (named >= 0) return named;
  }
  const signs = top.map((row, index) => signsOfHeader(row, rows.slice(index + 1)));
  const certain = signs.findIndex((count) => count > 1);
  if (certain >= 0 || top.length === 0) return certain;
  const isFilled = (row: Row): boolean => row.cells.filter((cell) => cell !== '').length > 1;
  const first = Math.max(0, top.findIndex(isFilled));
  return signs[first] > 0 || namesCategories(top[first], rows.slice(first + 1)) ? first : -1;
}

/** A column, as a sample of the rows shows it. */
export interface ListColumn {
  readonly index: number;
  /** Empty if it has none. */
  readonly heading: string;
  readonly role: ColumnRole | undefined;
  /** Those that are not empty. */
  readonly cells: readonly string[];
  readonly holds: 'words' | 'ids' | 'numbers' | 'nothing';
  /** Whether it keeps repeating itself, as a column of categories does. */
  readonly repeats: boolean;
}

/** From this many words in a row, it is a list that was wrapped, and not words with hints. */
const GRID_WIDTH = 4;

function contentOf(cells: readonly string[]): ListColumn['holds'] {
  if (share(cells, isNumber) > 0.5) return 'numbers';
  if (share(cells, isText) < 0.5) return 'nothing';
  return share(cells, (cell) => isId(cell) || isCode(cell)) > 0.5 ? 'ids' : 'words';
}

export function columnsOf(headings: readonly string[], body: readonly Row[]): ListColumn[] {
  const length = Math.max(1, headings.length, ...body.map((row) => row.cells.length));
  return Array.from({ length }, (_, index) => {
    const heading = headings[index] ?? '';
    const cells = body.map((row) => row.cells[index]).filter(Boolean);
    const repeats = new Set(cells).size <= cells.length / 2;
    return { index, heading, role: roleOf(heading), cells, holds: contentOf(cells), repeats };
  });
}

/** Whether it numbers the rows: mostly, each is one more than the last. */
function isNumbering({ cells }: ListColumn): boolean {
  const steps = cells.slice(1).map((cell, index) => Number(cell) - Number(cells[index]));
  return share(steps, (step) => step === 1) > 0.5;
}

/** Whether the rows are words from end to end, as in a list that was wrapped at the margin. */
export function isGrid(rows: readonly Row[]): boolean {
  const cells = rows.flatMap((row) => row.cells.filter((cell) => cell !== ''));
  const widths = rows.map((row) => row.cells.filter(isText).length);
  const isWide = Math.max(...widths) >= GRID_WIDTH;
  const isRagged = Math.max(...widths) > 2 && new Set(widths).size > 1;
  const runsOn = widths[0] > 1 && rows[0].cells.at(-1) === '' && rows.at(-1)?.cells.at(-1) !== '';
  const isWord = (cell: string): boolean => isShortText(cell) && !isId(cell);
  return (isWide || isRagged || runsOn) && share(cells, isWord) >= 0.9;
}

/** The columns of a table that has one for each category or level, and else none. */
export function categoryColumns(columns: readonly ListColumn[]): ListColumn[] {
  const used = columns.filter((column) => column.holds !== 'nothing' && !isNumbering(column));
  // "Names" may be a category, but "Name" is a field.
  const isCategory = ({ heading, role, holds, repeats, cells }: ListColumn): boolean =>
    heading !== '' &&
    (role === undefined || role === 'topic' || (role === 'maybeWord' && isPlural(heading))) &&
    holds === 'words' &&
    !repeats &&
    (role === 'topic' || share(cells, isShortText) >= 0.5);
  const isGroup = ({ heading, role }: ListColumn): boolean =>
    role === 'topic' || isPlural(heading) || /\d/.test(heading);
  const categories = used.filter(isCategory);
  // Two columns, such as "Animal" and "Habitat", are more often a word and something about it.
  if (categories.length < 3)
    return used.length === 2 && categories.length === 2 && used.some(isGroup) ? used : [];
  const hasFields = used.some((column) => !isCategory(column) && namesWords(column.heading));
  return categories.length === used.length || (!hasFields && share(categories, isGroup) > 0.5)
    ? categories
    : [];
}

/** The column that its heading says the words are in. */
export function namedColumn(columns: readonly ListColumn[]): ListColumn | undefined {
  return (
    columns.find(({ role }) => role === 'word') ??
    columns.find(({ role, holds }) => role === 'maybeWord' && holds === 'words')
  );
}

/** The columns that could hold the words, likeliest first. */
export function likelyColumns(columns: readonly ListColumn[]): ListColumn[] {
  const fullest = Math.max(...columns.map(({ cells }) => cells.length));
  const possible = columns.filter(
    ({ heading, cells }) => !namesDetail(heading) && cells.length >= fullest / 2,
  );
  const worded = possible.filter(({ holds }) => holds === 'words');
  const texts = worded.length > 0 ? worded : possible.filter(({ holds }) => holds === 'ids');
  const variety = texts.map(({ cells }) => new Set(cells).size);
  return texts.filter((_, index) => variety[index] > Math.max(...variety) / 2);
}

/** The columns that tell of the words in `words`. */
export function detailColumns(
  columns: readonly ListColumn[],
  words: ListColumn,
): Partial<Record<'count' | 'hint' | 'category', ListColumn>> {
  const others = columns.filter((column) => column !== words && column.holds !== 'nothing');
  const named = (role: ColumnRole): ListColumn[] => others.filter((column) => column.role === role);
  const numbers = [...named('count'), ...others.filter(({ role }) => role === undefined)].filter(
    ({ holds, heading, cells }) =>
      holds === 'numbers' &&
      cells.length >= words.cells.length / 2 &&
      !/rank|len|letter|syllable|log|zipf|id$/.test(nameOf(heading)),
  );
  const texts = others.filter(({ heading, holds }) => heading === '' && holds === 'words');
  return {
    count:
      numbers.find((column) => column.role === 'count' || !isNumbering(column)) ??
      numbers.find(({ index }) => index > words.index),
    hint: named('hint')[0] ?? texts.find(({ repeats }) => !repeats),
    category: named('category')[0] ?? texts.find(({ repeats }) => repeats),
  };
}
