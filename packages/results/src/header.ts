// Recognises the header row, whatever its separator, order and spelling.
import Papa from 'papaparse';
import { GUESSES } from './cell-types.ts';
import { COLUMNS, type Column, CSV_COLUMNS, FORMAT_WIDTHS } from './columns.ts';

export const MAX_LINES_BEFORE_HEADER = 100;

const DELIMITERS = [',', ';', '\t', '|'];

/** The header of each format, as the simulator writes it. */
const ORIGINALS = FORMAT_WIDTHS.map((width) => CSV_COLUMNS.slice(0, width).join());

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
  readonly positions: readonly number[];
  /** The position of the last cell that every game fills. */
  readonly lastFilled: number;
  readonly missing: readonly string[];
  readonly repeated: readonly string[];
  /** A later column that is there twice. The user of format 1 was free to add one of its name. */
  readonly ambiguous: string | undefined;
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
  const positionOf = ({ name }: Column): number => names.indexOf(bare(name));
  const present = COLUMNS.filter((column) => positionOf(column) >= 0);
  if (present.length < TELLING_NAMES) return undefined;
  const isOriginal = ORIGINALS.includes(line.replace(/^\ufeff|\n$/g, ''));
  const filled = present.filter(({ empty, type }) => empty === undefined && type !== GUESSES);
  const required = COLUMNS.filter(({ isOptional, format }) => !isOptional && format === 1);
  const twice = present.filter((each) => names.lastIndexOf(bare(each.name)) !== positionOf(each));
  return {
    delimiter,
    width: cells.length,
    // Rows of a later format may have been appended under an earlier header.
    positions: COLUMNS.map((column) => (isOriginal ? column.index : positionOf(column))),
    lastFilled: Math.max(...filled.map(positionOf)),
    missing: required.filter((column) => !present.includes(column)).map(({ name }) => name),
    repeated: twice.filter(({ format }) => format === 1).map(({ name }) => name),
    ambiguous: twice.find(({ format }) => format > 1)?.name,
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
