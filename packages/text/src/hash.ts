// The short hash by which a results file knows a run and its words.
// It is not the platform's, since a page that is served over plain http has no `crypto.subtle`.
import { sha256 } from '@noble/hashes/sha2.js';

/** A SHA-256 under way. Node's own is one too, and is quicker on a long text. */
export interface Sha256 {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

/** The first 8 hex digits of the SHA-256 of a text, which may come in pieces. */
export function shortHash(text: string | Iterable<string>, hash: Sha256 = sha256.create()): string {
  const encoder = new TextEncoder();
  for (const piece of typeof text === 'string' ? [text] : text) hash.update(encoder.encode(piece));
  const start = hash.digest().subarray(0, 4);
  return Array.from(start, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
