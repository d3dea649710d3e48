// Finds the row of headings in a table whose format does not say whether it has one.
import type { Row } from '@hangman-lab/text/rows';
import { isNumber, isText } from './cells.ts';
import { isHeader, isPlural, nameOf, namesDetail, roleOf } from './headings.ts';
import { share } from './table.ts';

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
