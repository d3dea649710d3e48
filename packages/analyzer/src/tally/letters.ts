// How often each letter was guessed, and how often it hit.
import { type Play, WORD_GUESS } from '../input/play.ts';
import type { Data } from './counts.ts';

export interface LetterTally {
  guesses: number;
  hits: number;
}

/** Letters below this code point are counted the quick way. */
const COMMON = 0x80;

export class LetterCounts {
  /** Misses at twice the code point, and hits in the place after. */
  readonly common = new Float64Array(2 * COMMON);
  readonly rare = new Map<number, number>();

  add(turns: number, play: Play): void {
    const { common } = this;
    for (let turn = 0; turn < turns; turn++) {
      const place = play.outcomeAt(turn);
      if (place < 2 * COMMON) common[place]++;
      else this.#addRare(place, 1);
    }
  }

  merge({ common, rare }: Data<LetterCounts>): void {
    for (const [place, count] of common.entries()) this.common[place] += count;
    for (const [place, count] of rare) this.#addRare(place, count);
  }

  /** It has holes. */
  byCodePoint(): LetterTally[] {
    const letters: LetterTally[] = [];
    for (const [place, count] of [...this.common.entries(), ...this.rare]) {
      const letter = place >> 1;
      if (count === 0 || letter === WORD_GUESS) continue;
      letters[letter] ??= { guesses: 0, hits: 0 };
      letters[letter].guesses += count;
      letters[letter].hits += count * (place & 1);
    }
    return letters;
  }

  #addRare(place: number, count: number): void {
    this.rare.set(place, (this.rare.get(place) ?? 0) + count);
  }
}
