// Deals items in a random order, with no repeat until all have been dealt.

export class Deck<Item> {
  readonly #items: Item[];
  readonly #random: () => number;
  #dealt = 0;

  constructor(items: readonly Item[], random: () => number) {
    this.#items = [...items];
    this.#random = random;
  }

  deal(): Item {
    const items = this.#items;
    const startsOver = this.#dealt === items.length;
    if (startsOver) this.#dealt = 0;
    // The last item was dealt a moment ago, so it does not open the new pass.
    const end = startsOver && items.length > 1 ? items.length - 1 : items.length;
    const next = this.#dealt++;
    const drawn = next + Math.floor(this.#random() * (end - next));
    [items[next], items[drawn]] = [items[drawn], items[next]];
    return items[next];
  }
}
