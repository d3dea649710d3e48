// Finds the pairs in text of one pair a line, whatever parts the country from the capital.
import {
  hasLetter,
  isComment,
  type Line,
  linesOf,
  type Row,
  rowOf,
  rowsOf,
  type Separator,
  withoutOuterQuotes,
} from '../text/index.ts';
import { type Finding, namedColumns, pairOf } from './pair.ts';

/** No name has one of these in it, so they are trusted on any line. */
const SURE_SEPARATORS: readonly Separator[] = ['|', '\t', ';', /\s(?:[-=]+>?|[–—→/])\s|[—→]|[-=]>/];
/** These are trusted only where most lines have them: think of `Washington, D.C.` */
const UNSURE_SEPARATORS: readonly Separator[] = [/[:=]/, / {2,}/, ',', /[/–]/];
/** What is left of a separator of several characters, such as a tab and a slash. */
const REMNANT = /^[-–—/|:=>\s]+|[-–—/|:,;\s]$/g;
const COUNTRY_CODE = /^[A-Z]{2}$/;
const SAMPLE_LINES = 200;
const LONGEST_LINE = 2000;
const MAX_TITLE_ROWS = 10;

function isPaired(row: Row): boolean {
  return row.cells.filter(hasLetter).length > 1;
}

function separatorOf(lines: readonly Line[]): Separator | undefined {
  const sample = lines.slice(0, SAMPLE_LINES);
  const paired = (separator: Separator): number =>
    sample.filter((line) => isPaired(rowOf(line, separator))).length;
  return (
    [...SURE_SEPARATORS, ...UNSURE_SEPARATORS].find((each) => paired(each) > sample.length / 2) ??
    SURE_SEPARATORS.find((each) => paired(each) > 0)
  );
}

/** Joins again what a comma within a name has parted: `Washington, D.C.` or `Korea, South`. */
function rejoined(row: Row, line: Line, width: number): readonly string[] {
  const tight = rowOf(line, /,(?! )/).cells;
  if (tight.length === width && !line.text.includes('"')) return tight;
  const [last, ...before] = row.cells.toReversed();
  const isAbbreviation = /^(\p{Lu}\.?){2}$/u.test(last);
  return isAbbreviation ? [...before.slice(1).reverse(), `${before[0]}, ${last}`] : row.cells;
}

function median(counts: readonly number[]): number {
  return counts.toSorted((a, b) => a - b)[(counts.length - 1) >> 1];
}

function repaired(row: Row, line: Line, separator: Separator, width: number): readonly string[] {
  if (separator === ',' && row.cells.length > width) return rejoined(row, line, width);
  if (isPaired(row)) return row.cells;
  return (SURE_SEPARATORS.map((other) => rowOf(line, other)).find(isPaired) ?? row).cells;
}

function rowsIn(text: string): Row[] {
  const lines = [...linesOf(text)]
    .map((line) => ({ ...line, text: withoutOuterQuotes(line.text.slice(0, LONGEST_LINE)) }))
    .filter((line) => hasLetter(line.text) && !/^sep=.$/.test(line.text))
    .filter((line) => !isComment(line) || /^#\s?[\t,;|]/.test(line.text));
  const separator = separatorOf(lines);
  if (separator === undefined) return [];
  const byNumber = new Map(lines.map((line) => [line.number, line]));
  const rows = [...rowsOf(lines, separator)];
  const width = Math.max(2, median(rows.map((row) => row.cells.length)));
  return rows.map((row) => {
    const line = byNumber.get(row.line);
    const cells = line ? repaired(row, line, separator, width) : row.cells;
    return { line: row.line, cells: cells.map((cell) => cell.replace(REMNANT, '')) };
  });
}

export function findInLines(text: string): Finding[] {
  const rows = rowsIn(text);
  const header = rows.slice(0, MAX_TITLE_ROWS).findIndex((row) => namedColumns(row.cells));
  const columns = header >= 0 ? namedColumns(rows[header].cells) : undefined;
  const body = rows.slice(header + 1).filter((row) => !namedColumns(row.cells));
  const usualNames = median(body.map((row) => row.cells.filter(hasLetter).length));
  return body.map(({ line, cells }) => {
    const names = cells.filter(hasLetter);
    const place = `line ${line}`;
    if (columns && cells.length > Math.max(...columns)) {
      const isShifted = cells.slice(rows[header].cells.length).some(hasLetter);
      if (!isShifted) return { place, pair: pairOf(cells[columns[0]], cells[columns[1]]) };
    }
    if (names.length < 2) return { place, pair: 'is not a pair' };
    if (names.length === 2) return { place, pair: pairOf(names[0], names[1]) };
    if (columns || names.length !== usualNames) return { place, pair: 'has more than two names' };
    const [country, city] = names.slice(COUNTRY_CODE.test(names[0]) ? 1 : 0);
    return { place, pair: pairOf(country, city), isGuess: true };
  });
}
