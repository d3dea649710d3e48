// Parses a list with no separator: one entry a line, which may have numbers before or after it.
import { hasLetter, type Row, rowsOf } from '@hangman-lab/text';
import type { Collector } from '../collector.ts';
import { roleOf } from '../headings.ts';
import { isCode, NUMBER, share, type WordTable } from '../table.ts';
import type { Listing } from './listing.ts';

/** Each is taken off only if every line has it: where only some do, as `area 51`, it is the entry's. */
const MARGINS = {
  before: new RegExp(String.raw`^(${NUMBER}\s+)+([-–]\s+)?`),
  after: new RegExp(String.raw`((\s*[:=]\s*|\s+)${NUMBER}|\s*\(${NUMBER}\)){1,8}$`),
};
type Margin = keyof typeof MARGINS;

const COMPOUND = /^\P{L}{0,100}\p{L}.{0,400}[\t,;|]/u;
const NUMBERS = new RegExp(NUMBER, 'g');
const TRAILING_COMMENT = /\s(#|\/\/)\s.*/;
/** Anything but these makes an entry worth a closer look. */
const NOT_BARE = /[^a-zA-Z\u00c0-\u052f-]/;
const LONGEST_TRIMMED = 500;

function bodyOf(text: string): string {
  return text.replace(TRAILING_COMMENT, '').trim();
}

function isOnEveryLine(margin: Margin, listing: Listing): boolean {
  let found = false;
  for (const { text } of listing.lines()) {
    if (text.length > LONGEST_TRIMMED || !hasLetter(text)) continue;
    if (MARGINS[margin].test(bodyOf(text))) found = true;
    else if (!isCode(text)) return false;
  }
  return found;
}

/** The cells of a line: the number before the entry if lines have one, the entry, and those after. */
function cellsOf(text: string, margins: readonly Margin[]): string[] {
  const cells = margins.includes('before') ? ['', text] : [text];
  if (text.length > LONGEST_TRIMMED || !NOT_BARE.test(text)) return cells;
  const wordColumn = cells.length - 1;
  let entry = bodyOf(text);
  for (const margin of margins) {
    const [found] = MARGINS[margin].exec(entry) ?? [''];
    const numbers = found.match(NUMBERS) ?? [];
    if (margin === 'before') {
      entry = entry.slice(found.length);
      cells[0] = numbers.at(-1) ?? '';
    } else {
      entry = entry.slice(0, entry.length - found.length);
      cells.push(...numbers);
    }
  }
  cells[wordColumn] = entry.replace(/[,;]+$/, '');
  return cells;
}

/** Whether spaces part columns. Only the user or a header can tell that from a list of phrases. */
function hasSpacedColumns({ sample, header }: Listing, wanted: unknown): boolean {
  // For a list of code, `--column 1` asks for its whole lines.
  if (wanted !== undefined) return wanted !== 1 || !sample.some(({ text }) => isCode(text));
  const width = header?.text.split(' ').length;
  return sample.every(({ text }) => text.split(/\s+/).length === width);
}

function* rowsIn(
  listing: Listing,
  margins: readonly Margin[],
  collector: Collector,
): Generator<Row> {
  const { account, wanted } = collector;
  const isBare = margins.length === 0 && typeof wanted !== 'string';
  const takeWhole = isBare ? (block: string): number => collector.addBlock(block) : undefined;
  let firstCompound: number | undefined;
  for (const { text, number } of listing.lines(account, takeWhole)) {
    const cells = cellsOf(text, margins);
    if (margins.length === 0 && COMPOUND.test(cells[0])) firstCompound ??= number;
    yield { line: number, cells };
  }
  if (firstCompound) {
    account.remark(`Took each line whole, even with a separator in it (line ${firstCompound}).`);
  }
}

export function oneALineTable(listing: Listing, collector: Collector): WordTable {
  const { account, wanted } = collector;
  const { sample } = listing;
  const margins = (Object.keys(MARGINS) as Margin[]).filter(
    (margin) => (sample.length > 1 || listing.header) && isOnEveryLine(margin, listing),
  );
  const wordColumn = margins.includes('before') ? 1 : 0;
  const body = sample.map(({ text, number }) => ({ line: number, cells: cellsOf(text, margins) }));
  const title = listing.header?.text ?? '';
  const headings = roleOf(title) === 'word' ? [title] : listing.header?.text.split(' ');

  const arePhrases = share(body, ({ cells }) => cells[wordColumn].includes(' ')) >= 0.9;
  const wantsMore = typeof wanted === 'number' && wanted > 1 && margins.length === 0;
  if (wantsMore || (arePhrases && hasSpacedColumns(listing, wanted))) {
    account.remark('Split the lines at spaces.');
    const rows = rowsOf(listing.lines(account), /\s+/);
    return { headings, sample: [...rowsOf(sample, /\s+/)], rows };
  }

  for (const margin of margins) account.remark(`The number ${margin} each word is not part of it.`);
  if (arePhrases && sample.length > 1 && wanted === undefined) {
    account.remark('Took each line as one phrase. If spaces part columns, pick one with --column.');
  }
  if (wanted === 1 && margins.length === 0) listing.takeEveryLine();
  return {
    headings: headings?.length === body[0]?.cells.length ? headings : undefined,
    wordColumn,
    isPlainList: true,
    sample: body,
    rows: rowsIn(listing, margins, collector),
  };
}
