// A set of words as one code that cannot be read at a glance: `1.`, then its JSON, deflated, in base64url.
import { UserError } from '@hangman-lab/messages';
import { MAX_BYTES, packed, unpacked, type WordSet } from './word-set.ts';

const FORMAT = 1;
const DAMAGED = 'This link is cut short or damaged. Ask for it again, and copy all of it.';
const TOO_LARGE = 'This link holds more than 1 MB of words once unpacked. Ask for a shorter list.';
const LATER = 'This link is from a later version of the app. Go online, and reload the page.';

/** The longest link that a class can still scan from a screen. */
export const LONGEST_QR = 1200;

/** With a `stamp`, the same words give another code, and so another game. */
export async function codeOf(set: WordSet, stamp?: string): Promise<string> {
  const deflated = new Blob([packed(set, stamp)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${FORMAT}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** It stops at the limit, so a small link cannot fill the memory. */
async function inflated(base64: string): Promise<string> {
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const pieces: BlobPart[] = [];
  for (let size = 0; size <= MAX_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(pieces).text();
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new UserError(TOO_LARGE);
}

/** A full stop or a bracket that a mail program took to be part of the link is no part of the code. */
export const codeIn = (text = ''): string => /^\d+\.[\w-]*/.exec(text)?.[0] ?? '';

export async function wordSetIn(code: string): Promise<WordSet> {
  const [format, base64] = codeIn(code).split('.');
  if (Number(format) > FORMAT) throw new UserError(LATER);
  const json = await inflated(base64).catch((error) => {
    throw error instanceof UserError ? error : new UserError(DAMAGED);
  });
  const set = unpacked(json);
  if (set === undefined) throw new UserError(DAMAGED);
  return set;
}
