// Turns bytes into text with the platform's decoder, and says so when the encoding is a guess.
import { printable, quoted, UserError } from '@hangman-lab/messages';
import { lineEndsIn } from './lines.ts';

export interface DecodedText {
  readonly text: string;
  /** For standard error. */
  readonly notices: string[];
}

export type Decoder = { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

/** Enough of a file's start to tell its kind and its encoding. */
export const HEAD_BYTES = 4096;

const BYTE_ORDER_MARKS = Object.entries({
  'utf-8': '\xef\xbb\xbf',
  'utf-32le': '\xff\xfe\0\0',
  'utf-32be': '\0\0\xfe\xff',
  'utf-16le': '\xff\xfe',
  'utf-16be': '\xfe\xff',
});
/** What an accented letter becomes when UTF-8 is opened as Windows-1252 and saved again. */
const TWICE_ENCODED = /Ã[\u00a1-\u00bfŸ]|â€[™˜œ“”]/;
/** A line that holds what may be a character of UTF-8, as Windows-1252 shows it. */
const MAYBE_UTF_8 = /^.*[Â-ô][^\p{ASCII}À-ÿ].*/gmu;

/** The start of a file, with a character for each byte. */
export function headOf(bytes: Uint8Array, length: number = HEAD_BYTES): string {
  return String.fromCharCode(...bytes.subarray(0, length));
}

/** `TextDecoder` has no UTF-32, in which every four bytes are the number of a character. */
function utf32Decoder(isLittleEndian: boolean): Decoder {
  let unit = 0;
  let read = 0;
  return {
    decode(bytes = new Uint8Array()): string {
      let text = '';
      for (const byte of bytes) {
        unit += byte * 256 ** (isLittleEndian ? read % 4 : 3 - (read % 4));
        if (++read % 4 > 0) continue;
        if (read > 4 || unit !== 0xfeff)
          text += String.fromCodePoint(unit > 0x10ffff ? 0xfffd : unit);
        unit = 0;
      }
      return text;
    },
  };
}

/** Nothing, if the platform knows no encoding of that name. */
export function findDecoder(encoding: string): Decoder | undefined {
  if (/^utf-?32[lb]e$/i.test(encoding)) return utf32Decoder(/le$/i.test(encoding));
  try {
    return new TextDecoder(encoding);
  } catch {
    return undefined;
  }
}

/** Pass `{ stream: true }` to it: without that, Node 20 reads Windows-1252 as Latin-1. */
export function decoderOf(encoding: string): Decoder {
  const decoder = findDecoder(encoding);
  if (decoder) return decoder;
  throw new UserError(
    `${quoted(encoding)} is not a known encoding. Give --encoding a name such as utf-8, windows-1250, iso-8859-2 or koi8-r.`,
  );
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = decoderOf(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** The text, if the bytes are valid UTF-8. */
export function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function markedEncoding(head: Uint8Array): string | undefined {
  return BYTE_ORDER_MARKS.find(([, mark]) => headOf(head, mark.length) === mark)?.[0];
}

/** The encoding that a file's start gives away: by a mark, or as UTF-16 by its zeros. */
export function evidentEncoding(bytes: Uint8Array): string | undefined {
  const head = bytes.subarray(0, HEAD_BYTES);
  const marked = markedEncoding(head);
  if (marked !== undefined || !head.includes(0)) return marked;
  return ['utf-16le', 'utf-16be'].find((encoding) => {
    const text = decodeAs(encoding, head);
    const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
    // The last two are line ends read in the wrong byte order.
    if (count(/[^\t\r\n -\uffff]|\u0a00|\u0d00/g) > 0) return false;
    return count(/[\r\n]/g) > head.length % 2 || count(/[\t-\xff]/g) > text.length / 2;
  });
}

/**
 * Whole lines, as UTF-8 where they are valid and as Windows-1252 where they are not, so that two
 * files joined together both read right. `guessedAt` is where in the text the first such line is.
 */
export function decodeWithFallback(bytes: Uint8Array): { text: string; guessedAt?: number } {
  const whole = asUtf8(bytes);
  if (whole !== undefined) return { text: whole };
  // Windows-1252 has a character for each byte, so a line lies at the same offset in both.
  const text = decodeAs('windows-1252', bytes).replace(
    MAYBE_UTF_8,
    (line, at) => asUtf8(bytes.subarray(at, at + line.length)) ?? line,
  );
  const fault = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes).indexOf('\ufffd');
  const lineEnds = ['\n', '\r'].map((end) => text.lastIndexOf(end, fault));
  return { text, guessedAt: Math.max(...lineEnds) + 1 };
}

/** By the byte-order mark, else as `encoding`, else as UTF-8, else as Windows-1252. */
export function decodeText(bytes: Uint8Array, name: string, encoding?: string): DecodedText {
  const marked = markedEncoding(bytes);
  const known = marked ?? encoding ?? evidentEncoding(bytes);
  const isGuess = known === undefined || marked === 'utf-8';
  const { text, guessedAt } = isGuess
    ? decodeWithFallback(bytes.subarray(marked ? 3 : 0))
    : { text: decodeAs(known, bytes), guessedAt: undefined };
  const lineAt = (at: number): string => `line ${lineEndsIn(text.slice(0, at)) + 1}`;
  if (encoding !== undefined && !marked && text.includes('\ufffd')) {
    throw new UserError(
      `${printable(name)}, ${lineAt(text.indexOf('\ufffd'))}: this is not ${printable(encoding)} text. Give --encoding another name, or leave it out.`,
    );
  }
  if (guessedAt !== undefined) {
    const example = quoted(text.slice(guessedAt, guessedAt + 40).split(/[\r\n]/, 1)[0], 30);
    const notice = `${printable(name)} is not UTF-8, so it was read as Windows-1252, in which ${lineAt(guessedAt)} says ${example}. If that is wrong, name the encoding with --encoding.`;
    return { text, notices: [notice] };
  }
  const garbled = isGuess && TWICE_ENCODED.exec(text);
  if (!garbled) return { text, notices: [] };
  const notice = `${printable(name)}, ${lineAt(garbled.index)}: ${quoted(garbled[0])} looks like a letter that was garbled by saving in the wrong encoding. Use the original file if you have it.`;
  return { text, notices: [notice] };
}
