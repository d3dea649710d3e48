// The different things that came up, for as long as they are few.

/** No more are kept, so this many means "many". */
export const FEW = 500;

/** Up to here a list does, which is far cheaper than a `Set` for each of a tournament's pairings. */
const MOST_LISTED = 16;

export class Few<Item> {
  items: Item[] | Set<Item> = [];
  size = 0;

  get isFull(): boolean {
    return this.size === FEW;
  }

  add(item: Item): void {
    const { items } = this;
    if (this.isFull) return;
    if (items instanceof Set) this.size = items.add(item).size;
    else if (!items.includes(item)) {
      this.size = items.push(item);
      if (this.size === MOST_LISTED) this.items = new Set(items);
    }
  }

  merge({ items }: { readonly items: Iterable<Item> }): void {
    for (const item of items) this.add(item);
  }
}
