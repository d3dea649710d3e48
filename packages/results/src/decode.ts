// Turns a stream of bytes into text with LF line ends, without ever holding the file whole.

import { streamBytes } from '@hangman-lab/files/bytes';
import { printable } from '@hangman-lab/messages';
import {
  CutShortError,
  decoderOf,
  decodeWithFallback,
  evidentEncoding,
  isZip,
  refuseBinary,
} from '@hangman-lab/text';
import { MAX_ROW_BYTES } from './rows.ts';

export interface DecodeOptions {
  /** The bytes, where they do not come from the named file. */
  readonly source?: AsyncIterable<Uint8Array>;
  /** For a file that does not give its own encoding away. */
  readonly encoding?: string;
  readonly warn: (message: string) => void;
}

interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

const LF = 0x0a;
const CR = 0x0d;

/** Small pieces of text die young, which the garbage collector likes. */
const PIECE_BYTES = 32 * 1024;

/** Pieces end where lines do, if they can, so that little has to be copied from one to the next. */
function* piecesOf(chunk: Buffer): Generator<Buffer> {
  for (let start = 0; start < chunk.length; ) {
    const piece = chunk.subarray(start, start + PIECE_BYTES);
    const length = piece.lastIndexOf(LF) + 1 || piece.length;
    yield piece.subarray(0, length);
    start += length;
  }
}

/** Whether the bytes are UTF-8, but perhaps for a last character that was cut in two. */
function startsAsUtf8(bytes: Buffer): boolean {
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
class GuessingDecoder implements Decoder {
  readonly #onFirstFallback: () => void;
  #hasFallenBack = false;
  #unfinishedLine: Buffer = Buffer.alloc(0);

  constructor(onFirstFallback: () => void) {
    this.#onFirstFallback = onFirstFallback;
  }

  write(chunk: Buffer): string {
    const isAtLineStart = this.#unfinishedLine.length === 0;
    const bytes = isAtLineStart ? chunk : Buffer.concat([this.#unfinishedLine, chunk]);
    const lastLineStart = bytes.findLastIndex((byte) => byte === LF || byte === CR) + 1;
    // A line that never ends is passed on, to be refused as too long.
    const end = bytes.length - lastLineStart > MAX_ROW_BYTES ? bytes.length : lastLineStart;
    this.#unfinishedLine = bytes.subarray(end);
    return this.#decode(bytes.subarray(0, end));
  }

  end(): string {
    const rest = this.#unfinishedLine;
    return startsAsUtf8(rest) ? rest.toString() : this.#decode(rest);
  }

  #decode(lines: Buffer): string {
    const { text, guessedAt } = decodeWithFallback(lines);
    if (guessedAt !== undefined && !this.#hasFallenBack) this.#onFirstFallback();
    this.#hasFallenBack ||= guessedAt !== undefined;
    return text;
  }
}

function decoderFor(head: Buffer, name: string, { encoding, warn }: DecodeOptions): Decoder {
  refuseBinary(head, name, 'a results file', encoding);
  const known = evidentEncoding(head) ?? encoding;
  if (known !== undefined) {
    const decoder = decoderOf(known);
    return {
      write: (bytes) => decoder.decode(bytes, { stream: true }),
      end: () => decoder.decode(),
    };
  }
  return new GuessingDecoder(() =>
    warn(
      `${printable(name)} is not UTF-8, so it is read as Windows-1252. If that is wrong, name its encoding with --encoding.`,
    ),
  );
}

async function* decoded(name: string, options: DecodeOptions): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  try {
    const chunks = streamBytes(
      name,
      options.source as AsyncIterable<Buffer> | undefined,
      options.encoding,
    );
    for await (const chunk of chunks) {
      if (decoder === undefined && isZip(chunk)) {
        const { workbookText } = await import('./workbook.ts');
        return yield* workbookText(chunk, chunks, name, options.warn);
      }
      decoder ??= decoderFor(chunk, name, options);
      for (const piece of piecesOf(chunk)) yield decoder.write(piece);
    }
  } catch (error) {
    if (!(error instanceof CutShortError) || decoder === undefined) throw error;
    options.warn(`${printable(name)} is a gzip file that was cut short. What it holds is read.`);
  }
  yield decoder?.end() ?? '';
}

/** The text of a file in pieces of any length, with CRLF and CR turned into LF. */
export async function* streamText(name: string, options: DecodeOptions): AsyncGenerator<string> {
  let endedInCr = false;
  for await (const piece of decoded(name, options)) {
    if (piece === '') continue;
    const text: string = endedInCr && piece.startsWith('\n') ? piece.slice(1) : piece;
    endedInCr = text.endsWith('\r');
    yield text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  }
}
