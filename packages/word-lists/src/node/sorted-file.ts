// A short cut for the commonest large list: words of a-z alone, one a line, sorted, with no repeats.
// Such a file is already what the other readers would make of it.
import { readingNotice } from '../collector.ts';
import { MAX_CHARACTERS } from '../entry.ts';
import { type Contents, WORD_LIST } from '../word-list.ts';

const LF = 0x0a;
const CR = 0x0d;
const LATIN = [...'abcdefghijklmnopqrstuvwxyz'];
const OTHER_THAN_WORDS = /[^a-z\n]/;

/** How many lines there are, or 0 unless each is short enough and comes after the one above. */
function countAscending(bytes: Uint8Array): number {
  let count = 0;
  // A line end is less than any letter, so a word comes before the longer words that it begins.
  for (let above = -1, start = 0; start < bytes.length; count++) {
    let end = start;
    if (above >= 0) {
      while (bytes[end] === bytes[above] && bytes[end] !== LF) {
        end++;
        above++;
      }
      if (bytes[end] <= bytes[above]) return 0;
    }
    while (bytes[end] !== LF) end++;
    if (end === start || end - start > MAX_CHARACTERS) return 0;
    above = start;
    start = end + 1;
  }
  return count;
}

/** The same lines, each ended by a line feed alone. */
function withPlainLineEnds(file: Buffer): Buffer {
  if (file.at(-1) === LF && !file.includes(CR)) return file;
  const bytes = Buffer.allocUnsafe(file.length + 1);
  let length = 0;
  for (let at = 0; at < file.length; at++) {
    if (file[at] !== CR || file[at + 1] !== LF) bytes[length++] = file[at];
  }
  if (bytes[length - 1] !== LF) bytes[length++] = LF;
  return bytes.subarray(0, length);
}

export function readSortedFile(file: Buffer, path: string): Contents | undefined {
  const head = file.toString('latin1', 0, 1024).split(/\r?\n/).slice(0, -1);
  const isLikely =
    head.length > 1 &&
    head.every((word, at) => /^[a-z]+$/.test(word) && word > (head[at - 1] ?? ''));
  // In a table's file the first word may be a heading, and a .dic file has rules of its own.
  if (!isLikely || /\.([ct]sv|dic)(\.gz)?$/i.test(path)) return undefined;
  const bytes = withPlainLineEnds(file);
  const size = countAscending(bytes);
  if (size === 0 || size > WORD_LIST.maxEntries) return undefined;
  const text = bytes.toString('latin1', 0, bytes.length - 1);
  if (OTHER_THAN_WORDS.test(text)) return undefined;
  let words: string[] | undefined;
  return {
    get words(): string[] {
      words ??= text.split('\n');
      return words;
    },
    name: path,
    text,
    size,
    letters: LATIN.filter((letter) => text.includes(letter)),
    notices: [readingNotice(path, size, head)],
  };
}
