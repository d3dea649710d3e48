// The one step from the rows of any format to countries with their capitals.
import {
  cleanWord,
  hasLetter,
  isDamaged,
  isErrorValue,
  LIST_MARKER,
  type Row,
  tidy,
  unquoted,
} from '@hangman-lab/text';
import { cleanEntry } from '../entry.ts';

/** Both as the file spells them, tidied. */
export interface Capital {
  readonly country: string;
  readonly city: string;
}

/** What a file says in one row: a pair, or the reason why it is none. */
export interface Finding {
  readonly line: number;
  readonly pair: Capital | string;
  /** Whether the pair was picked from more than two names, with no header to go by. */
  readonly isGuess?: boolean;
}

const MAX_COUNTRY_LENGTH = 100;
const MAX_TITLE_ROWS = 10;
const COUNTRY_CODE = /^[A-Z]{2}$/;
/** `[1]` and `[a]`, which come along with a table that is copied from the web. */
const FOOTNOTE = /\[\w{1,3}\]/g;
/** A list as a program prints it into a cell: `['Oslo']`. */
const PRINTED_LIST = /^\[(["'])(.*?)\1.*\]$/;
const NOTE = /\([^)]*\)?|\[[^\]]*\]?|[*†]+/;
/** Between capitals. The comma in `Washington, D.C.` is part of the name. */
const BETWEEN_CAPITALS = /,(?!\s*(?:D\.? ?[CF]\b|District\b))|[;/\n]| (?:and|or|&) /i;
const NO_CAPITAL =
  /^(n\/a|n\.a\.?|na|nan|none|null|nil|unknown|undefined|no (official )?capital)$/i;
/** Each pattern is tried on all the headings before the next. `name.common` is read as two words. */
const COUNTRY_HEADINGS = [
  /^(the )?(country|countries|nation|state|land|kraj|państwo|pays|país)( ?name)?( (common|en|english))?$/,
  /^(common ?name|name( (common|en|english))?)$/,
  /^((country ?)?name|country) (?!code|id|iso)/,
];
const CITY_HEADINGS = [
  /^(the )?(capital|capitals|capital ?city|hauptstadt|stolica|capitale)( ?name)?( (0|1|en|english))?$/,
  /^city( ?name)?$/,
];

export function median(counts: readonly number[]): number {
  return counts.toSorted((a, b) => a - b)[(counts.length - 1) >> 1];
}

/** Where the country and the capital are, if these cells are headings that say so. */
export function namedColumns(headings: readonly string[]): [number, number] | undefined {
  const names = headings.map((heading) =>
    cleanWord(unquoted(heading.slice(0, 40)).replace(NOTE, '').replace(/[./]/g, ' ')),
  );
  const [country, city] = [COUNTRY_HEADINGS, CITY_HEADINGS].map((patterns) =>
    patterns.map((each) => names.findIndex((name) => each.test(name))).find((at) => at >= 0),
  );
  return country !== undefined && city !== undefined ? [country, city] : undefined;
}

/** The first capital that a cell names, without any note. */
function cityIn(cell: string): string {
  const text = unquoted(cell.trim()).replace(PRINTED_LIST, '$2');
  const first = text.split(NOTE).find(hasLetter)?.trim() ?? '';
  if (NO_CAPITAL.test(first) || isErrorValue(first)) return '';
  return tidy(first.split(BETWEEN_CAPITALS).find(hasLetter) ?? '');
}

/** The pair, or the reason why these cells make none. */
function pairOf(countryCell = '', cityCell = ''): Capital | string {
  const country = tidy(
    unquoted(
      tidy(countryCell.replace(LIST_MARKER, '').replace(/^\d+\s+/, ''))
        .replace(FOOTNOTE, '')
        .trim(),
    ),
  );
  const city = cityIn(cityCell);
  if (isDamaged(country + city)) return 'has a control character or a damaged one';
  if (!hasLetter(country) || isErrorValue(country)) return 'has no country';
  if (!hasLetter(city)) return 'has no capital';
  const fits = country.length <= MAX_COUNTRY_LENGTH && cleanEntry(city) !== undefined;
  return fits ? { country, city } : 'has a name that is too long';
}

export function pickPairs(rows: readonly Row[]): Finding[] {
  const header = rows.slice(0, MAX_TITLE_ROWS).findIndex((row) => namedColumns(row.cells));
  const columns = header >= 0 ? namedColumns(rows[header].cells) : undefined;
  const body = rows.slice(header + 1).filter((row) => !namedColumns(row.cells));
  const isName = (cell: string): boolean => hasLetter(cell) && !isErrorValue(cell);
  return body.map(({ line, cells }) => {
    const names = cells.filter(isName);
    if (columns && cells.length > Math.max(...columns)) {
      // Cells past the last heading are more capitals, or else something has shifted the columns.
      const width = rows[header].cells.length;
      const isShifted = columns[1] < width - 1 && cells.slice(width).some(hasLetter);
      if (!isShifted) return { line, pair: pairOf(cells[columns[0]], cells[columns[1]]) };
    }
    if (names.length < 2) return { line, pair: 'is not a pair' };
    if (names.length === 2) return { line, pair: pairOf(names[0], names[1]) };
    if (columns) return { line, pair: 'does not fit the header' };
    const [country, city] = names.slice(COUNTRY_CODE.test(names[0]) ? 1 : 0);
    return { line, pair: pairOf(country, city), isGuess: true };
  });
}
