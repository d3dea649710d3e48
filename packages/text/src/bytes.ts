// The bytes of a file that is in memory, unpacked if they are gzipped.
import { printable, UserError } from '@hangman-lab/messages';
import { Gunzip } from 'fflate/browser';
import { type FileKind, Gauge } from './limits.ts';
import { gzipError, isGzip } from './signatures.ts';

/** What a file holds. */
export type Content = string | Uint8Array | ArrayBuffer;

/** Unpacking can make a chunk a thousand times as large. */
const CHUNK_BYTES = 16_384;

/** The bytes in chunks. Gzip is told by its signature, not by the name. */
export function* gunzipped(bytes: Uint8Array, name: string): Generator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const gunzip = isGzip(bytes) ? new Gunzip((chunk) => chunks.push(chunk)) : undefined;
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    const chunk = bytes.subarray(start, start + CHUNK_BYTES);
    if (!gunzip) chunks.push(chunk);
    try {
      gunzip?.push(chunk);
    } catch {
      throw gzipError(name, false);
    }
    yield* chunks.splice(0).filter(({ length }) => length > 0);
  }
  try {
    gunzip?.push(new Uint8Array(), true);
  } catch {
    throw gzipError(name, true);
  }
  yield* chunks.filter(({ length }) => length > 0);
}

function bytesOf(content: Content, name: string): Uint8Array {
  // The byte-order mark keeps an encoding from being applied to what is text already.
  if (typeof content === 'string') return new TextEncoder().encode(`\ufeff${content}`);
  if (content instanceof Uint8Array) return content;
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw new UserError(`Give ${printable(name)} as text or as bytes.`);
}

/** A file's text as UTF-8, or its bytes unpacked. Refuses one of another kind or past its limits. */
export function checkedBytes(
  content: Content,
  name: string,
  kind: FileKind,
  encoding?: string,
): Uint8Array {
  const bytes = bytesOf(content, name);
  const chunks: Uint8Array[] = [];
  let gauge: Gauge | undefined;
  for (const chunk of gunzipped(bytes, name)) {
    gauge ??= new Gauge(name, kind, chunk, encoding);
    gauge.add(chunk);
    chunks.push(chunk);
  }
  if (!isGzip(bytes)) return bytes;
  const whole = new Uint8Array(gauge?.size ?? 0);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
