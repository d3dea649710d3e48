// The one step from the tables of any format to words, each with its count, hint and category.
import { printable, quoted, UserError } from '@hangman-lab/messages';
import { isErrorValue, type Row, unquoted } from '@hangman-lab/text';
import { someOf } from './account.ts';
import type { Collector, Details } from './collector.ts';
import {
  categoryColumns,
  columnsOf,
  detailColumns,
  headerIndex,
  isGrid,
  type ListColumn,
  likelyColumns,
  namedColumn,
} from './columns.ts';
import { nameOf } from './headings.ts';
import { wantedColumn } from './options.ts';
import {
  isCapitalised,
  isCode,
  isId,
  isShortText,
  isText,
  numberReader,
  share,
  type WordTable,
} from './table.ts';

/** Nearly every entry has none of these, and needs no closer look. */
const WORTH_A_LOOK = /[!-&(-,./-@[-_{-~]/;

const EXAMPLES = 3;

interface Survey {
  readonly table: WordTable;
  readonly header: Row | undefined;
  readonly body: readonly Row[];
  readonly columns: readonly ListColumn[];
}

function surveyOf(table: WordTable, wanted: string | number | undefined): Survey {
  const name = typeof wanted === 'string' ? wanted : undefined;
  const mayHaveHeader = !table.headings && table.wordColumn === undefined;
  const isNamedOnTop = table.isPlainList && nameOf(table.sample[0]?.cells[0] ?? '') === name;
  const at = mayHaveHeader || isNamedOnTop ? headerIndex(table.sample, name) : -1;
  const header: Row | undefined = table.sample[at];
  const body = table.sample.slice(at + 1);
  return { table, header, body, columns: columnsOf(table.headings ?? header?.cells ?? [], body) };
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

class Picker {
  readonly #collector: Collector;
  /** Held back until it is known whether they are strays, or what the list is made of. */
  readonly #strays: [entry: string, line: number, details: Details][] = [];
  #ids = 0;
  #example: string | undefined;

  constructor(collector: Collector) {
    this.#collector = collector;
  }

  /** Takes the words from where the table itself suggests. Gives the columns taken. */
  takeLikeliest(survey: Survey): readonly ListColumn[] {
    const { table, header, body, columns } = survey;
    const { account, name } = this.#collector;
    const categories = header ? categoryColumns(columns) : [];
    if (table.wordColumn !== undefined) {
      this.#takeColumn(survey, columns[table.wordColumn]);
      return [columns[table.wordColumn]];
    }
    if (categories.length > 0) {
      account.remark(
        `Took the columns ${someOf(categories.map(({ heading }) => heading))} as categories (--column picks one).`,
      );
      this.#takeCells(survey, categories);
      return categories;
    }
    if (!header && !table.headings && isGrid(body)) {
      account.remark('Took every cell as a word (--column picks one column).');
      this.#takeCells(survey, []);
      return columns;
    }
    if (body.length === 0 && !header) return [];
    const named = namedColumn(columns);
    const likely = likelyColumns(columns);
    const short = likely.filter(({ cells }) => share(cells, isShortText) > 0.5);
    // The order of a record's fields means nothing, so the first is no better than the next.
    const choices = table.headings && short.length > 0 ? short : likely;
    if (table.headings && !named && choices.length !== 1) {
      const { heading } = choices[0] ?? columns[0];
      throw new UserError(
        `${printable(name)} has the fields ${someOf(table.headings)}, and nothing tells which is the word. Name that field "word", or pick it, as in --column ${quoted(heading, 30)}.`,
      );
    }
    return this.take(survey, named ?? choices[0] ?? columns[0], named === undefined);
  }

  take(survey: Survey, column: ListColumn, isGuess = false): ListColumn[] {
    const others = survey.columns.filter((each) => each !== column && each.cells.length > 0);
    if (column.heading !== '' || others.length > 0) {
      const advice = isGuess && others.some(({ holds }) => holds !== 'numbers');
      this.#collector.account.remark(
        `Took ${titleOf(column)}${advice ? ' (--column picks another)' : ''}.`,
      );
    }
    this.#takeColumn(survey, column);
    return [column];
  }

  /** The rows below the header. It comes again where two files were joined. */
  *#bodyOf({ table, header }: Survey): Generator<Row> {
    for (const row of table.rows) {
      if (header && row.line < header.line) {
        this.#collector.account.passOver('title', row.cells.join(' ').trim(), row.line);
      } else if (!header?.cells.every((heading, index) => row.cells[index] === heading)) yield row;
    }
  }

  #takeColumn(survey: Survey, column: ListColumn): void {
    const { account, options } = this.#collector;
    const { count, hint, category } = detailColumns(survey.columns, column);
    const readCount = numberReader(count?.cells ?? []);
    if (count && options.weighted) {
      const unclear = count.cells.find((cell) => /^[1-9]\d{0,2}[.,]\d{3}$/.test(cell));
      const example = unclear ? `, reading ${quoted(unclear)} as ${readCount(unclear)}` : '';
      account.remark(`Took the counts from ${titleOf(count)}${example}.`);
    }
    const { categories = [] } = survey.table;
    let above = '';
    for (const { cells, line } of survey.header ? this.#bodyOf(survey) : survey.table.rows) {
      const entry = cells[column.index] ?? '';
      if (survey.header && isTotal(entry, above)) account.passOver('footer', entry, line);
      else if (entry !== '') {
        this.#add(entry, line, {
          count: count && readCount(cells[count.index]),
          hint: hint && cells[hint.index],
          category: category ? [...categories, cells[category.index] ?? ''] : categories,
        });
      } else if (cells.some(isText)) account.skip('with nothing in that column', line);
      above = entry;
    }
  }

  /** Takes the cells of some columns, with their headings as categories, or else every cell. */
  #takeCells(survey: Survey, columns: readonly ListColumn[]): void {
    const { categories = [] } = survey.table;
    const headings = new Map(columns.map(({ index, heading }) => [index, heading]));
    for (const { cells, line } of this.#bodyOf(survey)) {
      for (const [index, cell] of cells.entries()) {
        if (cell === '' || (columns.length > 0 && !headings.has(index))) continue;
        this.#add(cell, line, { category: [...categories, headings.get(index) ?? ''] });
      }
    }
  }

  /** Keeps code and ids from being played as words, unless `--column` asks for them. */
  #add(cell: string, line: number, details: Details): void {
    const entry = unquoted(cell);
    const collector = this.#collector;
    if (entry[0] === '#' && isErrorValue(entry)) {
      collector.account.skip("with a spreadsheet's error", line);
      return;
    }
    const isSuspect = collector.options.column === undefined && WORTH_A_LOOK.test(entry);
    if (isSuspect && isCode(entry)) {
      this.#example ??= entry;
      collector.expect(this.#strays.push([entry, line, details]));
      return;
    }
    if (isSuspect && /\p{L}/u.test(entry) && isId(entry)) {
      this.#example ??= entry;
      this.#ids++;
    }
    collector.add(entry, line, details);
  }

  /** Settles what becomes of the strays. */
  finish(isPlainList: boolean): void {
    const collector = this.#collector;
    const strays = this.#strays;
    if (strays.length + this.#ids <= (strays.length + collector.entries) / 2) {
      for (const [, line] of strays) collector.account.skip('of code or other stray text', line);
      if (strays.length > 0 && isPlainList)
        collector.account.remark('To take every line, add --column 1.');
      return;
    }
    const finding = `looks like code or ids, not words, such as ${quoted(this.#example ?? '', 30)}`;
    if (!isPlainList) {
      throw new UserError(
        `Most of what was read from ${printable(collector.name)} ${finding}. Pick the column or field with the words, as in --column 2, or give a file with one word a line.`,
      );
    }
    for (const stray of strays) collector.add(...stray);
    collector.account.remark(
      `Warning: most of the list ${finding}. If every line is meant to be played, add --column 1.`,
    );
  }
}

/** Notes what `--column` can pick in a table: its columns, and the names that it lies under. */
function offerColumns({ table, columns }: Survey, offered: Collector['columns']): void {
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
  const wanted = wantedColumn(collector.options);
  const picker = new Picker(collector);
  let width = 0;
  let isFound = wanted === undefined;
  for (const table of tables) {
    const survey = surveyOf(table, wanted);
    offerColumns(survey, collector.columns);
    const column = survey.columns.find(
      ({ index, heading }) => wanted === index + 1 || wanted === nameOf(heading),
    );
    const isWanted = wanted === undefined || table.names?.some((name) => nameOf(name) === wanted);
    width = Math.max(width, survey.columns.length);
    if (!column && !isWanted) continue;
    isFound = true;
    const taken = column ? picker.take(survey, column) : picker.takeLikeliest(survey);
    for (const each of [...taken.map(optionFor), ...(table.names ?? [])]) {
      Object.assign(collector.columns.get(each) ?? {}, { isTaken: true });
    }
  }
  if (!isFound && width > 0) throw noSuchColumn(collector, width);
  picker.finish(tables.every((table) => table.isPlainList));
}
