// Splits streamed text into rows of cells with papaparse, and knows each row's line.
import { printable, UserError } from '@hangman-lab/messages';
import Papa from 'papaparse';

export const MAX_ROW_BYTES = 64 * 1024;

export interface Row {
  /** Where the row starts, counted from 1. */
  readonly line: number;
  /** As it stands in the file, with its line end if it has one. */
  readonly text: string;
  /** Missing where the row's quotation marks do not pair up. */
  readonly cells: readonly string[] | undefined;
}

/** No character of a string takes more than three bytes, so most rows need no measuring. */
function isTooLong(text: string): boolean {
  return text.length * 3 > MAX_ROW_BYTES && Buffer.byteLength(text) > MAX_ROW_BYTES;
}

export class RowSplitter {
  /** A change made while a row is being handled holds from the next row on. */
  delimiter = ',';
  readonly #name: string;
  readonly #onRow: (row: Row) => void;
  #pending = '';
  #line = 1;

  constructor(name: string, onRow: (row: Row) => void) {
    this.#name = name;
    this.#onRow = onRow;
  }

  /** Hands on every row that `text` completes. */
  push(text: string): void {
    this.#pending += text;
    this.#split(false);
  }

  /** Hands on a last row that has no line end. */
  end(): void {
    this.#split(true);
  }

  #split(isLast: boolean): void {
    while (this.#pending !== '') {
      const stop = this.#parse(isLast);
      if (stop === 'new delimiter') continue;
      if (stop === 'end' && !isTooLong(this.#pending)) return;
      // A stray quotation mark would swallow the rows after it, so it spoils only its own line.
      const length = this.#pending.indexOf('\n') + 1 || this.#pending.length;
      this.#emit(this.#pending.slice(0, length), undefined, 1);
      this.#pending = this.#pending.slice(length);
    }
  }

  /** Consumes whole rows from the pending text, and says what stopped it. */
  #parse(isLast: boolean): 'end' | 'new delimiter' | 'bad quotes' {
    const { delimiter } = this;
    const text = this.#pending;
    const hasQuotes = text.includes('"');
    let stop: 'end' | 'new delimiter' | 'bad quotes' = 'end';
    let start = 0;
    // The core parser takes text piece by piece, where `Papa.parse` would own the whole stream.
    const parser = new Papa.Parser({
      delimiter,
      newline: '\n',
      step: ({ data, errors, meta }: Papa.ParseStepResult<string[][]>): void => {
        if (errors.length > 0) stop = 'bad quotes';
        else if (meta.cursor > start) {
          const row = text.slice(start, meta.cursor);
          const spansLines = hasQuotes && row.indexOf('\n') < row.length - 1;
          start = meta.cursor;
          this.#emit(row, data[0], spansLines ? row.split('\n').length - 1 : 1);
          if (this.delimiter !== delimiter) stop = 'new delimiter';
        }
        if (stop !== 'end') parser.abort();
      },
    });
    parser.parse(text, 0, !isLast);
    this.#pending = text.slice(start);
    return stop;
  }

  #emit(text: string, cells: Row['cells'], lines: number): void {
    const line = this.#line;
    if (isTooLong(text)) {
      throw new UserError(
        `${printable(this.#name)}, line ${line}: the row is longer than 64 KiB, which no game needs. Check that this is a results file.`,
      );
    }
    this.#line += lines;
    this.#onRow({ line, text, cells });
  }
}
