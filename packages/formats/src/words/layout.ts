// Tells how a list of text is laid out, and hands it to the reader of that layout.
import { type Line, lineEndsIn, rowOf, unquoted } from '../text/index.ts';
import type { Collector } from './collector.ts';
import { collectColumn, collectFlagged, hasAffixFlags } from './column.ts';
import { isHeader } from './headings.ts';
import { MAX_CHARACTERS, WORD_LIST } from './limits.ts';
import { Listing } from './listing.ts';
import { collectTable, separatorOf } from './table.ts';

const RUN_ON_SEPARATORS: readonly (readonly [string, string])[] = [
  ['\t', 'tabs'],
  [';', 'semicolons'],
  ['|', 'bars'],
  [',', 'commas'],
  [' ', 'spaces'],
];
const MAX_HEADINGS = 20;

/** Whether the lines are all words, as many to a line as fitted, with no columns to them. */
function runsOn(listing: Listing): boolean {
  const { sample } = listing;
  if (sample.length === 1) {
    const { text } = sample[0];
    return !/^"[^"]*"$/.test(text) && !isHeader(text.split(/[\t,;|]/, MAX_HEADINGS));
  }
  const isFull = ({ text }: Line): boolean =>
    text.length > MAX_CHARACTERS && !/[\t,;|:.\d]/.test(text) && text.split(' ', 3).length === 3;
  return sample.filter(isFull).length > sample.length / 2;
}

function collectRunOn(line: Line, collector: Collector): void {
  const { text, number } = line;
  const found = RUN_ON_SEPARATORS.find(([separator]) => text.includes(separator));
  if (!found) {
    collector.add(unquoted(text), number);
    return;
  }
  const [separator, name] = found;
  let entries = 0;
  for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
    if (text[at + 1] !== separator) collector.expect(++entries);
  }
  collector.account.remark(`Split the words at ${name}.`);
  // Runs of separators would become as many empty cells.
  const packed = text.replace(new RegExp(`([${separator}]){2,}`, 'g'), '$1');
  for (const cell of rowOf({ number, text: packed }, separator).cells) {
    if (cell !== '') collector.add(unquoted(cell), number);
  }
}

/** Refuses a list that is just past the limit before its words are held, and not after. */
function countAhead(text: string, listing: Listing, collector: Collector): void {
  const { maxEntries } = WORD_LIST;
  if (text.length <= 2 * maxEntries || lineEndsIn(text) < maxEntries) return;
  // The first line of a table may be its header.
  let entries = separatorOf(listing.sample) === undefined ? 0 : -1;
  for (const _ of listing.lines()) collector.expect(++entries);
}

export function collectLines(text: string, collector: Collector): void {
  const listing = new Listing(text, collector);
  countAhead(text, listing, collector);
  if (hasAffixFlags(listing, collector.name)) {
    collectFlagged(listing, collector);
  } else if (runsOn(listing)) {
    for (const line of listing.lines()) collectRunOn(line, collector);
  } else {
    const separator = separatorOf(listing.sample);
    if (separator === undefined) collectColumn(listing, collector);
    else collectTable(listing, separator, collector);
  }
}
