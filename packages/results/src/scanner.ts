// Reads along a text, cell by cell. It works on a copy in a typed array, which is several times as
// quick to go through as a string.

const COMMA = 0x2c;
const QUOTE = 0x22;
const LF = 0x0a;
const ZERO = 0x30;
const LOWER_A = 0x61;
const MAX_DIGITS = 11;

const FOUR_UNITS = new DataView(new ArrayBuffer(8));

function fourAt(text: string, start: number): number {
  for (let unit = 0; unit < 4; unit++) {
    FOUR_UNITS.setUint16(2 * unit, text.charCodeAt(start + unit), true);
  }
  return FOUR_UNITS.getFloat64(0, true);
}

/** A text that is looked for again and again, packed four characters to a number. */
export class Literal {
  readonly text: string;
  readonly length: number;
  /** The last of them ends with the text, so it may overlap the one before. A short text has none. */
  readonly fours: number[];

  /** The text must have no NUL, as 0 and -0 would pass for each other. */
  constructor(text: string) {
    const { length } = text;
    this.text = text;
    this.length = length;
    this.fours = new Array(length < 4 ? 0 : Math.ceil(length / 4));
    for (let four = 0; four < this.fours.length; four++) {
      this.fours[four] = fourAt(text, Math.min(4 * four, length - 4));
    }
  }
}

export class Scanner {
  text = '';
  /** Where the next cell starts. */
  at = 0;
  /** Whether the cell that `cell` last gave is all letters from a to z. */
  isPlain = true;
  #end = 0;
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
    this.#end = text.length;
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
  skip({ text, length, fours }: Literal): boolean {
    const { at } = this;
    if (at + length > this.#end) return false;
    const view = this.#view;
    const last = fours.length - 1;
    for (let four = 0; four < last; four++) {
      if (view.getFloat64(2 * at + 8 * four, true) !== fours[four]) return false;
    }
    const endsAlike =
      last < 0
        ? this.text.startsWith(text, at)
        : view.getFloat64(2 * (at + length - 4), true) === fours[last];
    if (endsAlike) this.at = at + length;
    return endsAlike;
  }

  /** Passes the end of the line, if it comes next. */
  skipLineEnd(): boolean {
    if (this.#units[this.at] !== LF) return false;
    this.at++;
    return true;
  }
}
