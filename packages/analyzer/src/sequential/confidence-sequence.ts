// An interval for a mean that holds however often it is looked at, for samples from -1 to 1.
//
// It is found by betting (Waudby-Smith and Ramdas). Against each possible mean, a gambler stakes a
// fixed share of a fortune on every sample being higher. Against the true mean the bet is fair, so
// the fortune ever grows 40-fold with a chance of at most 1 in 40 (Ville's inequality). A mean
// against which it has is too low. Another gambler does the same from above, which makes 5% in all.
import type { Interval } from '../inference/distributions.ts';

const WINNING_FORTUNE = 40;

/** The fortune is split evenly among these. Large stakes find a large gap soon, and small ones a small gap. */
const STAKES = [0.8, 0.5, 0.3, 0.15, 0.07, 0.03, 0.01, 0.003, 0.001, 0.0003];

export class ConfidenceSequence {
  /** How often each value came up. Samples have only a few different values. */
  readonly #counts = new Map<number, number>();
  #size = 0;
  #sum = 0;

  add(sample: number): void {
    this.#counts.set(sample, (this.#counts.get(sample) ?? 0) + 1);
    this.#size++;
    this.#sum += sample;
  }

  /** Of the samples. */
  get mean(): number {
    return this.#size === 0 ? 0 : this.#sum / this.#size;
  }

  isAbove(value: number): boolean {
    return this.#beats(value, 1);
  }

  isBelow(value: number): boolean {
    return this.#beats(-value, -1);
  }

  interval(): Interval {
    return [this.#lowEnd(1), -this.#lowEnd(-1)];
  }

  /** Whether the bet that `sign` times the mean is over `value` has been won. */
  #beats(value: number, sign: 1 | -1): boolean {
    if (sign * this.mean <= value) return false;
    let fortune = 0;
    for (const stake of STAKES) {
      let growth = 0;
      for (const [sample, times] of this.#counts) {
        growth += times * Math.log1p((stake * (sign * sample - value)) / (1 + value));
      }
      fortune += Math.exp(growth) / STAKES.length;
    }
    return fortune >= WINNING_FORTUNE;
  }

  /** The lower the value, the larger the fortune, so bisection finds where it is just enough. */
  #lowEnd(sign: 1 | -1): number {
    let [low, high] = [-1, sign * this.mean];
    for (let step = 0; step < 60; step++) {
      const middle = (low + high) / 2;
      if (this.#beats(middle, sign)) low = middle;
      else high = middle;
    }
    return low;
  }
}
