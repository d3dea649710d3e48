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

const NO_BYTES: Uint8Array = new Uint8Array(0);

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

/** The bytes, in an array that is long enough to have this slot. */
export function withRoomFor(slot: number, bytes: Uint8Array): Uint8Array {
  const length = Math.max(LEAST_ROOM, slot + 1, 2 * bytes.length);
  const longer = length === LEAST_ROOM ? sharedRoom() : new Uint8Array(length);
  if (bytes.length > 0) longer.set(bytes);
  return longer;
}

export function countAt({ bytes, carried }: Data<Counts>, slot: number): number {
  const lowest = slot < bytes.length ? bytes[slot] : 0;
  return carried === undefined ? lowest : lowest + 256 * countAt(carried, slot);
}

/** A list of whole numbers, each of which takes only as many bytes as the largest needs. */
export class Counts {
  /** The lowest byte of each count. Past its end every count is 0. */
  bytes = NO_BYTES;
  /** How many times 256 each has besides. */
  carried: Counts | undefined;

  get isEmpty(): boolean {
    return this.bytes.length === 0;
  }

  at(slot: number): number {
    return countAt(this, slot);
  }

  add(slot: number, amount: number): void {
    let carry = amount;
    for (let counts: Counts = this; ; counts = counts.carried) {
      if (slot >= counts.bytes.length) counts.bytes = withRoomFor(slot, counts.bytes);
      const count = counts.bytes[slot] + carry;
      counts.bytes[slot] = count;
      if (count === (count & 0xff)) return;
      carry = Math.floor(count / 256);
      counts.carried ??= new Counts();
    }
  }

  /** Copies in the first `size` counts of another list, from `slot` on, where this one has none. */
  paste({ bytes, carried }: Data<Counts>, size: number, slot: number): void {
    const part = bytes.subarray(0, size);
    if (part.length === 0) return;
    this.add(slot + part.length - 1, 0);
    this.bytes.set(part, slot);
    if (carried === undefined) return;
    this.carried ??= new Counts();
    this.carried.paste(carried, size, slot);
  }

  /** Leaves the list empty, and gives what it held. */
  take(): Counts {
    const taken = Object.assign(new Counts(), this);
    this.bytes = NO_BYTES;
    this.carried = undefined;
    return taken;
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
