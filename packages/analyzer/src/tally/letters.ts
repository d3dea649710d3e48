// How often each letter was guessed, and how often it hit.
import { type LetterSink, WORD_GUESS } from '../referee/play.ts';
import type { Data } from './counts.ts';

export interface LetterTally {
  guesses: number;
  hits: number;
}

const LOWER_A = 0x61;

/** Letters below this code point are counted in an array. */
const COMMON = 0x80;

/** A set of the letters a to z is cut into four parts of so many letters. */
const PART = 7;
const WAYS = 1 << PART;
const PART_BITS = WAYS - 1;

export class LetterCounts implements LetterSink {
  /** Misses at twice the code point, and hits one further on. */
  readonly common = new Float64Array(2 * COMMON);
  readonly rare = new Map<number, number>();
  /**
   * For each part of the misses, and then of the hits: how many games had it in each way. That takes
   * eight counts for a game, where its letters would take twenty.
   */
  readonly parts = new Float64Array(8 * WAYS);

  addGuess(codePoint: number, hit: number): void {
    const index = 2 * codePoint + hit;
    if (codePoint < COMMON) this.common[index]++;
    else this.#addRare(index, 1);
  }

  addSets(misses: number, hits: number): void {
    const { parts } = this;
    // Spelt out, as a loop would take longer than the counting.
    parts[misses & PART_BITS]++;
    parts[WAYS + ((misses >> PART) & PART_BITS)]++;
    parts[2 * WAYS + ((misses >> (2 * PART)) & PART_BITS)]++;
    parts[3 * WAYS + (misses >> (3 * PART))]++;
    parts[4 * WAYS + (hits & PART_BITS)]++;
    parts[5 * WAYS + ((hits >> PART) & PART_BITS)]++;
    parts[6 * WAYS + ((hits >> (2 * PART)) & PART_BITS)]++;
    parts[7 * WAYS + (hits >> (3 * PART))]++;
  }

  merge({ common, rare, parts }: Data<LetterCounts>): void {
    for (const [index, count] of common.entries()) this.common[index] += count;
    for (const [index, count] of parts.entries()) this.parts[index] += count;
    for (const [index, count] of rare) this.#addRare(index, count);
  }

  /** It has holes. */
  byCodePoint(): LetterTally[] {
    const letters: LetterTally[] = [];
    for (const [index, count] of [...this.#withParts().entries(), ...this.rare]) {
      const letter = index >> 1;
      if (count === 0 || letter === WORD_GUESS) continue;
      letters[letter] ??= { guesses: 0, hits: 0 };
      letters[letter].guesses += count;
      letters[letter].hits += count * (index & 1);
    }
    return letters;
  }

  /** `common`, with the letters of `parts` added. */
  #withParts(): Float64Array {
    const counts = this.common.slice();
    for (const [index, games] of this.parts.entries()) {
      const [part, hit] = [(index >> PART) & 3, index >> (PART + 2)];
      for (let bit = 0; bit < PART; bit++) {
        if ((index >> bit) & 1) counts[2 * (LOWER_A + part * PART + bit) + hit] += games;
      }
    }
    return counts;
  }

  #addRare(index: number, count: number): void {
    this.rare.set(index, (this.rare.get(index) ?? 0) + count);
  }
}
