// Recognises the header row, whatever its separator, order and spelling.
import Papa from 'papaparse';
import { COLUMNS, type Column } from './columns.ts';

const DELIMITERS = [',', ';', '\t', '|'];

/** No figure depends on these, so a file may do without them. */
const OPTIONAL: readonly Column[] = ['known', 'run_games', 'version'];

/** The columns whose cell may be empty. */
const MAY_BE_EMPTY: readonly Column[] = ['player3', 'lives', 'known'];

/** So many of our names in one line are no accident, and no game. */
const TELLING_NAMES = 5;

/** For a quick look, which spares most lines the parsing. */
const NAME_STEMS = new RegExp(
  COLUMNS.map((column) => column.slice(0, 4).replace('_', '')).join('|'),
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
}

/** `Winner Strategy` and `winner_strategy` are the same name. */
function bare(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function headerOf(line: string, delimiter: string): Header | undefined {
  const [cells = []] = Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data;
  const names = cells.map(bare);
  const placeOf = (column: Column): number => names.indexOf(bare(column));
  const present = COLUMNS.filter((column) => placeOf(column) >= 0);
  if (present.length < TELLING_NAMES) return undefined;
  const places = Object.fromEntries(COLUMNS.map((column) => [column, placeOf(column)]));
  return {
    delimiter,
    width: cells.length,
    places: places as Record<Column, number>,
    lastFilled: Math.max(...present.filter((name) => !MAY_BE_EMPTY.includes(name)).map(placeOf)),
    missing: COLUMNS.filter((column) => !present.includes(column) && !OPTIONAL.includes(column)),
    repeated: present.filter((column) => names.lastIndexOf(bare(column)) !== placeOf(column)),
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
