// Small counts by game or deal number, at about a byte each, filled in any order.

export const PAGE_SIZE = 1024;

export type Page = Uint8Array | Float64Array;

export class Counts {
  /** A page exists once it is read or written, so a shard pays only for its own numbers. */
  readonly #pages = new Map<number, Page>();
  #lastNumber = -1;
  #last: Page = new Uint8Array(0);

  /** Adds to the count at `index`. */
  add(index: number, amount: number): void {
    const page = this.#turnTo(index);
    const offset = index - this.#lastNumber * PAGE_SIZE;
    const count = page[offset] + amount;
    if (count > 0xff && page instanceof Uint8Array) {
      this.#last = Float64Array.from(page);
      this.#pages.set(this.#lastNumber, this.#last);
    }
    this.#last[offset] = count;
  }

  at(index: number): number {
    return this.#turnTo(index)[index - this.#lastNumber * PAGE_SIZE];
  }

  /** Page `n` holds the counts from `n * PAGE_SIZE` on. */
  get pages(): ReadonlyMap<number, Page> {
    return this.#pages;
  }

  #turnTo(index: number): Page {
    const number = Math.floor(index / PAGE_SIZE);
    if (number !== this.#lastNumber) {
      this.#lastNumber = number;
      this.#last = entryOf(this.#pages, number, () => new Uint8Array(PAGE_SIZE));
    }
    return this.#last;
  }
}

/** The value under a key, made on first use. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}

/** How often each small whole number came up. It has no holes. */
export type Histogram = number[];

export function countIn(histogram: Histogram, value: number, times = 1): void {
  while (histogram.length <= value) histogram.push(0);
  histogram[value] += times;
}
