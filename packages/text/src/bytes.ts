// The bytes of a file that is in memory, unpacked if they are gzipped.
import { Gunzip } from 'fflate';
import { type FileKind, Gauge } from './limits.ts';
import { gzipError, isGzip } from './signatures.ts';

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

/** A file's text as UTF-8, or its bytes unpacked. Refuses one of another kind or past its limits. */
export function checkedBytes(
  content: string | Uint8Array | ArrayBuffer,
  name: string,
  kind: FileKind,
  encoding?: string,
): Uint8Array {
  // The byte-order mark keeps `encoding` from being applied to what is text already.
  const bytes =
    typeof content === 'string'
      ? new TextEncoder().encode(`\ufeff${content}`)
      : ArrayBuffer.isView(content)
        ? content
        : new Uint8Array(content);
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
