// Keeps the rows of a run as they come, outside the page's own memory.

/** Making a Blob waits for another process, so one for each batch would keep the page from answering. */
const BYTES_IN_A_PART = 8_000_000;

export class RowStore {
  /** How many pieces have come. The first is the header. */
  pieces = 0;
  readonly #parts: Blob[] = [];
  readonly #loose: Uint8Array<ArrayBuffer>[] = [];
  #looseBytes = 0;

  add(rows: Uint8Array<ArrayBuffer>): void {
    this.pieces++;
    this.#loose.push(rows);
    this.#looseBytes += rows.length;
    if (this.#looseBytes < BYTES_IN_A_PART) return;
    this.#parts.push(new Blob(this.#loose.splice(0)));
    this.#looseBytes = 0;
  }

  whole(): Blob {
    return new Blob([...this.#parts, ...this.#loose]);
  }
}
