// Turns the bytes of a whole file into text, and says so when it had to guess the encoding.
import { isAscii, isUtf8 } from 'node:buffer';
import { printable, quoted, UserError } from '@hangman-lab/messages';
import { evidentEncoding, markedEncoding } from './encoding.ts';
import { iconv } from './libraries.ts';
import { lineEndsIn } from './lines.ts';

export interface DecodedText {
  readonly text: string;
  /** For standard error. */
  readonly notices: string[];
}

const UTF_8 = /^utf-?8$/i;
/** iconv-lite knows these too, but they are not encodings of text. */
const NOT_TEXT = /^(base-?64|hex)$/i;
/** What an accented letter becomes when UTF-8 is opened as Windows-1252 and saved again. */
const TWICE_ENCODED = /Ã[\u00a1-\u00bfŸ]|â€[™˜œ“”]/;

/** Refuses a value of `--encoding` that names no encoding. */
export function checkEncodingName(name: string): void {
  if (UTF_8.test(name) || (!NOT_TEXT.test(name) && iconv().encodingExists(name))) return;
  throw new UserError(
    `${quoted(name)} is not a known encoding. Give --encoding a name such as utf-8, windows-1250, iso-8859-2 or koi8-r.`,
  );
}

export function encodeText(text: string, encoding: string): Buffer {
  return UTF_8.test(encoding) ? Buffer.from(text) : iconv().encode(text, encoding);
}

/** Where the stretches of lines that are not UTF-8 begin and end. Lines of ASCII fit anywhere. */
function* foreignStretches(bytes: Buffer): Generator<[start: number, end: number]> {
  let stretch: number | undefined;
  let start = 0;
  let isAscii = true;
  for (let end = 0; end <= bytes.length; end++) {
    const byte = end < bytes.length ? bytes[end] : 0x0a;
    if (byte > 0x7f) isAscii = false;
    if (byte !== 0x0a && byte !== 0x0d) continue;
    if (!isAscii && !isUtf8(bytes.subarray(start, end))) stretch ??= start;
    else if (!isAscii && stretch !== undefined) {
      yield [stretch, start];
      stretch = undefined;
    }
    start = end + 1;
    isAscii = true;
  }
  if (stretch !== undefined) yield [stretch, bytes.length];
}

/** The number of the line that follows this text. */
function lineAfter(text: string): number {
  return lineEndsIn(text) + 1;
}

/**
 * Whole lines, as UTF-8 where they are valid and as Windows-1252 where they are not, so that two
 * files joined together both read right. `guessedAt` is where in the text the first such line is.
 */
export function decodeWithFallback(bytes: Buffer): { text: string; guessedAt?: number } {
  // The same text either way, but Latin-1 is a plain copy.
  if (isAscii(bytes)) return { text: bytes.toString('latin1') };
  if (isUtf8(bytes)) return { text: bytes.toString() };
  const parts: string[] = [];
  let done = 0;
  for (const [start, end] of foreignStretches(bytes)) {
    parts.push(bytes.toString('utf8', done, start));
    parts.push(iconv().decode(bytes.subarray(start, end), 'windows-1252'));
    done = end;
  }
  return { text: parts.join('') + bytes.toString('utf8', done), guessedAt: parts[0].length };
}

function decodeByGuess(bytes: Buffer, path: string): DecodedText {
  const { text, guessedAt } = decodeWithFallback(bytes);
  if (guessedAt === undefined) return { text, notices: garbleNotices(text, path) };
  const example = quoted(text.slice(guessedAt, guessedAt + 40).split(/[\r\n]/, 1)[0], 30);
  const notice = `${printable(path)} is not UTF-8, so it was read as Windows-1252, in which line ${lineAfter(text.slice(0, guessedAt))} says ${example}. If that is wrong, name the encoding with --encoding.`;
  return { text, notices: [notice] };
}

function garbleNotices(text: string, path: string): string[] {
  const garbled = TWICE_ENCODED.exec(text);
  if (!garbled) return [];
  const line = lineAfter(text.slice(0, garbled.index));
  const notice = `${printable(path)}, line ${line}: ${quoted(garbled[0])} looks like a letter that was garbled by saving in the wrong encoding. Use the original file if you have it.`;
  return [notice];
}

function decodeAs(encoding: string, bytes: Buffer, path: string): DecodedText {
  const text = UTF_8.test(encoding) ? bytes.toString('utf8') : iconv().decode(bytes, encoding);
  const fault = text.indexOf('\ufffd');
  if (fault === -1) return { text, notices: [] };
  throw new UserError(
    `${printable(path)}, line ${lineAfter(text.slice(0, fault))}: this is not ${printable(encoding)} text. Give --encoding another name, or leave it out.`,
  );
}

/** By the byte-order mark, else as `encoding`, else as UTF-8, else as Windows-1252. */
export function decodeText(bytes: Buffer, path: string, encoding?: string): DecodedText {
  const marked = markedEncoding(bytes);
  if (marked === undefined && encoding !== undefined) return decodeAs(encoding, bytes, path);
  const evident = evidentEncoding(bytes) ?? 'utf-8';
  if (evident !== 'utf-8') return { text: iconv().decode(bytes, evident), notices: [] };
  return decodeByGuess(marked === undefined ? bytes : bytes.subarray(3), path);
}
