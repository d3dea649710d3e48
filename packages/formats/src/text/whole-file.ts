// Reads a whole text file, without ever holding one that turns out to be past its limits.
import { statSync } from 'node:fs';
import { grouped, printable, UserError } from '@hangman-lab/messages';
import { streamBytes } from './bytes.ts';
import { checkEncodingName, type DecodedText, decodeText } from './decode.ts';
import { evidentEncoding, refuseBinary } from './encoding.ts';

export interface FileKind {
  /** As in `a word list`. */
  readonly name: string;
  readonly maxMebibytes: number;
  readonly maxEntries: number;
  /** A file whose start matches this is of the kind, whatever damage makes it look binary. */
  readonly telltale?: RegExp;
}

const MEBIBYTE = 2 ** 20;
/** A file that grows past this is measured to its end first, and only then read again. */
const TRUSTED_BYTES = 8 * MEBIBYTE;
/** Lines that are no entries, such as a header, must not tip a file over its limit. */
const SPARE_LINES = 1000;

export function tooManyEntries(path: string, kind: FileKind): UserError {
  return new UserError(
    `${printable(path)} has more than ${grouped(kind.maxEntries)} entries, the most that ${kind.name} may have. Use a part of it.`,
  );
}

/** How many lines that are not empty end in this chunk. */
function filledLines(chunk: Buffer): number {
  let lines = 0;
  for (let index = 1; index < chunk.length; index++) {
    const byte = chunk[index];
    if ((byte === 0x0a || byte === 0x0d) && chunk[index - 1] >= 0x20) lines++;
  }
  return lines;
}

/** The bytes of a file, or `undefined` if it is within its limits but larger than `keep`. */
async function measure(path: string, kind: FileKind, keep: number): Promise<Buffer | undefined> {
  let chunks: Buffer[] | undefined = [];
  let size = 0;
  let lines = 0;
  let isWide = false;
  // Counting is slow enough to notice, and a small file cannot have too many lines.
  const uncounted = Math.min(kind.maxEntries, 2 * MEBIBYTE);
  for await (const chunk of streamBytes(path)) {
    if (size === 0) {
      if (!kind.telltale?.test(chunk.toString('latin1', 0, 4096)))
        refuseBinary(chunk, path, kind.name);
      isWide = (evidentEncoding(chunk) ?? 'utf-8') !== 'utf-8';
    }
    size += chunk.length;
    if (size > kind.maxMebibytes * MEBIBYTE) {
      throw new UserError(
        `${printable(path)} holds more than ${kind.maxMebibytes} MiB of text, the most that ${kind.name} may have. Use a part of it.`,
      );
    }
    // In UTF-16 the byte of a line end may be half of a letter. Readers count exactly, later.
    if (!isWide && size > uncounted) lines += filledLines(chunk);
    if (lines > kind.maxEntries + SPARE_LINES) throw tooManyEntries(path, kind);
    if (size > keep) chunks = undefined;
    chunks?.push(chunk);
  }
  return chunks && Buffer.concat(chunks);
}

function canBeReadTwice(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // Opening the file will fail too, and that failure is put into words.
    return false;
  }
}

/** The text of a file or of its gzip, decoded as `decodeText` does. */
export async function readText(
  path: string,
  kind: FileKind,
  encoding?: string,
): Promise<DecodedText> {
  if (encoding !== undefined) checkEncodingName(encoding);
  let bytes = canBeReadTwice(path) ? await measure(path, kind, TRUSTED_BYTES) : undefined;
  bytes ??= await measure(path, kind, Number.POSITIVE_INFINITY);
  return decodeText(bytes ?? Buffer.alloc(0), path, encoding);
}
