// Tells from a file's first bytes whether it is text, and whether it names its own encoding.
import { printable, UserError } from '@hangman-lab/messages';

const BYTE_ORDER_MARKS: readonly (readonly [string, string])[] = [
  ['\xef\xbb\xbf', 'utf-8'],
  ['\xff\xfe\0\0', 'utf-32le'],
  ['\0\0\xfe\xff', 'utf-32be'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
];

const SIGNATURES: readonly (readonly [string, string])[] = [
  ['%PDF-', 'a PDF document'],
  ['PK\x03\x04', 'a workbook, a document or a ZIP archive'],
  ['\xd0\xcf\x11\xe0', 'an Excel workbook or a Word document'],
  ['{\\rtf', 'an RTF document'],
  ['\x89PNG', 'a PNG image'],
  ['\xff\xd8\xff', 'a JPEG image'],
  ['GIF87a', 'a GIF image'],
  ['GIF89a', 'a GIF image'],
];

function lookUp(table: typeof SIGNATURES, head: Buffer): string | undefined {
  const start = head.toString('latin1', 0, 16);
  return table.find(([prefix]) => start.startsWith(prefix))?.[1];
}

/** The encoding that the file's first bytes give away, by its iconv-lite name, if they do. */
export function evidentEncoding(head: Buffer): string | undefined {
  return lookUp(BYTE_ORDER_MARKS, head);
}

/** Refuses a file that is not text, by its kind. `expected` reads like `a word list`. */
export function refuseBinary(head: Buffer, path: string, expected: string): void {
  const hasNul = evidentEncoding(head) === undefined && head.subarray(0, 4096).includes(0);
  const kind = lookUp(SIGNATURES, head) ?? (hasNul ? 'a binary file' : undefined);
  if (kind === undefined) return;
  throw new UserError(
    `${printable(path)} is ${kind}, not ${expected}. Save it as plain text or CSV, and give that file.`,
  );
}
