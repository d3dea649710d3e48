// Reads along a text, cell by cell. It works on a copy in a typed array, which is several times as
// quick to go through as a string.

const COMMA = 0x2c;
const QUOTE = 0x22;
const LF = 0x0a;
const ZERO = 0x30;
const LOWER_A = 0x61;
const MAX_DIGITS = 11;

/** A text that is looked for again and again, packed four characters to a number. */
export class Literal {
  readonly length: number;
  readonly fours: number[] = [];
  readonly rest: number[] = [];

  /** The text must have no NUL, as 0 and -0 would pass for each other. */
  constructor(text: string) {
    const bytes = Buffer.from(text, 'utf16le');
    this.length = text.length;
    let at = 0;
    for (; at + 8 <= bytes.length; at += 8) this.fours.push(bytes.readDoubleLE(at));
    for (; at < bytes.length; at += 2) this.rest.push(bytes.readUInt16LE(at));
  }
}

export class Scanner {
  text = '';
  /** Where the next cell starts. */
  at = 0;
  /** Whether the cell that `cell` last gave is all letters from a to z. */
  isPlain = true;
  #units = new Uint16Array(0);
  #view = new DataView(this.#units.buffer);

  load(text: string): void {
    if (text.length >= this.#units.length) {
      this.#units = new Uint16Array(2 * text.length + 1);
      this.#view = new DataView(this.#units.buffer);
    }
    Buffer.from(this.#units.buffer).write(text, 'utf16le');
    // It ends every loop below.
    this.#units[text.length] = QUOTE;
    this.text = text;
    this.at = 0;
  }

  /** Passes a cell of plain digits and its comma, and gives its value. Gives -1 for any other cell. */
  number(): number {
    const units = this.#units;
    const start = this.at;
    let at = start;
    let value = 0;
    for (let digit = units[at] - ZERO; digit >= 0 && digit <= 9; digit = units[++at] - ZERO) {
      value = value * 10 + digit;
    }
    if (units[at] !== COMMA || at === start || at - start > MAX_DIGITS) return -1;
    this.at = at + 1;
    return value;
  }

  /** Passes a cell and its comma, and gives it, unless it has a quotation mark or ends its line. */
  cell(): string | undefined {
    const units = this.#units;
    const start = this.at;
    let at = start;
    this.isPlain = true;
    for (let unit = units[at]; unit !== COMMA; unit = units[++at]) {
      if ((unit - LOWER_A) >>> 0 < 26) continue;
      if (unit === QUOTE || unit === LF) return undefined;
      this.isPlain = false;
    }
    this.at = at + 1;
    return this.text.slice(start, at);
  }

  /** Passes the literal, if it comes next. */
  skip({ length, fours, rest }: Literal): boolean {
    const { at } = this;
    if (at + length > this.text.length) return false;
    const view = this.#view;
    for (let four = 0; four < fours.length; four++) {
      if (view.getFloat64(2 * at + 8 * four, true) !== fours[four]) return false;
    }
    for (let index = 0; index < rest.length; index++) {
      if (this.#units[at + 4 * fours.length + index] !== rest[index]) return false;
    }
    this.at = at + length;
    return true;
  }
}
