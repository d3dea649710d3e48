// Picks the first few of very many, without sorting or copying them all.

export type Order<Item> = (a: Item, b: Item) => number;

/** Code-unit order, which unlike `localeCompare` is the same on every machine. */
export function alphabetically(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

export function firstOf<Item>(items: Iterable<Item>, count: number, order: Order<Item>): Item[] {
  let kept: Item[] = [];
  let last: Item | undefined;
  for (const item of items) {
    if (last !== undefined && order(item, last) >= 0) continue;
    if (kept.push(item) < 2 * count) continue;
    kept = kept.sort(order).slice(0, count);
    last = kept.at(-1);
  }
  return kept.sort(order).slice(0, count);
}

/** A table with a column for each strategy, or a chart with a line for each, shows only these. */
export function leadersOf<Item>(ranked: readonly Item[]): readonly Item[] {
  return ranked.slice(0, 20);
}
