// Measures a file as its bytes go by, and refuses it as soon as it is plainly past its limits.
// Its count of entries errs on the low side, so a reader still counts for itself.
import { printable, UserError } from '@hangman-lab/messages';
import { evidentEncoding } from './encoding.ts';
import { type FileKind, MEBIBYTE, tooManyEntries } from './limits.ts';

const ENDLESS_MEBIBYTES = 16;
/** Lines that are no entries, such as a header, must not tip a file over its limit. */
const SPARE_LINES = 1000;
/** Empty lines are no entries either, but a file of nothing else would take long to read. */
const LINES_PER_ENTRY = 4;
const LF = 0x0a;
const LINE_ENDS = Buffer.from('\r\n');
const SEPARATORS = Buffer.from('\t ,;|');
const RECORD_OPENINGS = Buffer.from('{[');

export class Gauge {
  readonly #path: string;
  readonly #kind: FileKind;
  /** In UTF-16 the byte of a line end may be half of a letter. */
  readonly #isWide: boolean;
  #size = 0;
  #entries = 0;
  #marks = 0;
  #unbrokenBytes = 0;

  constructor(path: string, kind: FileKind, head: Buffer) {
    this.#path = path;
    this.#kind = kind;
    this.#isWide = (evidentEncoding(head) ?? 'utf-8') !== 'utf-8';
  }

  get size(): number {
    return this.#size;
  }

  add(chunk: Buffer): void {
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

  #count(chunk: Buffer, mark: number): void {
    for (let index = 1; index < chunk.length; index++) {
      if (chunk[index] !== mark) continue;
      this.#marks++;
      if (chunk[index - 1] !== mark && chunk[index - 1] !== LF) this.#entries++;
    }
  }
}
