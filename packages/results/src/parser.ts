// Turns the text of a results file into games, passing over titles, blank rows and repeated headers.
import { listed, printable, quoted, UserError } from '@hangman-lab/messages';
import { garbledIn } from '@hangman-lab/text/garbled';
import { CellReader } from './cells.ts';
import { type BadRow, type Column, FORMAT_WIDTHS } from './columns.ts';
import { type Content, type DecodeOptions, streamText } from './decode.ts';
import { FastPath } from './fast-path.ts';
import { declaredDelimiter, findHeader, type Header, MAX_LINES_BEFORE_HEADER } from './header.ts';
import { NO_REACH, type Reach, RowSplitter, type SplitRow } from './rows.ts';
import type { Batch } from './scanned-rows.ts';

/** The file is empty, or has no header of ours. */
export class NotResultsError extends UserError {}

/** A spreadsheet may save all 1,048,576 of its rows, empty or not. Only a bomb has many more. */
const MAX_IDLE_LINES = 2_000_000;
const MAX_IDLE_CHARACTERS = 64 * 1024 * 1024;

/** Room for a header and a row. The fast path learns from these, and then gets the rest of the text. */
const LESSON_CHARACTERS = 512;

/** Nothing but separators, an end-of-file mark or the zeros that a crash leaves. */
const BLANK = /^[\s,;|"\p{Cc}]*$/u;

/** A spreadsheet's `#REF!` and `####` start like a comment, but have a row of cells after them. */
function isComment({ text, cells = [] }: SplitRow): boolean {
  return /^\ufeff?#/.test(text) && cells.filter(Boolean).length < FORMAT_WIDTHS[0] / 2;
}

export class ResultsParser {
  readonly #name: string;
  readonly #warn: (message: string) => void;
  readonly #splitter: RowSplitter;
  readonly #rounded = new Set<Column>();
  #batch: Batch = [];
  #reader: CellReader | undefined;
  readonly #mayUseFastPath: boolean;
  #fastPath: FastPath | undefined;
  #text = '';
  #headerText = '';
  #declaredDelimiter: string | undefined;
  #hasTitle = false;
  /** A row that stops early. It was cut short if it proves to be the last, and is bad if not. */
  #shortRow: BadRow | undefined;
  #idleLines = 0;
  #idleCharacters = 0;

  constructor(name: string, warn: (message: string) => void, mayUseFastPath = true) {
    this.#name = printable(name);
    this.#mayUseFastPath = mayUseFastPath;
    this.#warn = warn;
    this.#splitter = new RowSplitter(
      name,
      (row) => this.#take(row),
      (text) => this.#takeFast(text),
    );
  }

  /** Whether the next text starts a row, right after a game, under a header that a simulator wrote. */
  get isAfterPlainGame(): boolean {
    return (
      this.#isAfterGame && this.#splitter.isBetweenRows && this.#reader?.header.isOriginal === true
    );
  }

  /** How many lines have been read. */
  get lines(): number {
    return this.#splitter.line - 1;
  }

  /** For a bad row in the last text: a clause that says how its letters were spoilt, if they were. */
  spoiltLetters(): string | undefined {
    const garbled = garbledIn(this.#text);
    if (garbled === undefined) return undefined;
    const [shown, meant] = [garbled.shown, garbled.meant].map((text) => quoted(text, 12));
    return `the file was opened in the wrong encoding and saved again, so that ${meant} became ${shown}`;
  }

  /** Counts lines that were read elsewhere. */
  skipLines(count: number): void {
    this.#splitter.line += count;
  }

  push(text: string): Batch {
    this.#batch = [];
    this.#text = text;
    const lesson = this.#fastPath?.knownRow ? 0 : text.indexOf('\n', LESSON_CHARACTERS) + 1;
    if (lesson > 0) this.#splitter.push(text.slice(0, lesson));
    this.#splitter.push(text.slice(lesson));
    return this.#batch;
  }

  end(): Batch {
    this.#batch = [];
    this.#splitter.end();
    if (this.#reader === undefined) throw this.#notResults();
    this.#dropShortRow();
    return this.#batch;
  }

  get #isAfterGame(): boolean {
    return this.#shortRow === undefined && this.#idleLines === 0;
  }

  #takeFast(text: string): Reach {
    const fastPath = this.#isAfterGame ? this.#fastPath : undefined;
    const reach = fastPath?.read(text, this.#splitter.line, this.#batch) ?? NO_REACH;
    if (reach.lines > 0 && fastPath?.knownRow) this.#reader?.follow(fastPath.knownRow);
    return reach;
  }

  #take(row: SplitRow): void {
    const reader = this.#reader;
    if (reader === undefined || row.text === '\n' || row.text === this.#headerText) {
      this.#takeOtherThanGame(row);
      return;
    }
    const { line, cells, text } = row;
    const isUnfinished = text.charCodeAt(text.length - 1) !== 0x0a;
    const isCut = isUnfinished && cells !== undefined && reader.stopsShort(cells);
    const game =
      cells && !isCut
        ? reader.read(cells, line)
        : { line, problem: 'its quotation marks do not pair up' };
    if ('problem' in game && this.#takeOtherThanGame(row)) return;
    if (this.#shortRow) this.#batch.push(this.#shortRow);
    this.#shortRow = undefined;
    this.#idleLines = 0;
    this.#idleCharacters = 0;
    const stopsEarly = cells ? !cells[reader.header.lastFilled] || isCut : isUnfinished;
    if ('problem' in game && stopsEarly) this.#shortRow = game;
    else if ('setup' in game && isUnfinished && cells?.at(-1) === '' && !game.fault) {
      this.#batch.push({ ...game, mayLackFault: true });
    } else this.#batch.push(game);
    if (cells && 'setup' in game) this.#fastPath?.learn(cells, game.setup);
  }

  /** Whether the row is one of the things besides games that a file may hold. */
  #takeOtherThanGame(row: SplitRow): boolean {
    const { line, text } = row;
    this.#countIdle(line, text);
    if (text === this.#headerText) this.#dropShortRow();
    if (text === this.#headerText || BLANK.test(text)) return true;
    const declared = declaredDelimiter(text);
    this.#declaredDelimiter = declared ?? this.#declaredDelimiter;
    if (declared !== undefined) return true;
    const header = findHeader(text, this.#declaredDelimiter);
    if (header) this.#adopt(header, line, text);
    else if (this.#reader) return isComment(row);
    else if (line >= MAX_LINES_BEFORE_HEADER) throw this.#notResults(true);
    else this.#hasTitle = true;
    return true;
  }

  #adopt(header: Header, line: number, text: string): void {
    const where = `${this.#name}, line ${line}`;
    if (header.missing.length > 0) {
      throw new UserError(
        `${where}: the header has no column named ${listed(header.missing, 'or')}. Give the file with the columns that hangman-simulator wrote.`,
      );
    }
    if (header.repeated.length > 0) {
      throw new UserError(
        `${where}: the header names ${listed(header.repeated)} twice. Rename the column that you added.`,
      );
    }
    this.#dropShortRow();
    this.#headerText = text;
    this.#splitter.startTable(header.delimiter);
    this.#reader = new CellReader(header, {
      onRounded: (column, cell) => this.#noteRounded(column, cell),
      isNearby: (part) => this.#text.includes(part),
    });
    this.#fastPath = header.isOriginal && this.#mayUseFastPath ? new FastPath() : undefined;
  }

  #countIdle(line: number, text: string): void {
    this.#idleLines++;
    this.#idleCharacters += text.length;
    if (this.#idleLines <= MAX_IDLE_LINES && this.#idleCharacters <= MAX_IDLE_CHARACTERS) return;
    throw new UserError(
      `${this.#name}, line ${line}: the file goes on and on without a game. Check that it is a results file, and delete its empty rows.`,
    );
  }

  #dropShortRow(): void {
    if (this.#shortRow === undefined) return;
    this.#warn(
      `${this.#name}, line ${this.#shortRow.line}: the last row was cut short, and is left out.`,
    );
    this.#shortRow = undefined;
  }

  #noteRounded(column: Column, cell: string): void {
    if (this.#rounded.has(column)) return;
    this.#rounded.add(column);
    this.#warn(
      `${this.#name}: a spreadsheet has rounded ${column.name} to ${quoted(cell)}, so ${column.ifRounded}. Use the original file if you have it.`,
    );
  }

  #notResults(hasText = this.#hasTitle): NotResultsError {
    return new NotResultsError(
      hasText
        ? `${this.#name} is not a results file: it has no header with the columns game, word, guesses and winner. Give a CSV that hangman-simulator wrote.`
        : `${this.#name} is empty. Give a CSV that hangman-simulator wrote.`,
    );
  }
}

/** The rows of a results file in any form, in batches and in order. */
export async function* readRows(
  name: string,
  content: Content,
  options: DecodeOptions,
  parser = new ResultsParser(name, options.warn),
): AsyncGenerator<Batch> {
  for await (const text of streamText(name, content, options)) yield parser.push(text);
  yield parser.end();
}
