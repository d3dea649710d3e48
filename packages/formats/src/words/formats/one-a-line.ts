// Parses a list with no separator: one entry a line, which may be numbered, bulleted or counted.
import { hasLetter, type Line, type Row, rowsOf } from '../../text/index.ts';
import { isCode, NUMBER } from '../cells.ts';
import type { Collector } from '../collector.ts';
import { isHeader } from '../headings.ts';
import { wantedColumn } from '../options.ts';
import { share, type Table } from '../table.ts';
import type { Listing } from './listing.ts';

/** Each is taken off only if every line has it: where only some do, as `area 51`, it is the entry's. */
const MARGINS = {
  bullet: /^([-*+•·–]\s+|[•·])/,
  before: new RegExp(String.raw`^(\(?\d+[.):]\s*(?=\D)|(${NUMBER}\s+)+([-–]\s+)?)`),
  after: new RegExp(String.raw`((\s*[:=]\s*|\s+)${NUMBER}|\s*\(${NUMBER}\)){1,8}$`),
};
type Margin = keyof typeof MARGINS;

const NUMBERS = new RegExp(NUMBER, 'g');
const TRAILING_COMMENT = /\s(#|\/\/)\s.*/;
/** Anything but these makes an entry worth a closer look. */
const NOT_BARE = /[^a-zA-Z\u00c0-\u052f-]/;
const LONGEST_TRIMMED = 500;

function bodyOf(text: string): string {
  return text.replace(TRAILING_COMMENT, '').trim();
}

function isOnEveryLine(margin: Margin, listing: Listing, header?: Line): boolean {
  let found = false;
  for (const { text, number } of listing.lines()) {
    if (number === header?.number || text.length > LONGEST_TRIMMED || !hasLetter(text)) continue;
    if (MARGINS[margin].test(bodyOf(text))) found = true;
    else if (!isCode(text)) return false;
  }
  return found;
}

/** The cells of a line: the number before the entry if lines have one, the entry, and those after. */
function cellsOf(text: string, margins: readonly Margin[]): string[] {
  const isWorthTrimming = text.length <= LONGEST_TRIMMED && NOT_BARE.test(text);
  let entry = isWorthTrimming ? bodyOf(text) : text;
  const numbers: Partial<Record<Margin, string[]>> = {};
  for (const margin of isWorthTrimming ? margins : []) {
    entry = entry.replace(MARGINS[margin], (found) => {
      numbers[margin] = found.match(NUMBERS) ?? [];
      return '';
    });
  }
  const before = margins.includes('before') ? [numbers.before?.at(-1) ?? ''] : [];
  return [
    ...before,
    isWorthTrimming ? entry.replace(/[,;]+$/, '') : entry,
    ...(numbers.after ?? []),
  ];
}

export function oneALineTable(listing: Listing, collector: Collector): Table {
  const { account } = collector;
  const { sample } = listing;
  const wanted = wantedColumn(collector.options);
  const candidate = sample.slice(0, 1).find((line) => isHeader(line.text.split(/\s+/)));
  const margins = (Object.keys(MARGINS) as Margin[]).filter(
    (margin) => sample.length > 1 && isOnEveryLine(margin, listing, candidate),
  );
  const wordColumn = margins.includes('before') ? 1 : 0;
  const rowOf = ({ text, number }: Line): Row => ({ line: number, cells: cellsOf(text, margins) });
  const arePhrases = share(sample, (line) => rowOf(line).cells[wordColumn].includes(' ')) >= 0.9;

  const isWider = typeof wanted === 'number' && wanted > 1 && margins.length === 0;
  const hasColumns =
    wanted !== undefined && !sample.some(({ text }) => wanted === 1 && isCode(text));
  const width = candidate?.text.split(/\s+/).length;
  const fitsHeader = sample.every(({ text }) => text.split(/\s+/).length === width);
  if (isWider || (arePhrases && (hasColumns || fitsHeader))) {
    account.remark('Split the lines at spaces.');
    return { sample: [...rowsOf(sample, /\s+/)], rows: rowsOf(listing.lines(account), /\s+/) };
  }

  const header = margins.length > 0 ? candidate : undefined;
  if (header) account.passOver('header', header.text, header.number);
  if (margins.includes('bullet')) account.remark('Left out the bullets.');
  for (const margin of margins.filter((each) => each !== 'bullet')) {
    account.remark(`The number ${margin} each word is not part of it.`);
  }
  if (arePhrases && sample.length > 1 && wanted === undefined) {
    account.remark('Took each line as one phrase. If spaces part columns, pick one with --column.');
  }
  if (wanted === 1 && margins.length === 0) listing.takeEveryLine();
  function* rows(): Generator<Row> {
    const isBare = margins.length === 0 && typeof wanted !== 'string';
    let hasSeparator = false;
    for (const line of listing.lines(account, (block) =>
      isBare ? collector.addBlock(block) : 0,
    )) {
      if (line.number === header?.number) continue;
      const row = rowOf(line);
      if (
        !hasSeparator &&
        /\p{L}.*[\t,;|]/u.test(row.cells[wordColumn].slice(0, LONGEST_TRIMMED))
      ) {
        hasSeparator = true;
        account.remark(`Took each line whole, even with a separator in it (line ${line.number}).`);
      }
      yield row;
    }
  }
  const body = sample.filter((line) => line !== header).map(rowOf);
  const headings = header?.text.split(/\s+/) ?? (listing.header && [listing.header.text]);
  return {
    headings: headings?.length === body[0]?.cells.length ? headings : undefined,
    wordColumn,
    isPlainList: true,
    sample: body,
    rows: rows(),
  };
}
