// The short hash by which a results file knows a run and its words.
// It is not the platform's, since a page that is served over plain http has no `crypto.subtle`.
import { sha256 } from '@noble/hashes/sha2.js';

/** A SHA-256 under way. Node's own is one too, and is quicker on a long text. */
export interface Sha256 {
  update(text: string): unknown;
  digest(): Uint8Array;
}

function portableSha256(): Sha256 {
  const hash = sha256.create();
  return {
    update: (text) => hash.update(new TextEncoder().encode(text)),
    digest: () => hash.digest(),
  };
}

/** The first 8 hex digits of the SHA-256 of a text, which may come in pieces. */
export function shortHash(
  text: string | Iterable<string>,
  hash: Sha256 = portableSha256(),
): string {
  for (const piece of typeof text === 'string' ? [text] : text) hash.update(piece);
  const start = hash.digest().subarray(0, 4);
  return Array.from(start, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
