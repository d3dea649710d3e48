// A set of a group's words as a stretch of an array: of the tree's array at first, and of its own
// once it has been filtered. Filters overwrite that one, so they allocate nothing.

const oneIfZero = (value: number): number => Math.clz32(value) >> 5;

export class WordRange {
  cells: Int32Array = new Int32Array(0);
  start = 0;
  end = 0;
  #own = this.cells;

  get size(): number {
    return this.end - this.start;
  }

  get first(): number {
    return this.cells[this.start];
  }

  set(cells: Int32Array, start: number, end: number): void {
    this.cells = cells;
    this.start = start;
    this.end = end;
  }

  /** Keeps each word for which these `bits` of `values[row + word]` are `wanted`. */
  keep(values: ArrayLike<number>, row: number, bits: number, wanted: number): void {
    const { cells, start, end } = this;
    const kept = this.#target();
    let size = 0;
    let index = start;
    // Every word is written, and only a match moves on: a branch would often be mispredicted. Taking
    // four words to a step nearly halves the time.
    for (; index + 4 <= end; index += 4) {
      const a = cells[index];
      const b = cells[index + 1];
      const c = cells[index + 2];
      const d = cells[index + 3];
      const keepsA = oneIfZero((values[row + a] & bits) ^ wanted);
      const keepsB = oneIfZero((values[row + b] & bits) ^ wanted);
      const keepsC = oneIfZero((values[row + c] & bits) ^ wanted);
      const keepsD = oneIfZero((values[row + d] & bits) ^ wanted);
      kept[size] = a;
      size += keepsA;
      kept[size] = b;
      size += keepsB;
      kept[size] = c;
      size += keepsC;
      kept[size] = d;
      size += keepsD;
    }
    for (; index < end; index++) {
      const word = cells[index];
      kept[size] = word;
      size += oneIfZero((values[row + word] & bits) ^ wanted);
    }
    this.set(kept, 0, size);
  }

  /** Tells whether the word was there. */
  remove(word: number): boolean {
    const { cells, start, end } = this;
    const kept = this.#target();
    let size = 0;
    for (let index = start; index < end; index++) {
      if (cells[index] !== word) kept[size++] = cells[index];
    }
    this.set(kept, 0, size);
    return size < end - start;
  }

  toArray(): number[] {
    const { cells, start, end } = this;
    const words: number[] = [];
    for (let index = start; index < end; index++) words.push(cells[index]);
    return words;
  }

  #target(): Int32Array {
    if (this.#own.length < this.size) this.#own = new Int32Array(2 * this.size);
    return this.#own;
  }
}
