// The one step from the tables of any format to words, each with its count, hint and category.
import { listed, printable, quoted, UserError } from '@hangman-lab/messages';
import { type Row, unquoted } from '@hangman-lab/text';
import { type Collector, type Details, someOf } from './collector.ts';
import {
  categoryColumns,
  columnsOf,
  detailColumns,
  headerIndex,
  isFull,
  isGrid,
  type ListColumn,
  likelyColumns,
} from './columns.ts';
import { nameOf } from './headings.ts';
import { wantedColumn } from './options.ts';
import { Strays } from './strays.ts';
import {
  isCapitalised,
  isShortText,
  isText,
  numberReader,
  share,
  type WordTable,
} from './table.ts';

const EXAMPLES = 3;

type Add = (entry: string, line: number, category?: string, details?: Details) => void;

interface Survey {
  readonly table: WordTable;
  readonly header: Row | undefined;
  readonly body: readonly Row[];
  readonly columns: readonly ListColumn[];
  /** Those that `--column` asks for. */
  readonly picked: readonly ListColumn[];
}

function surveyOf(table: WordTable, wanted: string | number | undefined): Survey {
  const isRange = /^[^.]+\.\.[^.]+$/.test(String(wanted));
  const ends = isRange
    ? String(wanted)
        .split('..')
        .map((column) => wantedColumn({ column }))
    : [wanted];
  const mayHaveHeader = !table.headings && table.wordColumn === undefined;
  const isNamedOnTop = table.isPlainList && nameOf(table.sample[0]?.cells[0] ?? '') === wanted;
  const at = mayHaveHeader || isNamedOnTop ? headerIndex(table.sample, ends, !isRange) : -1;
  const header: Row | undefined = table.sample[at];
  const body = table.sample.slice(at + 1);
  const columns = columnsOf(table.headings ?? header?.cells ?? [], body);
  const [from, to = from] = ends.map((end) =>
    columns.findIndex(({ index, heading }) => end === index + 1 || end === nameOf(heading)),
  );
  return { table, header, body, columns, picked: from < 0 ? [] : columns.slice(from, to + 1) };
}

function titleOf({ heading, index }: ListColumn): string {
  return heading === '' ? `column ${index + 1}` : `the column ${quoted(heading, 30)}`;
}

/** The value of `--column` that picks it. A heading that is a number would be taken for a position. */
function optionFor({ heading, index }: ListColumn): string | number {
  return /^\d*$/.test(heading) ? index + 1 : heading;
}

/** A spreadsheet's closing `Total`, told from the word by a case that the words above have not. */
function isTotal(entry: string, above: string): boolean {
  return /^(grand )?total:?$/i.test(entry) && isCapitalised(entry) && !isCapitalised(above);
}

/** The columns that hold the words. Where others might, the account names them and their option. */
function wordColumns(survey: Survey, { account, name }: Collector): readonly ListColumn[] {
  const { table, header, body, columns } = survey;
  if (table.wordColumn !== undefined) return [columns[table.wordColumn]];
  if (body.length === 0 && !header) return [];
  const all = `--column 1..${columns.length}`;
  const categories = header ? categoryColumns(columns) : [];
  if (categories.length > 0) {
    const names = someOf(categories.map(({ heading }) => heading));
    account.remark(
      `Took the columns ${names} as categories (--column picks one, and ${all} takes the headings as words too).`,
    );
    return categories;
  }
  if (!table.headings && !(header && isFull(header)) && isGrid(body)) {
    const first = body[0].cells.filter(Boolean);
    const range = quoted(`${first[0]}..${first.at(-1)}`, 60);
    account.remark(
      `Took every cell as a word (--column 1 takes one column, and --column ${range} takes the first row as categories).`,
    );
    if (header) account.passOver('header', header.cells.join(' '), header.line);
    return columns.map((column) => ({ ...column, heading: '' }));
  }
  const likely = likelyColumns(columns);
  const short = likely.filter(({ cells }) => share(cells, isShortText) > 0.5);
  // The order of a record's fields means nothing, so the first is no better than the next.
  const choices = table.headings && short.length > 0 ? short : likely;
  const [column = columns[0]] = choices;
  if (table.headings && choices.length !== 1) {
    throw new UserError(
      `${printable(name)} has the fields ${someOf(table.headings)}, and nothing tells which is the word. Name that field "word", or pick it, as in --column ${quoted(column.heading, 30)}.`,
    );
  }
  const others = columns.filter((each) => each !== column && each.cells.length > 0);
  const rival = column.role !== 'word' && others.find(({ holds }) => holds === 'words');
  const advice = rival ? ` (--column ${rival.index + 1} takes another)` : '';
  if (column.heading || others.length > 0) account.remark(`Took ${titleOf(column)}${advice}.`);
  return [column];
}

/** The rows below the header. It comes again where two files were joined. */
function* bodyOf({ table, header }: Survey, { account }: Collector): Generator<Row> {
  for (const row of table.rows) {
    if (header && row.line < header.line) account.passOver('title', row.cells.join(' '), row.line);
    else if (!header?.cells.every((heading, index) => row.cells[index] === heading)) yield row;
  }
}

function takeColumn(survey: Survey, column: ListColumn, collector: Collector, add: Add): void {
  const { account, options } = collector;
  const { count, hint, category } = detailColumns(survey.columns, column);
  const readCount = numberReader(count?.cells ?? []);
  if (count && options.weighted) {
    const unclear = count.cells.find((cell) => /^[1-9]\d{0,2}[.,]\d{3}$/.test(cell));
    const example = unclear ? `, reading ${quoted(unclear)} as ${readCount(unclear)}` : '';
    account.remark(`Took the counts from ${titleOf(count)}${example}.`);
  }
  let above = '';
  for (const { cells, line } of survey.header ? bodyOf(survey, collector) : survey.table.rows) {
    const entry = cells[column.index] ?? '';
    const details = {
      count: count && readCount(cells[count.index]),
      hint: hint && cells[hint.index],
    };
    if (survey.header && isTotal(entry, above)) account.passOver('footer', entry, line);
    else if (entry !== '') add(entry, line, category && cells[category.index], details);
    else if (cells.some(isText)) account.skip('with nothing in that column', line);
    above = entry;
  }
}

/** Each heading is a category. Where all the columns are taken, a row may be wider than they. */
function takeCells(
  survey: Survey,
  taken: readonly ListColumn[],
  collector: Collector,
  add: Add,
): void {
  const headings = new Map(taken.map(({ index, heading }) => [index, heading]));
  const takesAll = taken.length === survey.columns.length;
  for (const { cells, line } of bodyOf(survey, collector)) {
    for (const [index, cell] of cells.entries()) {
      if (cell !== '' && (takesAll || headings.has(index))) add(cell, line, headings.get(index));
    }
  }
}

/** Notes what `--column` can pick in a table: its columns, and the names that it lies under. */
function offerColumns({ table, columns }: Survey, { columns: offered }: Collector): void {
  const offer = (column: string | number, { cells }: ListColumn): void => {
    if (column === '' || offered.has(column)) return;
    offered.set(column, { column, examples: cells.slice(0, EXAMPLES), isTaken: false });
  };
  for (const column of columns) offer(optionFor(column), column);
  for (const name of table.names ?? []) offer(name, columns[table.wordColumn ?? 0]);
}

function noSuchColumn({ name, options, columns }: Collector, width: number): UserError {
  const names = [...columns.keys()].filter((column) => typeof column === 'string');
  const choices = [
    names.length > 0 ? `It has ${someOf(names)}.` : '',
    width > 1 ? `Give --column a number from 1 to ${width},` : 'Give --column 1,',
    names.length > 0 ? 'or one of those names.' : 'or leave it out.',
  ];
  return new UserError(
    `${printable(name)} has no column ${quoted(String(options.column))}. ${choices.join(' ').trim()}`,
  );
}

export function pickWords(tables: readonly WordTable[], collector: Collector): void {
  const { wanted } = collector;
  const strays = new Strays(collector);
  let width = 0;
  let isFound = wanted === undefined;
  for (const table of tables) {
    const survey = surveyOf(table, wanted);
    const { columns, picked } = survey;
    const { names = [], categories = [] } = table;
    offerColumns(survey, collector);
    width = Math.max(width, columns.length);
    if (wanted !== undefined && picked.length === 0 && !names.map(nameOf).includes(String(wanted)))
      continue;
    isFound = true;
    if (picked.length > 0 && width > 1)
      collector.account.remark(`Took ${listed(picked.map(titleOf))}.`);
    const taken = picked.length > 0 ? picked : wordColumns(survey, collector);
    const add: Add = (entry, line, own = '', { count, hint } = {}) => {
      const category = [...categories, table.section?.() ?? '', own];
      strays.add(unquoted(entry), line, { count, hint, category });
    };
    if (taken.length === 1) takeColumn(survey, taken[0], collector, add);
    else takeCells(survey, taken, collector, add);
    for (const each of [...taken.map(({ index }) => optionFor(columns[index])), ...names]) {
      Object.assign(collector.columns.get(each) ?? {}, { isTaken: true });
    }
  }
  if (!isFound && width > 0) throw noSuchColumn(collector, width);
  strays.finish(tables.every((table) => table.isPlainList));
}
