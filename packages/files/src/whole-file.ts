// Reads a whole file, without ever holding one that turns out to be past its limits.
import { statSync } from 'node:fs';
import { streamBytes } from '@hangman-lab/text/bytes';
import { checkEncodingName } from '@hangman-lab/text/decode';
import { HEAD_BYTES, refuseBinary } from '@hangman-lab/text/encoding';
import { Gauge } from '@hangman-lab/text/gauge';
import { type FileKind, MEBIBYTE } from '@hangman-lab/text/limits';

/** A file that grows past this is measured to its end first, and only then read again. */
const TRUSTED_BYTES = 8 * MEBIBYTE;

function isOfKind(head: Buffer, { signatures = [] }: FileKind): boolean {
  const start = head.toString('latin1', 0, HEAD_BYTES);
  return signatures.some((signature) => signature.test(start));
}

/** The bytes of a file, or `undefined` if it is within its limits but larger than `keep`. */
async function measure(
  path: string,
  kind: FileKind,
  encoding: string | undefined,
  keep: number,
): Promise<Buffer | undefined> {
  let gauge: Gauge | undefined;
  let chunks: Buffer[] | undefined = [];
  for await (const chunk of streamBytes(path)) {
    if (gauge === undefined && !isOfKind(chunk, kind))
      refuseBinary(chunk, path, kind.name, encoding);
    gauge ??= new Gauge(path, kind, chunk);
    gauge.add(chunk);
    if (gauge.size > keep) chunks = undefined;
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

/** The bytes of a file or of its gzip. `encoding` is the one that the user named. */
export async function readBytes(path: string, kind: FileKind, encoding?: string): Promise<Buffer> {
  if (encoding !== undefined) checkEncodingName(encoding);
  let bytes = canBeReadTwice(path) ? await measure(path, kind, encoding, TRUSTED_BYTES) : undefined;
  bytes ??= await measure(path, kind, encoding, Number.POSITIVE_INFINITY);
  return bytes ?? Buffer.alloc(0);
}
