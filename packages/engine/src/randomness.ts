// Seeded randomness that can be entered anywhere. Game 9,000,000 needs nothing from the games before
// it, which is why threads and shards give the same bytes as one plain run.
import alea from 'seedrandom/lib/alea.js';
import arc4 from 'seedrandom/seedrandom.js';

const BLOCK = 1024;

/** An endless row of numbers in [0, 1), fixed by a seed and by what the numbers are for. */
export class Draws {
  readonly #key: string;
  readonly #values = new Float64Array(BLOCK);
  /** The index of the first of `#values`. */
  #start = -BLOCK;

  constructor(seed: number, purpose: string) {
    this.#key = `${purpose}/${seed}`;
  }

  at(index: number): number {
    const offset = index - this.#start;
    if (offset >= 0 && offset < this.#values.length) return this.#values[offset];
    this.#fill(Math.floor(index / BLOCK));
    return this.#values[index - this.#start];
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number, index: number): number {
    return Math.floor(this.at(index) * count);
  }

  #fill(block: number): void {
    // Alea is quick, but related seeds give it related first draws. ARC4 is slow, but mixes well.
    // The closing mark stops ARC4 from taking a key and its repetition for the same.
    const mixer = arc4(`${this.#key}/${block};`);
    const next = alea(`${mixer.double()}${mixer.double()}`).double;
    for (let index = 0; index < BLOCK; index++) this.#values[index] = next();
    this.#start = block * BLOCK;
  }
}

/** Spreads every bit of a 32-bit integer over all of them. No two inputs give the same output. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** The state of `Dice` after one more roll. */
export function advance(counter: number): number {
  return (counter + 0x61c88647) | 0;
}

/** What `Dice` show in that state, times `count` and rounded down. Integers are quicker, and exact. */
export function rollBelow(count: number, counter: number): number {
  const roll = scramble(counter);
  return (Math.imul(roll >>> 16, count) + (Math.imul(roll & 0xffff, count) >>> 16)) >>> 16;
}

/**
 * The few random numbers that one guesser needs in one game. Seeding a seedrandom generator takes
 * longer than playing a game, so this scrambles a counter that starts from one of the run's draws.
 */
export class Dice {
  counter = 0;

  /** `draw` is in [0, 1). Each `stream` gives an unrelated sequence from the same draw. */
  seed(draw: number, stream: number): void {
    this.counter = (draw * 2 ** 32) ^ scramble(stream);
  }

  /** A number in [0, 1). */
  roll(): number {
    this.counter = advance(this.counter);
    return (scramble(this.counter) >>> 0) * 2 ** -32;
  }
}

/** Dice whose next roll is this one, and which go on as those that gave it do. It undoes `scramble`. */
export function diceAboutToRoll(roll: number): Dice {
  const unshifted = (value: number): number => value ^ (value >>> 15) ^ (value >>> 30);
  const once = Math.imul(unshifted(roll * 2 ** 32), 0x97132227);
  const twice = Math.imul(unshifted(once), 0x333c4925);
  return Object.assign(new Dice(), { counter: ((twice ^ (twice >>> 16)) - advance(0)) | 0 });
}
