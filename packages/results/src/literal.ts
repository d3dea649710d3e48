// A text that is looked for again and again in UTF-8, and so is packed eight bytes to a number.

const encoder = new TextEncoder();
let room = new Uint8Array(0);
let scratch = new DataView(room.buffer);

export class Literal {
  readonly bytes: number;
  /** How many more bytes it has than characters. */
  readonly surplus: number;
  /** The last eight end with the text, so they may overlap. A shorter text has none. */
  readonly #eights: number[] = [];
  readonly #singles: number[] = [];

  /** The text must have no NUL, as 0 and -0 would pass for each other. */
  constructor(text: string) {
    if (3 * text.length > room.length) {
      room = new Uint8Array(6 * text.length);
      scratch = new DataView(room.buffer);
    }
    const bytes = encoder.encodeInto(text, room).written;
    this.bytes = bytes;
    this.surplus = bytes - text.length;
    for (let at = 0; at < bytes; at += bytes < 8 ? 1 : 8) {
      if (bytes < 8) this.#singles.push(scratch.getUint8(at));
      else this.#eights.push(scratch.getFloat64(Math.min(at, bytes - 8), true));
    }
  }

  /** The view must have room for it. */
  isAt(view: DataView, at: number): boolean {
    if (this.bytes < 8) {
      const singles = this.#singles;
      for (let index = 0; index < singles.length; index++) {
        if (view.getUint8(at + index) !== singles[index]) return false;
      }
      return true;
    }
    const eights = this.#eights;
    const last = eights.length - 1;
    for (let index = 0; index < last; index++) {
      if (view.getFloat64(at + (index << 3), true) !== eights[index]) return false;
    }
    return view.getFloat64(at + this.bytes - 8, true) === eights[last];
  }
}
