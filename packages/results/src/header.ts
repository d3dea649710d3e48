// Recognises the header row, whatever its separator, order and spelling.
import Papa from 'papaparse';
import { type Column, CSV_COLUMNS } from './columns.ts';

export const MAX_LINES_BEFORE_HEADER = 100;

const DELIMITERS = [',', ';', '\t', '|'];

/** Format 1 lacks these, and its user was free to add columns of the same names. */
const NEW_IN_FORMAT_2: readonly Column[] = ['rules', 'fault'];

const OPTIONAL: readonly Column[] = ['known', 'run_games', 'version', ...NEW_IN_FORMAT_2];

/** The columns whose cell may be empty. */
const MAY_BE_EMPTY: readonly Column[] = [
  'letters',
  'player3',
  'lives',
  'known',
  ...NEW_IN_FORMAT_2,
];

/** The header of each format, as the simulator writes it. */
const ORIGINALS = [-NEW_IN_FORMAT_2.length, undefined].map((end) =>
  CSV_COLUMNS.slice(0, end).join(),
);

/** So many of our names in one line are no accident, and no game. */
const TELLING_NAMES = 5;

/** For a quick look, which spares most lines the parsing. */
const NAME_STEMS = new RegExp(
  CSV_COLUMNS.map((column) => column.slice(0, 4).replace('_', '')).join('|'),
  'gi',
);

export interface Header {
  readonly delimiter: string;
  readonly width: number;
  /** Where each column is, or -1. */
  readonly places: Readonly<Record<Column, number>>;
  /** The place of the last cell that every game fills. */
  readonly lastFilled: number;
  readonly missing: readonly Column[];
  readonly repeated: readonly Column[];
  /** One of `rules` and `fault` that is there twice, which only matters to rows of format 2. */
  readonly ambiguous: Column | undefined;
  /** Whether it is letter for letter what a simulator wrote. */
  readonly isOriginal: boolean;
}

/** `Winner Strategy` and `winner_strategy` are the same name. */
function bare(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function headerOf(line: string, delimiter: string): Header | undefined {
  const [cells = []] = Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data;
  const names = cells.map(bare);
  const placeOf = (column: Column): number => names.indexOf(bare(column));
  const present = CSV_COLUMNS.filter((column) => placeOf(column) >= 0);
  if (present.length < TELLING_NAMES) return undefined;
  const isOriginal = ORIGINALS.includes(line.replace(/^\ufeff|\n$/g, ''));
  // Rows of format 2 may have been appended under a header of format 1.
  const places = CSV_COLUMNS.map((column, place) => [column, isOriginal ? place : placeOf(column)]);
  const twice = present.filter((column) => names.lastIndexOf(bare(column)) !== placeOf(column));
  return {
    delimiter,
    width: cells.length,
    places: Object.fromEntries(places),
    lastFilled: Math.max(...present.filter((name) => !MAY_BE_EMPTY.includes(name)).map(placeOf)),
    missing: CSV_COLUMNS.filter(
      (column) => !present.includes(column) && !OPTIONAL.includes(column),
    ),
    repeated: twice.filter((column) => !NEW_IN_FORMAT_2.includes(column)),
    ambiguous: twice.find((column) => NEW_IN_FORMAT_2.includes(column)),
    isOriginal,
  };
}

/** The header that a line is, if it is one. `declared` is the separator that a `sep=` line named. */
export function findHeader(line: string, declared?: string): Header | undefined {
  if ((line.match(NAME_STEMS)?.length ?? 0) < TELLING_NAMES) return undefined;
  for (const delimiter of declared === undefined ? DELIMITERS : [declared, ...DELIMITERS]) {
    const header = line.includes(delimiter) ? headerOf(line, delimiter) : undefined;
    if (header) return header;
  }
  return undefined;
}

/** The separator that a line such as Excel's `sep=;` declares. */
export function declaredDelimiter(line: string): string | undefined {
  return /^\ufeff?"?sep=([^"\n])"?[,;\s]*$/i.exec(line)?.[1];
}
