// How large a file of some kind may be, and a gauge that holds it to that as its bytes go by.
import { grouped, printable, UserError } from '@hangman-lab/messages';
import { evidentEncoding, headOf } from './decode.ts';
import { refuseBinary } from './signatures.ts';

export interface FileKind {
  /** As in `a word list`. */
  readonly name: string;
  readonly maxMebibytes: number;
  readonly maxEntries: number;
  /** A file whose start matches one of these is taken, even if it is not plain text. */
  readonly signatures?: readonly RegExp[];
}

export const MEBIBYTE: number = 2 ** 20;

export function tooManyEntries(path: string, kind: FileKind): UserError {
  return new UserError(
    `${printable(path)} has more than ${grouped(kind.maxEntries)} entries, the most that ${kind.name} may have. Use a part of it.`,
  );
}

const ENDLESS_MEBIBYTES = 16;
/** Lines that are no entries, such as a header, must not tip a file over its limit. */
const SPARE_LINES = 1000;
/** Empty lines are no entries either, but a file of nothing else would take long to read. */
const LINES_PER_ENTRY = 4;
const LF = 0x0a;
const LINE_ENDS = Array.from('\r\n', (mark) => mark.charCodeAt(0));
const SEPARATORS = Array.from('\t ,;|', (mark) => mark.charCodeAt(0));
const RECORD_OPENINGS = Array.from('{[', (mark) => mark.charCodeAt(0));

/** Refuses a file as soon as it is plainly past its limits. A reader still counts for itself. */
export class Gauge {
  readonly #path: string;
  readonly #kind: FileKind;
  /** In UTF-16 the byte of a line end may be half of a letter. */
  readonly #isWide: boolean;
  #size = 0;
  #entries = 0;
  #marks = 0;
  #unbrokenBytes = 0;

  /** Refuses a file that starts as another kind does. The user named `encoding`. */
  constructor(path: string, kind: FileKind, head: Uint8Array, encoding?: string) {
    const isOfKind = kind.signatures?.some((signature) => signature.test(headOf(head)));
    if (!isOfKind) refuseBinary(head, path, kind.name, encoding);
    this.#path = path;
    this.#kind = kind;
    this.#isWide = (evidentEncoding(head) ?? 'utf-8') !== 'utf-8';
  }

  get size(): number {
    return this.#size;
  }

  add(chunk: Uint8Array): void {
    const { name, maxMebibytes, maxEntries } = this.#kind;
    const isIn = (byte: number): boolean => chunk.includes(byte);
    const mark = LINE_ENDS.find(isIn) ?? SEPARATORS.findLast(isIn);
    this.#size += chunk.length;
    this.#unbrokenBytes = mark === undefined ? this.#unbrokenBytes + chunk.length : 0;
    // Counting is slow enough to notice, and the start of a file cannot be too many entries.
    const isWorthCounting = !this.#isWide && this.#size > Math.min(maxEntries, 2 * MEBIBYTE);
    // On one long line separators part the entries, unless they part the fields of records too.
    const partsEntries =
      mark !== undefined && (LINE_ENDS.includes(mark) || !RECORD_OPENINGS.some(isIn));
    if (isWorthCounting && partsEntries) this.#count(chunk, mark);

    if (this.#entries > maxEntries + SPARE_LINES || this.#marks > maxEntries * LINES_PER_ENTRY) {
      throw tooManyEntries(this.#path, this.#kind);
    }
    if (this.#size > maxMebibytes * MEBIBYTE) {
      throw new UserError(
        `${printable(this.#path)} holds more than ${maxMebibytes} MiB of text, the most that ${name} may have. Use a part of it.`,
      );
    }
    if (this.#unbrokenBytes > ENDLESS_MEBIBYTES * MEBIBYTE) {
      throw new UserError(
        `${printable(this.#path)} has a line that runs on for more than ${ENDLESS_MEBIBYTES} MiB without a break, so it is not ${name}. Give a file with one entry a line.`,
      );
    }
  }

  #count(chunk: Uint8Array, mark: number): void {
    for (let index = 1; index < chunk.length; index++) {
      if (chunk[index] !== mark) continue;
      this.#marks++;
      if (chunk[index - 1] !== mark && chunk[index - 1] !== LF) this.#entries++;
    }
  }
}
