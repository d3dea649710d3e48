// Parses a list of text, by what parts its entries: line ends, a separator, or spaces.
import {
  LIST_MARKER,
  type Line,
  lineEndsIn,
  type Row,
  rowOf,
  rowsOf,
  type Separator,
  withoutOuterQuotes,
} from '@hangman-lab/text';
import type { Account, Collector } from '../collector.ts';
import { MAX_CHARACTERS } from '../entry.ts';
import { isHeader, isPlural, roleOf } from '../headings.ts';
import { isShortText, occurrences, share, type WordTable } from '../table.ts';
import { WORD_LIST } from '../word-list.ts';
import { type Affixes, hasAffixFlags, hunspellTable } from './hunspell.ts';
import { Listing } from './listing.ts';
import { oneALineTable } from './one-a-line.ts';

function isWordField({ cells }: Row): boolean {
  return cells.length > 1 && roleOf(cells[0].replace(LIST_MARKER, '')) === 'word';
}

function* wordFields(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) if (isWordField(row)) yield { line: row.line, cells: [row.cells[1]] };
}

/** As against a word with its meaning. */
function isCategory({ cells: [name, list = ''] }: Row): boolean {
  const items = list.split(/, */);
  const isGroup = isPlural(name) || roleOf(name) === 'topic';
  return isGroup && items.length > 1 && share(items, isShortText) > 0.5;
}

function* wordsByCategory(rows: Iterable<Row>): Generator<Row> {
  for (const { line, cells } of rows) {
    for (const word of cells[1]?.split(',') ?? []) yield { line, cells: [word.trim(), cells[0]] };
  }
}

/** For lines such as `Birds: gull, tern` or `word: gull`. Nothing, if the first cells are no labels. */
function labelledTable(
  sample: readonly Row[],
  rows: Iterable<Row>,
  account: Account,
): WordTable | undefined {
  if (share(sample, isCategory) > 0.5) {
    account.remark('Took each line as a category and its words.');
    const layout = { headings: ['word', 'category'], wordColumn: 0 };
    return { ...layout, sample: [...wordsByCategory(sample)], rows: wordsByCategory(rows) };
  }
  // A dictionary has "word" and "words" among its entries, but each only once.
  const labels = sample.filter(isWordField).map(({ cells }) => cells[0]);
  if (new Set(labels).size === labels.length || labels.length < sample.length / 10)
    return undefined;
  account.remark('Took only the lines that are labelled as words.');
  return { wordColumn: 0, sample: [], rows: wordFields(rows) };
}

/** In order of trust: a comma may also be part of a phrase or of a number. */
const DELIMITERS = { '\t': 'tabs', ';': 'semicolons', '|': 'bars', ',': 'commas' };
/** The first of these on a line parts a word from its meaning, which may have commas of its own. */
const MEANING_MARKS = [
  /\p{Zs}[-–—=]\p{Zs}(.*)/u,
  /(?::\p{Zs}|(?<=\p{L})[:=](?=\p{L}))(.*)/u,
  /\p{Zs}\((\p{L}.*?)\)?$/u,
];
/** Between columns that were lined up with spaces. */
const GAP = / {2,}/;
/** The comma in `apple 1,204` parts no cells. */
const CLOSING_NUMBER = / \d+(,\d+)+$/;
const BOXED = /^\|.*\|\s*^\|.*\|\s*$/m;
const QUOTED_LINE = /^".*";*$/gm;
/** As against the comma in a phrase or a number. */
const TIGHT_SEPARATOR = /\t|[,;|][^\s\d]|\D[,;|]\d/;
const MAX_HEADINGS = 20;

/** What parts the cells, if these lines are a table. */
function separatorOf(sample: readonly Line[]): Separator | undefined {
  const isDelimiter = (delimiter: string): boolean => {
    const has = ({ text }: Line): boolean => text.replace(CLOSING_NUMBER, '').includes(delimiter);
    if (!sample.some(has)) return false;
    const rows = [...rowsOf(sample, delimiter)];
    const split = rows.filter((row) => row.cells.length > 1);
    if (split.length === 0) return false;
    const hasHeader =
      split[0] === rows[0] && split[0].cells.some((cell) => roleOf(cell) === 'word');
    const isWrapped = share(rows, (row) => row.cells.length > 2) >= 0.5;
    return hasHeader || isWrapped || split.length > rows.length / 2;
  };
  const comesFirst = (mark: RegExp): boolean =>
    share(sample, ({ text }) => mark.test(text.split(/[\t;|,]/, 1)[0])) >= 0.9;
  return (
    MEANING_MARKS.find(comesFirst) ??
    Object.keys(DELIMITERS).find(isDelimiter) ??
    [GAP].find(comesFirst)
  );
}

/** Whether the lines are all words, as many to a line as fitted, with no columns to them. */
function runsOn(sample: readonly Line[]): boolean {
  if (sample.length === 1) {
    const { text } = sample[0];
    return !/^"[^"]*"$/.test(text) && !isHeader(text.split(/[\t,;|]/, MAX_HEADINGS));
  }
  const isFull = ({ text }: Line): boolean =>
    text.length > MAX_CHARACTERS && !/[\t,;|:.\d]/.test(text) && text.split(' ', 3).length === 3;
  return share(sample, isFull) > 0.5;
}

/** A row for each entry of the lines. */
function* runOnRows(lines: Iterable<Line>, collector: Collector): Generator<Row> {
  for (const { text, number } of lines) {
    const found = Object.entries(DELIMITERS).find(([each]) => text.includes(each));
    const [separator, name] = found ?? [' ', 'spaces'];
    const entries = occurrences(separator, text);
    collector.expect(entries);
    if (entries > 0) collector.account.remark(`Split the words at ${name}.`);
    // Runs of separators would become as many empty cells.
    const packed = text.replace(new RegExp(`([${separator}]){2,}`, 'g'), '$1');
    for (const cell of rowOf({ number, text: packed }, separator).cells) {
      yield { line: number, cells: [cell] };
    }
  }
}

/** A spreadsheet that took each row for one cell has put it in quotation marks. Phrases keep theirs. */
function withRowsUnquoted(text: string): string {
  const head = text.slice(0, 4096).match(QUOTED_LINE) ?? [];
  const isRow = (line: string): boolean => {
    const inner = withoutOuterQuotes(line);
    return inner !== line && (TIGHT_SEPARATOR.test(inner) || isHeader(inner.split(/[,;|]/)));
  };
  return head.some(isRow) ? text.replace(QUOTED_LINE, withoutOuterQuotes) : text;
}

export function textTable(text: string, collector: Collector, affixes?: Affixes): WordTable {
  // In a Markdown table, the bar that opens a row parts no cells.
  const unboxed = BOXED.test(text.slice(0, 4096)) ? text.replace(/^ *\|/gm, '') : text;
  const listing = new Listing(withRowsUnquoted(unboxed), collector.name);
  countAhead(text, listing, collector);
  return { ...tableIn(listing, collector, affixes), section: () => listing.section };
}

/** Refuses a list that is just past the limit before its words are held, and not after. */
function countAhead(text: string, listing: Listing, collector: Collector): void {
  const { maxEntries } = WORD_LIST;
  if (text.length <= 2 * maxEntries || lineEndsIn(text) < maxEntries) return;
  // The first line of a table may be its header.
  let entries = separatorOf(listing.sample) === undefined ? 0 : -1;
  for (const _ of listing.lines()) collector.expect(++entries);
}

function tableIn(listing: Listing, collector: Collector, affixes?: Affixes): WordTable {
  const { account, name, wanted = 1 } = collector;
  const { sample } = listing;
  if (affixes || hasAffixFlags(listing, name)) return hunspellTable(listing, account, affixes);
  if (runsOn(sample) && wanted === 1) {
    const rows = runOnRows(listing.lines(account), collector);
    return { wordColumn: 0, sample: [], rows, isPlainList: sample.length === 1 };
  }
  const separator = separatorOf(sample);
  if (separator === undefined) return oneALineTable(listing, collector);
  const first = [...rowsOf(sample, separator)];
  const rows = rowsOf(listing.lines(account), separator);
  const labelled = typeof separator === 'string' ? undefined : labelledTable(first, rows, account);
  return labelled ?? { sample: first, rows };
}
