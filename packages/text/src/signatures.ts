// Tells from a file's first bytes whether it is text, and what else it is.
import { printable, UserError } from '@hangman-lab/messages';
import { evidentEncoding, headOf } from './decode.ts';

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

export function isZip(head: Uint8Array): boolean {
  return ZIP_SIGNATURE.test(headOf(head, 4));
}

export function isGzip(head: Uint8Array): boolean {
  return headOf(head, 2) === '\x1f\x8b';
}

/** Thrown after the last readable byte of a gzip file that ends too early. */
export class CutShortError extends UserError {}

export function gzipError(name: string, isCutShort: boolean): UserError {
  return isCutShort
    ? new CutShortError(`${printable(name)} is a gzip file that was cut short. Copy it again.`)
    : new UserError(`${printable(name)} is a damaged gzip file. Copy it again.`);
}

/** What a file is and what to do about it, unless it is text. The user named `encoding`. */
export function otherThanText(head: Uint8Array, encoding = ''): readonly string[] | undefined {
  const start = headOf(head);
  const known = SIGNATURES.find(([signature]) => signature.test(start));
  if (known) return [known[1], known[2]];
  const mayHaveZeros = WIDE_ENCODING.test(encoding) || evidentEncoding(head) !== undefined;
  return mayHaveZeros || !start.includes('\0') ? undefined : ['a binary file', SAVE];
}

/** Refuses a file that is not text, by its kind. `expected` reads like `a word list`. */
export function refuseBinary(
  head: Uint8Array,
  name: string,
  expected: string,
  encoding?: string,
): void {
  const [kind, advice] = otherThanText(head, encoding) ?? [];
  if (kind) throw new UserError(`${printable(name)} is ${kind}, not ${expected}. ${advice}`);
}
