// Reads along a text, cell by cell. It works on a copy in UTF-8, which is several times as quick to
// go through as a string.

export const COMMA = 0x2c;
export const LF = 0x0a;
const QUOTE = 0x22;
const ZERO = 0x30;
const LOWER_A = 0x61;
/** Any number of so many digits is exact. */
const MAX_DIGITS = 15;

const encoder = new TextEncoder();
let scratch = new Uint8Array(0);
let scratchView = new DataView(scratch.buffer);

/** A text that is looked for again and again, packed eight bytes to a number. */
export class Literal {
  readonly bytes: number;
  /** How many more bytes it has than characters. */
  readonly surplus: number;
  /** The last eight end with the text, so they may overlap. A shorter text has its single bytes. */
  readonly parts: number[] = [];

  /** The text must have no NUL, as 0 and -0 would pass for each other. */
  constructor(text: string) {
    if (3 * text.length > scratch.length) {
      scratch = new Uint8Array(6 * text.length);
      scratchView = new DataView(scratch.buffer);
    }
    const bytes = encoder.encodeInto(text, scratch).written;
    this.bytes = bytes;
    this.surplus = bytes - text.length;
    for (let at = 0; at < bytes; at += bytes < 8 ? 1 : 8) {
      this.parts.push(
        bytes < 8 ? scratch[at] : scratchView.getFloat64(Math.min(at, bytes - 8), true),
      );
    }
  }
}

export class Scanner {
  /** Whether the cell that `cell` last gave is all letters from a to z. */
  isPlain = true;
  /** Where the row in hand starts in the text. */
  rowStart = 0;
  #rowStartByte = 0;
  #text = '';
  #at = 0;
  /** How many more bytes have been passed than characters. */
  #surplus = 0;
  #end = 0;
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);

  load(text: string): void {
    if (3 * text.length >= this.#bytes.length) {
      this.#bytes = new Uint8Array(4 * text.length + 1);
      this.#view = new DataView(this.#bytes.buffer);
    }
    this.#end = encoder.encodeInto(text, this.#bytes).written;
    // It ends every loop below.
    this.#bytes[this.#end] = QUOTE;
    this.#text = text;
    this.rowStart = 0;
    this.#rowStartByte = 0;
  }

  /** How many bytes of the row in hand have been passed. */
  get rowBytes(): number {
    return this.#at - this.#rowStartByte;
  }

  restartRow(): void {
    this.#at = this.#rowStartByte;
    this.#surplus = this.#rowStartByte - this.rowStart;
  }

  finishRow(): void {
    this.#rowStartByte = this.#at;
    this.rowStart = this.#at - this.#surplus;
  }

  /** Passes plain digits, and gives their value. Gives -1 if there are none. */
  number(): number {
    const bytes = this.#bytes;
    const start = this.#at;
    let at = start;
    let value = 0;
    for (let digit = bytes[at] - ZERO; digit >= 0 && digit <= 9; digit = bytes[++at] - ZERO) {
      value = value * 10 + digit;
    }
    this.#at = at;
    return at === start || at - start > MAX_DIGITS ? -1 : value;
  }

  /** Passes all up to a comma, a quotation mark or the end of the line, and gives it. */
  cell(): string {
    const bytes = this.#bytes;
    let at = this.#at;
    const start = at - this.#surplus;
    this.isPlain = true;
    for (let byte = bytes[at]; byte !== COMMA; byte = bytes[++at]) {
      if ((byte - LOWER_A) >>> 0 < 26) continue;
      if (byte === QUOTE || byte === LF) break;
      this.isPlain = false;
      // All bytes of a character but the first start with the bits 10. Four make two units of a string.
      if (byte >> 6 === 0b10) this.#surplus++;
      else if (byte >= 0xf0) this.#surplus--;
    }
    this.#at = at;
    return this.#text.slice(start, at - this.#surplus);
  }

  /** Passes the literal, if it comes next. */
  skip({ bytes, surplus, parts }: Literal): boolean {
    const at = this.#at;
    if (at + bytes > this.#end) return false;
    for (let part = 0; part < parts.length; part++) {
      const found =
        bytes < 8
          ? this.#bytes[at + part]
          : this.#view.getFloat64(at + Math.min(8 * part, bytes - 8), true);
      if (found !== parts[part]) return false;
    }
    this.#at = at + bytes;
    this.#surplus += surplus;
    return true;
  }

  /** Passes one byte, and says whether it was this one. */
  pass(byte: number): boolean {
    return this.#bytes[this.#at++] === byte;
  }
}
