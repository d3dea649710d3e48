// Splits streamed text into rows of cells with papaparse, and knows each row's line.
import { printable, UserError } from '@hangman-lab/messages';
import Papa from 'papaparse';

export const MAX_ROW_BYTES = 64 * 1024;

export interface SplitRow {
  /** Where the row starts, counted from 1. */
  readonly line: number;
  /** As it stands in the file, with its line end if it has one. */
  readonly text: string;
  /** Missing where the row's quotation marks do not pair up. */
  readonly cells: readonly string[] | undefined;
}

type Stop = 'end' | 'new table' | 'bad quotes';

/** No character of a string takes more than three bytes, so most rows need no measuring. */
function isTooLong(text: string): boolean {
  return text.length * 3 > MAX_ROW_BYTES && new TextEncoder().encode(text).length > MAX_ROW_BYTES;
}

/** How much of a text has been taken. */
export interface Reach {
  readonly lines: number;
  readonly length: number;
}

export const NO_REACH: Reach = { lines: 0, length: 0 };

/** Takes the rows that it can from the start of the text, each of one line. */
type Shortcut = (text: string) => Reach;

export class RowSplitter {
  /** The line on which the next row starts. */
  line = 1;
  readonly #name: string;
  readonly #onRow: (row: SplitRow) => void;
  readonly #shortcut: Shortcut;
  #table = { delimiter: ',' };
  #pending = '';

  constructor(name: string, onRow: (row: SplitRow) => void, shortcut: Shortcut) {
    this.#name = name;
    this.#shortcut = shortcut;
    this.#onRow = onRow;
  }

  /** Called while a header is being handled, it holds from the next row on. */
  startTable(delimiter: string): void {
    this.#table = { delimiter };
  }

  /** Hands on every row that `text` completes. */
  push(text: string): void {
    const whole = this.#pending + text;
    const { lines, length } = this.#shortcut(whole);
    this.line += lines;
    this.#pending = whole.slice(length);
    if (!this.isBetweenRows) this.#split(false);
  }

  get isBetweenRows(): boolean {
    return this.#pending === '';
  }

  /** Hands on a last row that has no line end. */
  end(): void {
    this.#split(true);
  }

  #split(isLast: boolean): void {
    let stop: Stop;
    do {
      [stop, this.#pending] = this.#parse(this.#pending, isLast);
      const isStuck = stop === 'bad quotes' || (stop === 'end' && isTooLong(this.#pending));
      if (isStuck) [stop, this.#pending] = this.#parseLineByLine(this.#pending, isLast);
    } while (stop === 'new table');
  }

  /** A stray quotation mark would swallow the rows after it. This way it spoils only its own line. */
  #parseLineByLine(text: string, isLast: boolean): [Stop, string] {
    const table = this.#table;
    let start = 0;
    while (start < text.length && this.#table === table) {
      const line = text.slice(start, text.indexOf('\n', start) + 1 || text.length);
      if (!isLast && !line.endsWith('\n') && !isTooLong(line)) break;
      if (this.#parse(line, true)[0] === 'bad quotes') this.#emit(line, undefined, 1);
      start += line.length;
    }
    return [this.#table === table ? 'end' : 'new table', text.slice(start)];
  }

  /** Hands on the whole rows at the start of the text. Gives what stopped it, and the rest. */
  #parse(text: string, isLast: boolean): [Stop, string] {
    const table = this.#table;
    const hasQuotes = text.includes('"');
    let stop: Stop = 'end';
    let start = 0;
    // The core parser takes text piece by piece, where `Papa.parse` would own the whole stream.
    const parser = new Papa.Parser({
      delimiter: table.delimiter,
      newline: '\n',
      step: ({ data, errors, meta }: Papa.ParseStepResult<string[][]>): void => {
        if (errors.length > 0) stop = 'bad quotes';
        else if (meta.cursor > start) {
          const row = text.slice(start, meta.cursor);
          const spansLines = hasQuotes && row.indexOf('\n') < row.length - 1;
          start = meta.cursor;
          this.#emit(row, data[0], spansLines ? row.split('\n').length - 1 : 1);
          if (this.#table !== table) stop = 'new table';
        }
        if (stop !== 'end') parser.abort();
      },
    });
    parser.parse(text, 0, !isLast);
    return [stop, text.slice(start)];
  }

  #emit(text: string, cells: SplitRow['cells'], lines: number): void {
    const line = this.line;
    if (isTooLong(text)) {
      throw new UserError(
        `${printable(this.#name)}, line ${line}: the row is longer than 64 KiB, which no game needs. Check that this is a results file.`,
      );
    }
    this.line += lines;
    this.#onRow({ line, text, cells });
  }
}
