// Cuts a text of countries and capitals into rows, whatever parts the one from the other.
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
} from '@hangman-lab/text';
import { median, namedColumns } from './pick.ts';

/** No name has one of these in it, so they are trusted on any line. */
const SURE_SEPARATORS: readonly Separator[] = ['|', '\t', ';', /\s(?:[-=]+>?|[–—→/])\s|[—→]|[-=]>/];
/** These are trusted only where most lines have them: think of `Washington, D.C.` */
const UNSURE_SEPARATORS: readonly Separator[] = [/[:=]/, / {2,}/, ',', /[/–]/];
/** What is left of a separator of several characters, such as a tab and a slash. */
const REMNANT = /^[-–—/|:=>\s]+|[-–—/|:,;\s]$/g;
const END_OF_COUNTRY = /^(north|south|the)$|republic|^rep\.| of( the)?$/i;
const SAMPLE_LINES = 200;
const LONGEST_LINE = 2000;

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
  const [first, second, ...rest] = row.cells;
  if (END_OF_COUNTRY.test(second)) return [`${first}, ${second}`, ...rest];
  const [last, ...before] = row.cells.toReversed();
  const isAbbreviation = /^(\p{Lu}\.?){2}$/u.test(last);
  return isAbbreviation ? [...before.slice(1).reverse(), `${before[0]}, ${last}`] : row.cells;
}

function repaired(row: Row, line: Line, separator: Separator, width: number): readonly string[] {
  if (separator === ',' && row.cells.length > width) return rejoined(row, line, width);
  if (isPaired(row)) return row.cells;
  return (SURE_SEPARATORS.map((other) => rowOf(line, other)).find(isPaired) ?? row).cells;
}

/** Pairs each line with the next. One line too many would shift all the pairs, so then it gives none. */
function alternating(lines: readonly Line[]): Row[] {
  const hasTitle =
    lines.length % 2 === 1 &&
    (lines[1]?.number > lines[0].number + 1 || lines[0].text.endsWith(':'));
  const body = lines.slice(hasTitle ? 1 : 0);
  if (body.length % 2 === 1) return [];
  return body.flatMap(({ number, text }, index) =>
    index % 2 === 0 ? [{ line: number, cells: [text, body[index + 1].text] }] : [],
  );
}

export function rowsInText(text: string): { rows: Row[]; isAlternating: boolean } {
  const lines = [...linesOf(text)]
    .map((line) => ({ ...line, text: withoutOuterQuotes(line.text.slice(0, LONGEST_LINE)) }))
    .filter((line) => hasLetter(line.text) && !/^sep=.$/.test(line.text) && !isComment(line));
  const separator = separatorOf(lines);
  if (separator === undefined) {
    const rows = alternating(lines);
    return { rows, isAlternating: rows.length > 0 && !namedColumns(rows[0].cells) };
  }
  const byNumber = new Map(lines.map((line) => [line.number, line]));
  const cut = [...rowsOf(lines, separator)];
  const width = Math.max(2, median(cut.map((row) => row.cells.length)));
  const rows = cut.map((row) => {
    const line = byNumber.get(row.line);
    const cells = line ? repaired(row, line, separator, width) : row.cells;
    return { line: row.line, cells: cells.map((cell) => cell.replace(REMNANT, '')) };
  });
  return { rows, isAlternating: false };
}
