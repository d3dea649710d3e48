// Tells from a file's first bytes whether it is text, and whether it gives its encoding away.
import { printable, UserError } from '@hangman-lab/messages';

/** Enough of a file's start to tell its kind and its encoding. */
export const HEAD_BYTES = 4096;

const BYTE_ORDER_MARKS: readonly (readonly [string, string])[] = [
  ['\xef\xbb\xbf', 'utf-8'],
  ['\xff\xfe\0\0', 'utf-32le'],
  ['\0\0\xfe\xff', 'utf-32be'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
];

const WIDE_ENCODING = /^(utf-?(16|32)|ucs)/i;

/** How a ZIP archive starts, read as Latin-1. An Excel workbook is one. */
export const ZIP_SIGNATURE: RegExp = /^PK\p{Cc}{2}(?<![\t\n\r])/u;

const SAVE = 'Save it as plain text or CSV, and give that file.';
const UNPACK = 'Unpack it, and give the file that is inside.';
const DOWNLOAD = 'Download the plain ("raw") file instead.';

/** How a file starts, read as Latin-1; what it then is; and what to do. */
const SIGNATURES: readonly (readonly [RegExp, string, string])[] = [
  [/^%PDF-/, 'a PDF document', SAVE],
  [ZIP_SIGNATURE, 'a workbook, a document or a ZIP archive', SAVE],
  [/^\xd0\xcf\p{Cc}\xe0/u, 'an old or password-protected Excel or Word file', SAVE],
  [/^\{\\rtf/, 'an RTF document', SAVE],
  [/^SQLite format 3\0/, 'an SQLite database', SAVE],
  [/^PAR1\p{Cc}(?<![\t\n\r])/u, 'a Parquet table', SAVE],
  [/^\x89PNG/, 'a PNG image', SAVE],
  [/^\xff\xd8\xff/, 'a JPEG image', SAVE],
  [/^GIF8[79]a/, 'a GIF image', SAVE],
  [/^RIFF.{4}WEBP/s, 'a WebP image', SAVE],
  [/^(II\*\0|MM\0\*)/, 'a TIFF image', SAVE],
  [/^BM.{4}\0{4}/s, 'a BMP image', SAVE],
  [/^(\0.{3}ftyp|RIFF.{4}(WAVE|AVI )|OggS\0)/s, 'a photo, a sound or a video', SAVE],
  [/^\x7fELF/, 'a program', SAVE],
  [/^BZh\d1AY&SY/, 'a bzip2 archive', UNPACK],
  [/^\xfd7zXZ/, 'an xz archive', UNPACK],
  [/^\(\xb5\/\xfd/, 'a Zstandard archive', UNPACK],
  [/^7z\xbc\xaf/, 'a 7-Zip archive', UNPACK],
  [/^Rar!\p{Cc}{2}(?<![\t\n\r])/u, 'a RAR archive', UNPACK],
  [/^.{257}ustar(\0| {2}\0)/s, 'a tar archive', UNPACK],
  [/^(\xef\xbb\xbf)?\s*<(!doctype html|html[\s>])/i, 'a web page', DOWNLOAD],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|svg)\s/, 'an XML document', SAVE],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer', DOWNLOAD],
];

export function isZip(head: Buffer): boolean {
  return ZIP_SIGNATURE.test(head.toString('latin1', 0, 4));
}

/** The encoding that a byte-order mark names. */
export function markedEncoding(head: Buffer): string | undefined {
  const start = head.toString('latin1', 0, 4);
  return BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1];
}

/** Text in UTF-16 has no control characters, and has line ends or is mostly Latin. */
function readsAsUtf16(head: Buffer, littleEndian: boolean): boolean {
  const units = Math.min(head.length, HEAD_BYTES) >> 1;
  let latin = 0;
  let lineEnds = 0;
  for (let index = 0; index < units; index++) {
    const unit = littleEndian ? head.readUInt16LE(2 * index) : head.readUInt16BE(2 * index);
    if (unit === 0x0a || unit === 0x0d) lineEnds++;
    // The last two are line ends read in the wrong byte order.
    else if ((unit < 0x20 && unit !== 0x09) || unit === 0x0a00 || unit === 0x0d00) return false;
    if (unit < 0x100) latin++;
  }
  return lineEnds > 1 || latin > units / 2 || (lineEnds === 1 && head.length % 2 === 0);
}

/** The encoding that the file's first bytes give away, by its iconv-lite name, if they do. */
export function evidentEncoding(head: Buffer): string | undefined {
  const marked = markedEncoding(head);
  if (marked !== undefined || !head.subarray(0, HEAD_BYTES).includes(0)) return marked;
  if (readsAsUtf16(head, true)) return 'utf-16le';
  return readsAsUtf16(head, false) ? 'utf-16be' : undefined;
}

/**
 * Refuses a file that is not text, by its kind. `expected` reads like `a word list`, and `encoding`
 * is the one that the user named.
 */
export function refuseBinary(head: Buffer, path: string, expected: string, encoding = ''): void {
  const start = head.toString('latin1', 0, HEAD_BYTES);
  const known = SIGNATURES.find(([signature]) => signature.test(start));
  const mayHaveZeros = WIDE_ENCODING.test(encoding) || evidentEncoding(head) !== undefined;
  if (!known && (mayHaveZeros || !start.includes('\0'))) return;
  const [, kind, advice] = known ?? [undefined, 'a binary file', SAVE];
  throw new UserError(`${printable(path)} is ${kind}, not ${expected}. ${advice}`);
}
