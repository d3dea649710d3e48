// Turns what a file holds into pieces of text with LF line ends. Plain CSV is never held whole.
import { printable, UserError } from '@hangman-lab/messages';
import {
  type Decoder,
  decoderOf,
  decodeWithFallback,
  evidentEncoding,
  HEAD_BYTES,
} from '@hangman-lab/text/decode';
import { MEBIBYTE } from '@hangman-lab/text/limits';
import { CutShortError, isGzip, isZip, refuseBinary } from '@hangman-lab/text/signatures';
import { MAX_ROW_BYTES } from './rows.ts';

/** What a file holds: its text, or its bytes, whole or as they come. */
export type Content = string | Uint8Array | ArrayBuffer | Blob | AsyncIterable<Uint8Array>;

export interface DecodeOptions {
  /** For a file that does not give its own encoding away. */
  readonly encoding?: string;
  readonly warn: (message: string) => void;
}

const LF = 0x0a;
const CR = 0x0d;

/** Small pieces of text die young, which the garbage collector likes. */
const PIECE_BYTES = 60 * 1024;

/** Room for a sheet with all of its 1,048,576 rows filled. */
const WORKBOOK = { name: 'a results file', maxMebibytes: 1024 };

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  if (chunks.length === 1) return chunks[0];
  const whole = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

async function* chunksOf(content: Content): AsyncGenerator<Uint8Array> {
  // The byte-order mark keeps an encoding from being applied to what is text already.
  if (typeof content === 'string') yield new TextEncoder().encode(`\ufeff${content}`);
  else if (content instanceof ArrayBuffer) yield new Uint8Array(content);
  else if (content instanceof Uint8Array) yield content;
  else if (content instanceof Blob) {
    for (let start = 0; start < content.size; start += MEBIBYTE) {
      yield new Uint8Array(await content.slice(start, start + MEBIBYTE).arrayBuffer());
    }
  } else yield* content;
}

/** The first chunk is long enough to tell the file's kind by. A gzip file is unpacked at its end. */
async function* unpacked(content: Content, name: string): AsyncGenerator<Uint8Array> {
  let held: Uint8Array[] | undefined = [];
  try {
    for await (const chunk of chunksOf(content)) {
      if (!(chunk instanceof Uint8Array)) {
        throw new UserError(`${printable(name)} is no stream of bytes. Give it as Uint8Arrays.`);
      }
      if (held === undefined) yield chunk;
      else if (held.length > 0 && isGzip(held[0])) held.push(chunk);
      else {
        const head = joined([...held, chunk]);
        held = head.length < HEAD_BYTES || isGzip(head) ? [head] : undefined;
        if (held === undefined) yield head;
      }
    }
  } finally {
    // Also after an error, so that a short file that breaks off gives what it has.
    const bytes = joined(held ?? []);
    if (isGzip(bytes)) yield* (await import('@hangman-lab/text/bytes')).gunzipped(bytes, name);
    else if (bytes.length > 0) yield bytes;
  }
}

async function wholeWorkbook(
  head: Uint8Array,
  rest: AsyncIterable<Uint8Array>,
  name: string,
): Promise<Uint8Array> {
  const chunks = [head];
  let size = head.length;
  for await (const chunk of rest) {
    size += chunk.length;
    chunks.push(chunk);
    if (size <= WORKBOOK.maxMebibytes * MEBIBYTE) continue;
    throw new UserError(`${printable(name)} is too large for a workbook. Save the results as CSV.`);
  }
  return joined(chunks);
}

/** Pieces end where lines do, if they can, so that little has to be copied from one to the next. */
function* piecesOf(chunk: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < chunk.length; ) {
    const piece = chunk.subarray(start, start + PIECE_BYTES);
    const length = piece.lastIndexOf(LF) + 1 || piece.length;
    yield piece.subarray(0, length);
    start += length;
  }
}

/** Whether the bytes are UTF-8, but perhaps for a last character that was cut in two. */
function startsAsUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/**
 * UTF-8 where it is valid, and Windows-1252 where it is not. A stream cannot be judged whole, and
 * may be two files joined, so each line is judged for itself.
 */
function guessingDecoder(onFirstFallback: () => void): Decoder {
  let hasFallenBack = false;
  let unfinished: Uint8Array = new Uint8Array();
  function textOf(lines: Uint8Array): string {
    const { text, guessedAt } = decodeWithFallback(lines);
    if (guessedAt !== undefined && !hasFallenBack) onFirstFallback();
    hasFallenBack ||= guessedAt !== undefined;
    return text;
  }
  return {
    decode(chunk) {
      if (chunk === undefined) {
        return startsAsUtf8(unfinished) ? new TextDecoder().decode(unfinished) : textOf(unfinished);
      }
      const bytes = unfinished.length === 0 ? chunk : joined([unfinished, chunk]);
      const lastLineStart = bytes.findLastIndex((byte) => byte === LF || byte === CR) + 1;
      // A line that never ends is passed on, to be refused as too long.
      const end = bytes.length - lastLineStart > MAX_ROW_BYTES ? bytes.length : lastLineStart;
      // A copy, as the reader of a plain file may fill the same buffer again.
      unfinished = new Uint8Array(bytes.subarray(end));
      return textOf(bytes.subarray(0, end));
    },
  };
}

function decoderFor(head: Uint8Array, name: string, { encoding, warn }: DecodeOptions): Decoder {
  refuseBinary(head, name, 'a results file', encoding);
  const known = evidentEncoding(head) ?? encoding;
  if (known !== undefined) return decoderOf(known);
  return guessingDecoder(() =>
    warn(
      `${printable(name)} is not UTF-8, so it is read as Windows-1252. If that is wrong, name its encoding with --encoding.`,
    ),
  );
}

async function* decoded(
  name: string,
  content: Content,
  options: DecodeOptions,
): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  try {
    const chunks = unpacked(content, name);
    for await (const chunk of chunks) {
      if (decoder === undefined && isZip(chunk)) {
        const { workbookText } = await import('./workbook.ts');
        const bytes = await wholeWorkbook(chunk, chunks, name);
        return yield* workbookText(bytes, name, WORKBOOK, options.warn);
      }
      decoder ??= decoderFor(chunk, name, options);
      for (const piece of piecesOf(chunk)) yield decoder.decode(piece, { stream: true });
    }
  } catch (error) {
    if (!(error instanceof CutShortError) || decoder === undefined) throw error;
    options.warn(`${printable(name)} is a gzip file that was cut short. What it holds is read.`);
  }
  yield decoder?.decode() ?? '';
}

/** The text of a file in pieces of any length, with CRLF and CR turned into LF. */
export async function* streamText(
  name: string,
  content: Content,
  options: DecodeOptions,
): AsyncGenerator<string> {
  let endedInCr = false;
  for await (const piece of decoded(name, content, options)) {
    if (piece === '') continue;
    const text: string = endedInCr && piece.startsWith('\n') ? piece.slice(1) : piece;
    endedInCr = text.endsWith('\r');
    yield text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  }
}
