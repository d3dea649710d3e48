// What tallies are made of: lists of counts that grow as they are filled, histograms, and small sets.

/** An object of a class as another thread receives it: its public fields, without its methods. */
export type Data<Instance> = Instance extends ArrayBufferView | ReadonlySet<unknown>
  ? Instance
  : Instance extends ReadonlyMap<infer Key, infer Value>
    ? ReadonlyMap<Key, Data<Value>>
    : Instance extends readonly (infer Item)[]
      ? readonly Data<Item>[]
      : Instance extends object
        ? {
            readonly [Key in keyof Instance as Instance[Key] extends CallableFunction
              ? never
              : Key]: Data<Instance[Key]>;
          }
        : Instance;

type Values = Uint8Array | Uint16Array | Uint32Array | Float64Array;

interface Width {
  readonly Values: new (length: number) => Values;
  readonly most: number;
}

const WIDTHS: readonly Width[] = [
  { Values: Uint8Array, most: 0xff },
  { Values: Uint16Array, most: 0xffff },
  { Values: Uint32Array, most: 0xffffffff },
];
const WIDEST: Width = { Values: Float64Array, most: Number.POSITIVE_INFINITY };
const NO_VALUES = new Uint8Array(0);

const LEAST_ROOM = 16;
const shared = { buffer: new ArrayBuffer(0), used: 0 };

/** A tournament has many thousands of short lists, and a buffer for each would be most of their cost. */
function sharedRoom(): Uint8Array {
  if (shared.used === shared.buffer.byteLength) {
    shared.buffer = new ArrayBuffer(256 * LEAST_ROOM);
    shared.used = 0;
  }
  shared.used += LEAST_ROOM;
  return new Uint8Array(shared.buffer, shared.used - LEAST_ROOM, LEAST_ROOM);
}

export class Counts {
  /** In the narrowest type that holds them. Past its end every count is 0. */
  values: Values = NO_VALUES;
  #most = WIDTHS[0].most;

  get isEmpty(): boolean {
    return this.values.length === 0;
  }

  at(slot: number): number {
    return slot < this.values.length ? this.values[slot] : 0;
  }

  add(slot: number, amount: number): void {
    const { values } = this;
    const count = slot < values.length ? values[slot] + amount : amount;
    if (slot < values.length && count <= this.#most) values[slot] = count;
    else this.set(slot, count);
  }

  set(slot: number, count: number): void {
    if (slot >= this.values.length || count > this.#most) this.#makeRoom(slot, count);
    this.values[slot] = count;
  }

  /** Copies in the first `size` counts of another list, from `slot` on. */
  paste({ values }: Data<Counts>, size: number, slot: number): void {
    const part = values.subarray(0, size);
    if (part.length === 0) return;
    this.#makeRoom(slot + part.length - 1, 256 ** part.BYTES_PER_ELEMENT - 1);
    this.values.set(part, slot);
  }

  /** Leaves the list empty, and gives what it held. */
  take(): Values {
    const { values } = this;
    this.values = NO_VALUES;
    return values;
  }

  #makeRoom(slot: number, count: number): void {
    const { values } = this;
    const most = Math.max(count, this.#most);
    const width = WIDTHS.find((each) => most <= each.most) ?? WIDEST;
    this.#most = width.most;
    const length =
      slot < values.length ? values.length : Math.max(LEAST_ROOM, slot + 1, 2 * values.length);
    this.values = length === LEAST_ROOM && most <= 0xff ? sharedRoom() : new width.Values(length);
    if (values.length > 0) this.values.set(values);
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

export function mergeHistogram(histogram: Histogram, other: readonly number[]): void {
  for (const [value, times] of other.entries()) countIn(histogram, value, times);
}

/** No more are kept, so this many means "many". */
export const FEW = 500;

/** Up to here a list does, which is far cheaper than a `Set` for each of a tournament's pairings. */
const MOST_LISTED = 16;

/** The different things that came up, for as long as they are few. */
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
