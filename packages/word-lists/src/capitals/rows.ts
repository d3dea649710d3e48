// Lays countries and capitals out as rows, from a text with any separator or from nested data.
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
import { cellOf, fieldsOf, isObject, type JsonObject } from '@hangman-lab/text/records/tree';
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

const MAX_DEPTH = 50;

function isCountry(value: unknown): value is JsonObject {
  return (
    isObject(value) &&
    Object.keys(value).some((key) => /^(capital|city|hauptstadt|stolica)/i.test(key))
  );
}

/** The pairs of a list of countries beside one of capitals, if an object has those. */
export function parallelLists(object: JsonObject): string[][] | undefined {
  const values = Object.values(object);
  const [countries, cities] = namedColumns(Object.keys(object))?.map((at) => values[at]) ?? [];
  if (!Array.isArray(countries) || !Array.isArray(cities)) return undefined;
  // One name too few would shift all the pairs after it.
  if (countries.length !== cities.length) return [];
  return countries.map((country, index) => [cellOf(country), cellOf(cities[index])]);
}

/** The cells of each pair in a value. `key` is what the value lies under, which may be a country. */
function* pairsIn(value: unknown, key: string, depth: number): Generator<readonly string[]> {
  if (depth > MAX_DEPTH) return;
  const isFlat = Array.isArray(value) && value.every((each) => typeof each !== 'object');
  const parallel = isObject(value) && parallelLists(value);
  if (parallel) yield* parallel;
  else if (isObject(value) && (isCountry(value) || namedColumns(Object.keys(value)))) {
    const { headings, cellsOf } = fieldsOf([value]);
    const cells = [...cellsOf(value), key];
    const [country, city] = namedColumns(headings) ?? namedColumns([...headings, 'country']) ?? [];
    yield [cells[country ?? -1] ?? '', cells[city ?? -1] ?? ''];
  } else if (isFlat && depth === 0) {
    // Each text may be a pair. Bare names are more likely all countries than to alternate.
    const { rows, isAlternating } = rowsInText(value.join('\n'));
    if (!isAlternating || rows.length === 1) yield* rows.map(({ cells }) => cells);
  } else if (isFlat && key === '') {
    if (value.length > 1) yield value.map(cellOf);
  } else if (isFlat || typeof value === 'string') {
    if (key !== '') yield [key, cellOf(value)];
  } else if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value);
    // Beside a list, a text such as "msg": "ok" is about the list.
    const hasList = isObject(value) && entries.some(([, each]) => isObject([each].flat()[0]));
    for (const [name, each] of entries) {
      if (hasList && typeof each === 'string') continue;
      yield* pairsIn(each, Array.isArray(value) ? '' : name, depth + 1);
    }
  }
}

/** A row's `line` is its number among the pairs. */
export function rowsInTree(value: unknown): Row[] {
  return Array.from(pairsIn(value, '', 0), (cells, index) => ({ line: index + 1, cells }));
}
