// Reads a whole file, without ever holding one that turns out to be past its limits.
import { type FileKind, Gauge, MEBIBYTE } from '@hangman-lab/text/limits';
import { streamBytes } from './bytes.ts';
import { statsOf } from './folder.ts';

/** A file that grows past this is measured to its end first, and only then read again. */
const TRUSTED_BYTES = 8 * MEBIBYTE;

/** The bytes of a file, or `undefined` if it is within its limits but larger than `keep`. */
async function measure(
  path: string,
  kind: FileKind,
  encoding: string | undefined,
  keep: number,
): Promise<Buffer | undefined> {
  let gauge: Gauge | undefined;
  let chunks: Buffer[] | undefined = [];
  for await (const chunk of streamBytes(path, undefined, encoding)) {
    gauge ??= new Gauge(path, kind, chunk, encoding);
    gauge.add(chunk);
    if (gauge.size > keep) chunks = undefined;
    chunks?.push(chunk);
  }
  return chunks && Buffer.concat(chunks);
}

/** The bytes of a file or of its gzip. `encoding` is the one that the user named. */
export async function readBytes(path: string, kind: FileKind, encoding?: string): Promise<Buffer> {
  const canBeReadTwice = statsOf(path)?.isFile();
  let bytes = canBeReadTwice ? await measure(path, kind, encoding, TRUSTED_BYTES) : undefined;
  bytes ??= await measure(path, kind, encoding, Number.POSITIVE_INFINITY);
  return bytes ?? Buffer.alloc(0);
}
