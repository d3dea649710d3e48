// The bytes of a file or a stream, unpacked if they are gzipped.
import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { errorCode, fileError } from '@hangman-lab/messages';
import { HEAD_BYTES } from '@hangman-lab/text/decode';
import { gzipError, isGzip } from '@hangman-lab/text/signatures';
import { checkEncodingName, recoded } from './encodings.ts';

const CHUNK_BYTES = 256 * 1024;

/** The same bytes, regrouped so that the first chunk holds the whole head. */
async function* withWholeHead(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  try {
    for await (const chunk of chunks) {
      const bytes: Buffer = head === undefined ? chunk : Buffer.concat([head, chunk]);
      head = head !== undefined && bytes.length < HEAD_BYTES ? bytes : undefined;
      if (head === undefined) yield bytes;
    }
  } finally {
    // Also after an error, so that a short file that breaks off gives what it has.
    if (head?.length) yield head;
  }
}

/** The same stream, or what `change` makes of it, given its first chunk to judge it by. */
async function* byHead(
  source: AsyncIterable<Buffer>,
  change: (head: Buffer, whole: AsyncIterable<Buffer>) => AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  const rest = withWholeHead(source);
  const first = await rest.next();
  if (first.done) return;
  async function* whole(head: Buffer): AsyncGenerator<Buffer> {
    try {
      yield head;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  yield* change(first.value, whole(first.value));
}

function unpacked(head: Buffer, whole: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  if (!isGzip(head)) return whole;
  // An error in the pipeline also destroys its last stream, and so reaches the loop that reads it.
  return pipeline(Readable.from(whole), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}

/**
 * Streams a file, or `source` under the file's name. The first chunk holds at least the first 4 KiB.
 * Gzip is told by its signature, not by the name. `encoding` is the one that the user named.
 */
export async function* streamBytes(
  path: string,
  source?: AsyncIterable<Buffer>,
  encoding?: string,
): AsyncGenerator<Buffer> {
  if (encoding !== undefined) checkEncodingName(encoding);
  try {
    const bytes = source ?? createReadStream(path, { highWaterMark: CHUNK_BYTES });
    yield* byHead(byHead(bytes, unpacked), (head, whole) => recoded(head, whole, encoding));
  } catch (error) {
    const code = errorCode(error);
    if (code?.startsWith('Z_')) throw gzipError(path, code === 'Z_BUF_ERROR');
    throw fileError('read', path, error);
  }
}
