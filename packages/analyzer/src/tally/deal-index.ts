// Gives each deal that was played a slot, so that counts by deal take no room for the other deals.
// Deals nearly always come in order, so the index keeps stretches of them, and mostly just one.
import type { Data } from './counts.ts';

/** The index of the last item that is at most `value`, or -1. */
function indexIn(ascending: readonly number[], value: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export class DealIndex {
  /** The first deal of each stretch, and its slot. */
  deals: number[] = [];
  slots: number[] = [];
  size = 0;
  /** If not, a deal may have several slots, and none can be looked up. */
  isSorted = true;
  #lastDeal = -1;
  #isOneStretch = true;

  /** Each deal of the indexes once, in order. */
  static union(indexes: readonly DealIndex[]): DealIndex {
    if (indexes[0].isSorted && indexes.every((index) => index.equals(indexes[0]))) {
      return indexes[0];
    }
    const starts = new Float64Array(indexes.reduce((sum, { deals }) => sum + deals.length, 0));
    const ends = new Float64Array(starts.length);
    let count = 0;
    for (const index of indexes) {
      for (let stretch = 0; stretch < index.deals.length; stretch++, count++) {
        starts[count] = index.deals[stretch];
        ends[count] = starts[count] + index.lengthOf(stretch);
      }
    }
    // Pairing the starts with the ends in order of size makes other stretches of the same deals.
    starts.sort();
    ends.sort();
    const union = new DealIndex();
    for (let stretch = 0; stretch < count; stretch++) {
      const start = Math.max(starts[stretch], union.#lastDeal + 1);
      if (start < ends[stretch]) union.#extend(start, ends[stretch] - start);
    }
    return union;
  }

  /** The last slot if it is this deal's, or else a new one. */
  enter(deal: number): number {
    if (deal !== this.#lastDeal) this.#extend(deal, 1);
    return this.size - 1;
  }

  /** Gives the deals of another index new slots, after all the others. */
  append({ deals, slots, size }: Data<DealIndex>): void {
    for (const [stretch, deal] of deals.entries()) {
      this.#extend(deal, (slots[stretch + 1] ?? size) - slots[stretch]);
    }
  }

  lengthOf(stretch: number): number {
    const { slots } = this;
    return (stretch + 1 < slots.length ? slots[stretch + 1] : this.size) - slots[stretch];
  }

  /** The slot of a deal, or -1. */
  slotOf(deal: number): number {
    const stretch = indexIn(this.deals, deal);
    if (stretch < 0 || deal - this.deals[stretch] >= this.lengthOf(stretch)) return -1;
    return this.slots[stretch] + deal - this.deals[stretch];
  }

  dealAt(slot: number): number {
    const stretch = indexIn(this.slots, slot);
    return this.deals[stretch] + slot - this.slots[stretch];
  }

  /** For each stretch, the slot at which it starts in an index that has all these deals. */
  startsIn(whole: DealIndex): readonly number[] {
    return this.equals(whole) ? this.slots : this.deals.map((deal) => whole.slotOf(deal));
  }

  /** Goes through the slots, giving each with the slot of its deal in an index that has them all. */
  forEachSlot(whole: DealIndex, visit: (own: number, inWhole: number) => void): void {
    for (const [stretch, start] of this.startsIn(whole).entries()) {
      const length = this.lengthOf(stretch);
      for (let step = 0; step < length; step++) visit(this.slots[stretch] + step, start + step);
    }
  }

  equals(other: DealIndex): boolean {
    if (other === this) return true;
    if (this.size !== other.size || this.#lastDeal !== other.#lastDeal) return false;
    if (this.#isOneStretch && other.#isOneStretch) return true;
    const { deals, slots } = this;
    if (deals.length !== other.deals.length) return false;
    for (let at = 0; at < deals.length; at++) {
      if (deals[at] !== other.deals[at] || slots[at] !== other.slots[at]) return false;
    }
    return true;
  }

  #extend(deal: number, length: number): void {
    if (this.size === 0) {
      // A push would make room for seventeen, in each of a tournament's thousands of indexes.
      this.deals = [deal];
      this.slots = [0];
    } else if (deal !== this.#lastDeal + 1) {
      this.#isOneStretch = false;
      this.deals.push(deal);
      this.slots.push(this.size);
      if (deal <= this.#lastDeal) this.isSorted = false;
    }
    this.size += length;
    this.#lastDeal = deal + length - 1;
  }
}
