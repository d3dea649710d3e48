// Finds the words in a table: in one of its columns, or in all its cells if it is a grid of words.
import { quoted } from '@hangman-lab/messages';
import { hasLetter, type Line, type Row, rowsOf, type Separator, unquoted } from '../text/index.ts';
import type { Collector } from './collector.ts';
import { isOtherHeading, isWordHeading, wordColumn } from './headings.ts';
import type { Listing } from './listing.ts';
import { isNumber } from './numbers.ts';

/** In order of trust: a comma may also be part of a phrase or of a number. */
const DELIMITERS = ['\t', ';', '|', ','];
/** These part a word from its meaning, which may have commas of its own. */
const MEANING_MARKS = [/ [-–—=] /, /: /];
/** Between columns that were lined up with spaces. */
const GAP = / {2,}/;
/** The comma in `apple 1,204` parts no cells. */
const CLOSING_NUMBER = / \d+(,\d+)+$/;
/** From this many words in a row, it is a list that was wrapped, and not words with hints. */
const GRID_WIDTH = 4;
const MAX_TITLE_ROWS = 10;

function isText(cell: string | undefined): boolean {
  return cell !== undefined && hasLetter(cell) && !isNumber(cell);
}

function textCells(row: Row): string[] {
  return row.cells.filter(isText);
}

function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}

/** What parts the cells, if these lines are a table. */
export function separatorOf(sample: readonly Line[]): Separator | undefined {
  const isDelimiter = (delimiter: string): boolean => {
    const has = ({ text }: Line): boolean => text.replace(CLOSING_NUMBER, '').includes(delimiter);
    if (!sample.some(has)) return false;
    const rows = [...rowsOf(sample, delimiter)];
    const split = rows.filter((row) => row.cells.length > 1);
    if (split.length === 0) return false;
    const hasHeader = split[0] === rows[0] && split[0].cells.some(isWordHeading);
    const isWrapped = share(rows, (row) => row.cells.length > 2) >= 0.5;
    return hasHeader || isWrapped || split.length > rows.length / 2;
  };
  const comesFirst = (mark: RegExp): boolean =>
    share(sample, ({ text }) => mark.test(text.split(/[\t;|,]/, 1)[0])) >= 0.9;
  return MEANING_MARKS.find(comesFirst) ?? DELIMITERS.find(isDelimiter) ?? [GAP].find(comesFirst);
}

/** How many signs there are that a row is a header, of three. */
function signsOfHeader({ cells }: Row, below: readonly Row[]): number {
  const standsOverNumbers = (cell: string, column: number): boolean =>
    isText(cell) && share(below, (row) => isNumber(row.cells[column] ?? '')) >= 0.5;
  // "word,413" is an entry, though it begins with a heading.
  if (cells.some(isNumber) && !cells.some(standsOverNumbers)) return 0;
  const others = cells.filter(isOtherHeading).length;
  const signs = [
    cells.some(isWordHeading),
    cells.some(standsOverNumbers),
    others > 1 || (others === 1 && wordColumn(cells) >= 0),
  ];
  return signs.filter(Boolean).length;
}

/** The index of the header among the first rows, or -1. Only titles may come before it. */
function headerIndex(rows: readonly Row[]): number {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const signs = top.map((row, index) => signsOfHeader(row, rows.slice(index + 1)));
  const certain = signs.findIndex((count) => count > 1);
  const isFilled = (row: Row): boolean => row.cells.filter((cell) => cell !== '').length > 1;
  const first = Math.max(0, top.findIndex(isFilled));
  return certain >= 0 ? certain : signs[first] > 0 ? first : -1;
}

/** A spreadsheet's closing `Total`, told from the word by a case that the words above have not. */
function isTotal(entry: string, above: string): boolean {
  const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);
  return /^(grand )?total:?$/i.test(entry) && isCapitalised(entry) && !isCapitalised(above);
}

/** Whether the rows are words from end to end, as in a list that was wrapped at the margin. */
function isGrid(rows: readonly Row[]): boolean {
  const cells = rows.flatMap((row) => row.cells.filter((cell) => cell !== ''));
  const widths = rows.map((row) => textCells(row).length);
  const isWide = Math.max(...widths) >= GRID_WIDTH;
  const isRagged = Math.max(...widths) > 2 && new Set(widths).size > 1;
  const runsOn = widths[0] > 1 && rows[0].cells.at(-1) === '' && rows.at(-1)?.cells.at(-1) !== '';
  const isWord = (cell: string): boolean => isText(cell) && cell.split(' ', 3).length < 3;
  return (isWide || isRagged || runsOn) && share(cells, isWord) >= 0.9;
}

/** The first column of text that does not keep repeating itself, as a column of topics would. */
function likeliestColumn(rows: readonly Row[], header: Row | undefined): number {
  const width = Math.max(0, ...rows.map((row) => row.cells.length));
  const columns = Array.from({ length: width }, (_, column) => column).filter(
    (column) =>
      share(rows, (row) => isText(row.cells[column])) >= 0.5 &&
      !isOtherHeading(header?.cells[column] ?? ''),
  );
  const variety = columns.map((column) => new Set(rows.map((row) => row.cells[column])).size);
  return columns.find((_, index) => variety[index] > Math.max(...variety) / 2) ?? 0;
}

function collectGrid(listing: Listing, separator: Separator, collector: Collector): void {
  collector.account.remark('Took each of the entries on a line as a word.');
  for (const { cells, line } of rowsOf(listing.lines(), separator)) {
    for (const cell of cells) if (cell !== '') collector.add(unquoted(cell), line);
  }
}

export function collectTable(listing: Listing, separator: Separator, collector: Collector): void {
  const rows = [...rowsOf(listing.sample, separator)];
  const at = headerIndex(rows);
  const header: Row | undefined = rows[at];
  const body = rows.slice(at + 1);
  if (!header && isGrid(body)) {
    collectGrid(listing, separator, collector);
    return;
  }
  const named = header ? wordColumn(header.cells) : -1;
  const column = named >= 0 ? named : likeliestColumn(body, header);
  if (header?.cells[column]) {
    collector.account.remark(`Took the column ${quoted(header.cells[column])}.`);
  } else if (body.some((row) => row.cells.some((cell, index) => cell && index !== column))) {
    collector.account.remark(
      `Took column ${column + 1}; for another, put the heading "word" above it.`,
    );
  }
  let above = '';
  for (const { cells, line } of rowsOf(listing.lines(), separator)) {
    const entry = cells[column] ?? '';
    if (header && line < header.line)
      collector.account.passOver('title', cells.join(' ').trim(), line);
    // The header comes again where two files were joined.
    else if (header?.cells.every((heading, index) => cells[index] === heading)) continue;
    else if (header && isTotal(entry, above)) collector.account.passOver('footer', entry, line);
    else if (entry !== '') collector.add(unquoted(entry), line);
    else if (cells.some(isText)) collector.account.skip('with nothing in that column', line);
    above = entry;
  }
}
