// The bytes of a file or a stream, unpacked if they are gzipped.
import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { errorCode, fileError, printable, UserError } from '@hangman-lab/messages';
import { HEAD_BYTES } from './encoding.ts';

const CHUNK_BYTES = 256 * 1024;

/** Thrown after the last readable byte of a gzip file that ends too early. */
export class CutShortError extends UserError {}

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

async function* unpacked(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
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
  const chunks = whole(first.value);
  if (first.value[0] !== 0x1f || first.value[1] !== 0x8b) return yield* chunks;
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // An error in the pipeline also destroys `gunzip`, and so reaches the loop that reads it.
  yield* withWholeHead(pipeline(Readable.from(chunks), gunzip, () => {}));
}

/**
 * Streams a file, or `source` under the file's name. The first chunk holds at least the first 4 KiB.
 * Gzip is told by its signature, not by the name.
 */
export async function* streamBytes(
  path: string,
  source?: AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  try {
    yield* unpacked(source ?? createReadStream(path, { highWaterMark: CHUNK_BYTES }));
  } catch (error) {
    const code = errorCode(error);
    if (code === 'Z_BUF_ERROR') {
      throw new CutShortError(
        `${printable(path)} is a gzip file that was cut short. Copy it again.`,
      );
    }
    if (code?.startsWith('Z_')) {
      throw new UserError(`${printable(path)} is a damaged gzip file. Copy it again.`);
    }
    throw fileError('read', path, error);
  }
}
