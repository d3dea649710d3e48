// The different things that came up, for as long as they are few.
import type { Data } from './counts.ts';

/** No more are kept, so this many means "many". */
export const FEW = 500;

/** A list is far cheaper than a `Set` to each of a tournament's pairings, so repeats go only later. */
export class Few<Item> {
  /** It may have repeats. */
  list: Item[] = [];
  isFull = false;

  add(item: Item): void {
    if (!this.isFull && this.list.push(item) >= 4 * FEW) this.#dropRepeats();
  }

  merge(other: Data<Few<Item>>): void {
    for (const item of other.list) this.add(item as Item);
  }

  /** Each once. */
  items(): readonly Item[] {
    this.#dropRepeats();
    return this.list;
  }

  #dropRepeats(): void {
    this.list = [...new Set(this.list)].slice(0, FEW);
    this.isFull = this.list.length === FEW;
  }
}
