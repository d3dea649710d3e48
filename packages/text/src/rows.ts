// Cuts lines into cells, with the quoting that spreadsheets write.
// papaparse reads results. Here it would add a quarter to the readers, in a page that only plays.
import type { Line } from './lines.ts';

export interface Row {
  /** The line on which the row begins. */
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
}

/** A pattern stands for a separator that knows no quoting, such as a run of spaces. */
export type Separator = string | RegExp;

/** A quotation mark that stays open for longer than this is taken for a stray one. */
const MAX_LINES_IN_A_CELL = 20;

const QUOTED = ' ?"([^"]*(?:""[^"]*)*)';
const LEFT_OPEN = new RegExp(`^${QUOTED}$`);

/** The cells of some lines; `open` if a quoted cell runs past them; `broken` if it is not CSV. */
function parseQuoted(lines: readonly Line[], mark: string): string[] | 'open' | 'broken' {
  const text = lines.map((line) => line.text).join('\n');
  const cell = new RegExp(`(?:${QUOTED}"\\s*?|(?! ?")([^${mark}\\n]*))([${mark}]|$)`, 'y');
  const cells: string[] = [];
  for (let at = 0; ; at = cell.lastIndex) {
    const [, quoted, bare, end] = cell.exec(text) ?? [];
    if (end === undefined) return LEFT_OPEN.test(text.slice(at)) ? 'open' : 'broken';
    cells.push(bare ?? quoted.replaceAll('""', '"'));
    if (end === '') return cells;
  }
}

function rowAt(line: Line, cells: readonly string[]): Row {
  return { line: line.number, cells: cells.map((cell) => cell.trim()) };
}

/** The cells of one line. A line with stray quotation marks is cut as if it had none. */
export function rowOf(line: Line, separator: Separator): Row {
  const isQuoted = typeof separator === 'string' && line.text.includes('"');
  const cells = isQuoted ? parseQuoted([line], separator) : 'broken';
  return rowAt(line, Array.isArray(cells) ? cells : line.text.split(separator));
}

/** As `rowOf` for every line, but a quoted cell may run over several lines. */
export function* rowsOf(lines: Iterable<Line>, separator: Separator): Generator<Row> {
  let pending: Line[] = [];
  for (const line of lines) {
    if (typeof separator !== 'string' || (pending.length === 0 && !line.text.includes('"'))) {
      yield rowOf(line, separator);
      continue;
    }
    pending.push(line);
    const cells = parseQuoted(pending, separator);
    if (cells === 'open' && pending.length < MAX_LINES_IN_A_CELL) continue;
    if (Array.isArray(cells)) yield rowAt(pending[0], cells);
    else yield* pending.map((each) => rowOf(each, separator));
    pending = [];
  }
  yield* pending.map((each) => rowOf(each, separator));
}
