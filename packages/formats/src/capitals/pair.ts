// A country with its capital, and how one is made from two cells.
import { cleanWord, hasLetter, isDamaged, tidy, unquoted } from '../text/index.ts';
import { cleanEntry } from '../words/index.ts';

/** Both as the file spells them, tidied. */
export interface Capital {
  readonly country: string;
  readonly city: string;
}

/** What a file says in one place: a pair, or the reason why it is none. */
export interface Finding {
  /** As in `line 4`. */
  readonly place: string;
  readonly pair: Capital | string;
  /** Whether the pair was picked from more than two names, with no header to go by. */
  readonly isGuess?: boolean;
}

const MAX_COUNTRY_LENGTH = 100;
const NUMBERING = /^(\d+[.):]?\s+|\d+[.)]|[-*•]\s+)/;
/** `[1]` and `[a]`, which come along with a table that is copied from the web. */
const FOOTNOTE = /\[\w{1,3}\]/g;
const COUNTRY_HEADING =
  /^(the )?(country|countries|nation|state|land|kraj|państwo|pays|país)( ?name)?$/;
const CITY_HEADING =
  /^(the )?(capital|capitals|capital ?city|hauptstadt|stolica|capitale)( ?name)?$/;

function columnNamed(headings: readonly string[], ...names: RegExp[]): number {
  const cleaned = headings.map((heading) => cleanWord(unquoted(heading.slice(0, 40))));
  const columns = names.map((name) => cleaned.findIndex((heading) => name.test(heading)));
  return columns.find((column) => column >= 0) ?? -1;
}

/** Where the country and the capital are, if these cells are headings that say so. */
export function namedColumns(headings: readonly string[]): [number, number] | undefined {
  const country = columnNamed(headings, COUNTRY_HEADING, /^name$/);
  const city = columnNamed(headings, CITY_HEADING, /^city$/);
  return country >= 0 && city >= 0 ? [country, city] : undefined;
}

function nameIn(cell: string): string {
  return tidy(unquoted(tidy(cell).replace(FOOTNOTE, '').trim()));
}

/** The pair, or the reason why these cells make none. */
export function pairOf(countryCell = '', cityCell = ''): Capital | string {
  const country = nameIn(countryCell.replace(NUMBERING, ''));
  const city = nameIn(cityCell);
  if (isDamaged(country + city)) return 'has a control character or a damaged one';
  if (!hasLetter(country)) return 'has no country';
  if (!hasLetter(city)) return 'has no capital';
  const fits = country.length <= MAX_COUNTRY_LENGTH && cleanEntry(city) !== undefined;
  return fits ? { country, city } : 'has a name that is too long';
}
