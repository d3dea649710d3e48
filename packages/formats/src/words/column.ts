// Finds the words in a list of one entry a line, where they may be numbered, counted or flagged.
import { hasLetter, type Line, unquoted } from '../text/index.ts';
import type { Collector } from './collector.ts';
import { isHeader } from './headings.ts';
import type { Listing } from './listing.ts';
import { NUMBER } from './numbers.ts';

interface Trimming {
  readonly pattern: RegExp;
  readonly remark: string;
}

/** Each is taken off only if every line has it: where only some do, as `area 51`, it is the entry's. */
const TRIMMINGS: readonly Trimming[] = [
  { pattern: /^([-*+•·–]\s+|[•·])/, remark: 'Left out the bullets.' },
  {
    pattern: new RegExp(String.raw`^(\(?\d+[.):]\s*(?=\D)|(${NUMBER}\s+)+([-–]\s+)?)`),
    remark: 'Left out the number before each word.',
  },
  {
    pattern: new RegExp(String.raw`((\s*[:=]\s*|\s+)${NUMBER}|\s*\(${NUMBER}\)){1,8}$`),
    remark: 'Left out the number after each word.',
  },
];

/** Hunspell's `apple/SM`, and the fields such as `po:noun` that may follow. */
const AFFIX_FLAGS = /(?<!\\)\/.*|\t.*| \w\w:.*/;
const TRAILING_COMMENT = /\s(#|\/\/)\s.*/;
/** Anything but these makes an entry worth a closer look. */
const NOT_BARE = /[^a-zA-Z\u00c0-\u052f-]/;
const LONGEST_TRIMMED = 500;

export function hasAffixFlags(listing: Listing, path: string): boolean {
  const { sample, declaredCount } = listing;
  if (declaredCount !== undefined && /\.dic(\.gz)?$/i.test(path)) return true;
  const flagged = sample.filter((line) => /^\S*\p{Ll}\/[A-Z\d]\S*($|\s\w\w:)/u.test(line.text));
  return flagged.length > (declaredCount === undefined ? sample.length / 3 : 0);
}

export function collectFlagged(listing: Listing, collector: Collector): void {
  collector.account.remark('Left out the affix flags after "/".');
  for (const { text, number } of listing.lines()) {
    // A line that begins with a tab or a slash is a comment.
    const entry = text.replace(AFFIX_FLAGS, '').replaceAll('\\/', '/');
    if (entry !== '') collector.add(entry, number);
  }
}

function bodyOf(line: Line): string {
  return line.text.replace(TRAILING_COMMENT, '').trim();
}

function isOnEveryLine({ pattern }: Trimming, listing: Listing, header?: Line): boolean {
  for (const line of listing.lines()) {
    if (line.number === header?.number || line.text.length > LONGEST_TRIMMED) continue;
    if (hasLetter(line.text) && !pattern.test(bodyOf(line))) return false;
  }
  return true;
}

export function collectColumn(listing: Listing, collector: Collector): void {
  const candidate = listing.sample.slice(0, 1).find((line) => isHeader(line.text.split(/\s+/)));
  const trimmings = TRIMMINGS.filter(
    (trimming) => listing.sample.length > 1 && isOnEveryLine(trimming, listing, candidate),
  );
  const header = trimmings.length > 0 ? candidate : undefined;
  if (header) collector.account.passOver('header', header.text, header.number);
  for (const { remark } of trimmings) collector.account.remark(remark);
  if (trimmings.length === 0 && listing.sample.every((line) => line.text.includes(' '))) {
    if (listing.sample.length > 1) collector.account.remark('Took each line as one phrase.');
  }
  let firstCompound: number | undefined;
  for (const line of listing.lines((block) => (header ? 0 : collector.addBlock(block)))) {
    if (line.number === header?.number) continue;
    let entry = line.text;
    if (entry.length <= LONGEST_TRIMMED && NOT_BARE.test(entry)) {
      entry = trimmings.reduce((rest, { pattern }) => rest.replace(pattern, ''), bodyOf(line));
      entry = unquoted(entry.replace(/[,;]+$/, ''));
      if (/\p{L}.*[\t,;|]/u.test(entry)) firstCompound ??= line.number;
    }
    collector.add(entry, line.number);
  }
  if (firstCompound) {
    collector.account.remark(
      `Took each line whole, even with a separator in it (line ${firstCompound}).`,
    );
  }
}
