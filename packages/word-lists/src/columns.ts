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
    // Two words in lower case can both be plurals by chance.
    const isPluralName =
      isPlural(cell) && under.length > 1 && (styleOf(cell) >= 0 || cells.length > 2);
    const differs = (each: string): boolean =>
      styleOf(each) !== styleOf(cell) || (isPluralName && !isPlural(each));
    return share(under, (each) => isText(each) && differs(each)) >= 0.9;
  };
  const filled = cells.filter(Boolean);
  const isTopic = (cell: string): boolean => roleOf(cell) === 'topic';
  const topics = share(filled, isTopic);
  const areRare =
    share(
      below.flatMap((row) => row.cells),
      isTopic,
    ) < 0.1;
  const isNamed = topics > 0.5 || (topics >= 0.25 && areRare && isGrid(below));
  return filled.length > 1 && (isNamed || cells.filter(standsOut).length >= filled.length * 0.65);
}

/** Whether a row has more in it than a title has. */
export function isFull({ cells }: Row): boolean {
  return cells.filter((cell) => roleOf(cell) !== 'none').length > 1;
}

/**
 * The index of the header, or -1. Only titles may come before it. It has one of the `wanted` names,
 * if any row has. Unless `mayGuess`, only headings such as `word` and `count` make one.
 */
export function headerIndex(rows: readonly Row[], wanted: unknown[], mayGuess: boolean): number {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const named = top.findIndex(({ cells }) => cells.some((cell) => wanted.includes(nameOf(cell))));
  if (named >= 0 || top.length === 0) return named;
  const signs = top.map((row, index) => signsOfHeader(row, rows.slice(index + 1)));
  const certain = signs.findIndex((count) => count > 1);
  if (certain >= 0 || !mayGuess) return certain;
  const first = Math.max(0, top.findIndex(isFull));
  if (signs[first] > 0 || namesCategories(top[first], rows.slice(first + 1))) return first;
  const isHeading = (cell: string): boolean => cell !== '' && roleOf(cell) === 'none';
  const isHeaded = signs[first - 1] > 0 || top[first - 1]?.cells.some(isHeading);
  return isHeaded || isGrid(rows.slice(first)) ? first - 1 : -1;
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
    const repeats = cells.length > 1 && new Set(cells).size <= cells.length / 2;
    return { index, heading, role: roleOf(heading), cells, holds: contentOf(cells), repeats };
  });
}

/** Whether it numbers the rows: mostly, each is one more than the last. */
function isNumbering({ cells }: ListColumn): boolean {
  const steps = cells.slice(1).map((cell, index) => Number(cell) - Number(cells[index]));
  return share(steps, (step) => step === 1) > 0.5;
}

/** Whether the rows are words from end to end, and not each a word with something about it. */
export function isGrid(rows: readonly Row[]): boolean {
  const cells = rows.filter(isFull).flatMap((row) => row.cells.filter(Boolean));
  const widths = rows.map((row) => row.cells.filter(isText).length);
  const widest = Math.max(...widths);
  const areSingle = share(cells, (cell) => !cell.includes(' ')) >= 0.8;
  const isWide = widest > 3 || (widest === 3 && (areSingle || new Set(widths).size > 1));
  const runsOn = widths[0] > 1 && rows[0].cells.at(-1) === '' && rows.at(-1)?.cells.at(-1) !== '';
  const isWord = (cell: string): boolean => isShortText(cell) && !isId(cell);
  const hasLabels = columnsOf([], rows).some(({ repeats }) => repeats);
  return (isWide || runsOn) && !hasLabels && share(cells, isWord) >= 0.9;
}

/** The columns of a table that has one for each category or level, and else none. */
export function categoryColumns(columns: readonly ListColumn[]): ListColumn[] {
  const isTopic = ({ role }: ListColumn): boolean => role === 'topic';
  const isGroup = (column: ListColumn): boolean =>
    isTopic(column) || isPlural(column.heading) || /\d/.test(column.heading);
  const used = columns.filter(
    (each) => isTopic(each) || (each.holds !== 'nothing' && !isNumbering(each)),
  );
  const areTopics = share(used, isTopic) > 0.5;
  // "Names" may be a category, but "Name" is a field.
  const isCategory = ({ heading, role, holds, repeats, cells }: ListColumn): boolean => {
    if (role === 'topic' && areTopics) return holds !== 'numbers';
    const isKnown = role === 'topic' || (role === 'maybeWord' && isPlural(heading));
    return (
      holds === 'words' && !repeats && (isKnown || (!role && share(cells, isShortText) >= 0.5))
    );
  };
  const categories = used.filter(isCategory);
  const others = used.filter((column) => !isCategory(column));
  if (categories.length < 2 || others.some(({ heading }) => namesWords(heading))) return [];
  // Two columns, such as "Animal" and "Habitat", are more often a word and something about it.
  const isWhole = others.length === 0 && (categories.length > 2 || categories.some(isGroup));
  return isWhole || share(categories, isGroup) > 0.5 ? categories : [];
}

/** The columns that could hold the words, likeliest first. A heading may settle it. */
export function likelyColumns(columns: readonly ListColumn[]): ListColumn[] {
  const named =
    columns.find(({ role }) => role === 'word') ??
    columns.find(({ role, holds }) => role === 'maybeWord' && holds === 'words');
  if (named) return [named];
  const fullest = Math.max(...columns.map(({ cells }) => cells.length));
  const possible = columns.filter(
    ({ heading, cells }) => !namesDetail(heading) && cells.length >= fullest / 2,
  );
  const worded = possible.filter(({ holds }) => holds === 'words');
  const texts = worded.length > 0 ? worded : possible.filter(({ holds }) => holds === 'ids');
  const variety = texts.map(({ cells }) => new Set(cells).size);
  return texts.filter((_, index) => variety[index] > Math.max(...variety) / 2);
}

/** Small whole numbers that repeat are labels, as a week or a level is, unless their heading says not. */
function areCounts(column: ListColumn, words: ListColumn): boolean {
  const { heading, role, repeats, index, cells } = column;
  if (role === 'none') return index > words.index || !isNumbering(column);
  if (role !== undefined || /rank|len|letter|syllable|log|zipf|id$/.test(nameOf(heading)))
    return false;
  const areSmall = cells.every((cell) => /^\d\d?$/.test(cell));
  return !isNumbering(column) && !(areSmall && (repeats || cells[0] === cells[1]));
}

/** The columns that tell of the words in `words`. */
export function detailColumns(
  columns: readonly ListColumn[],
  words: ListColumn,
): Partial<Record<'count' | 'hint' | 'category', ListColumn>> {
  const others = columns.filter((column) => column !== words && column.holds !== 'nothing');
  const numbers = others.filter(
    ({ holds, cells }) => holds === 'numbers' && cells.length >= words.cells.length / 2,
  );
  const counts = numbers.filter((column) => areCounts(column, words));
  const texts = others.filter(({ role, holds }) => role === 'none' && holds === 'words');
  return {
    count:
      numbers.find(({ role }) => role === 'count') ??
      counts.find((each) => !isNumbering(each)) ??
      counts[0],
    hint:
      others.find(({ role, holds }) => role === 'hint' && holds !== 'numbers') ??
      texts.find(({ repeats }) => !repeats),
    category:
      others.find(({ role }) => role === 'category') ?? texts.find(({ repeats }) => repeats),
  };
}
