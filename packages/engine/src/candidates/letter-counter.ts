// Counts, for each letter, how many words of a set contain it: the inner loop of every strong guesser.
//
// A word's letters are the bits of a mask, 32 letters to a mask. The counts are kept sideways, in
// planes: plane 0 holds the lowest binary digit of all 32 counts, plane 1 the next, and so on. A few
// logical operations then add a word to every count at once, and as few find the largest count.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import { lowestBit } from '../bits.ts';
import type { BoardView } from '../board.ts';

/** The letters that are no longer worth counting. */
export type Guessed = Pick<BoardView, 'guessedMask' | 'isGuessed'>;

/** As many words as four planes can count. Four fit in registers. */
const BLOCK = 15;

export class LetterCounter {
  /** For each 32 letters of the alphabet, each word's mask. */
  readonly masks: Int32Array[];
  readonly #counts: Int32Array;
  readonly #sums: Float64Array;
  readonly #planes = new Int32Array(32);

  constructor(words: number, letters: number) {
    this.masks = Array.from({ length: Math.ceil(letters / 32) }, () => new Int32Array(words));
    this.#counts = new Int32Array(32 * this.masks.length);
    this.#sums = new Float64Array(letters);
  }

  mark(word: number, letter: Letter): void {
    this.masks[letter >> 5][word] |= 1 << (letter & 31);
  }

  /** The earliest of a word's letters that has not been guessed, or `NO_LETTER`. */
  firstUnguessed(word: number, board: Guessed): Letter {
    for (let part = 0; part < this.masks.length; part++) {
      const unguessed = this.masks[part][word] & ~board.guessedMask(part);
      if (unguessed !== 0) return 32 * part + lowestBit(unguessed);
    }
    return NO_LETTER;
  }

  /** The counts by letter, in an array that the next call overwrites. */
  count(words: ArrayLike<number>, start: number, end: number): Int32Array {
    const counts = this.#counts;
    for (let letter = 0; letter < counts.length; letter++) counts[letter] = 0;
    for (let part = 0; part < this.masks.length; part++) {
      for (let digit = this.#tally(words, start, end, part) - 1; digit >= 0; digit--) {
        for (let rest = this.#planes[digit]; rest !== 0; rest &= rest - 1) {
          counts[32 * part + lowestBit(rest)] += 1 << digit;
        }
      }
    }
    return counts;
  }

  /** The earliest of the letters in the most words, other than the guessed ones and `except`. */
  likeliest(
    words: ArrayLike<number>,
    start: number,
    end: number,
    board: Guessed,
    except: Letter,
  ): Letter {
    let best = NO_LETTER;
    let most = 0;
    for (let part = 0; part < this.masks.length; part++) {
      let leaders = ~board.guessedMask(part);
      if (except >> 5 === part) leaders &= ~(1 << (except & 31));
      let count = 0;
      for (let digit = this.#tally(words, start, end, part) - 1; digit >= 0; digit--) {
        // Where some leaders have a 1 in this digit, the others drop out. `none` is all ones if no
        // leader has, and else 0: a branch would be mispredicted too often.
        const ahead = leaders & this.#planes[digit];
        const none = -(Math.clz32(ahead) >> 5) | 0;
        leaders = ahead | (leaders & none);
        count = 2 * count + 1 + none;
      }
      if (count <= most) continue;
      best = 32 * part + lowestBit(leaders);
      most = count;
    }
    return best;
  }

  /** As `count`, but each word counts as its weight. */
  weigh(words: ArrayLike<number>, start: number, end: number, weights: Float64Array): Float64Array {
    const sums = this.#sums.fill(0);
    for (let part = 0; part < this.masks.length; part++) {
      const masks = this.masks[part];
      for (let index = start; index < end; index++) {
        const weight = weights[words[index]];
        for (let rest = masks[words[index]]; rest !== 0; rest &= rest - 1) {
          sums[32 * part + lowestBit(rest)] += weight;
        }
      }
    }
    return sums;
  }

  /** As `likeliest`, but each word counts as its weight. */
  heaviest(
    words: ArrayLike<number>,
    start: number,
    end: number,
    weights: Float64Array,
    board: Guessed,
    except: Letter,
  ): Letter {
    const sums = this.weigh(words, start, end, weights);
    let best = NO_LETTER;
    let most = 0;
    for (let letter = 0; letter < sums.length; letter++) {
      if (sums[letter] <= most || letter === except || board.isGuessed(letter)) continue;
      best = letter;
      most = sums[letter];
    }
    return best;
  }

  /** Fills the planes for one part of the alphabet, and gives how many are in use. */
  #tally(words: ArrayLike<number>, start: number, end: number, part: number): number {
    const masks = this.masks[part];
    const planes = this.#planes;
    const digits = 32 - Math.clz32(end - start);
    for (let digit = 4; digit < digits; digit++) planes[digit] = 0;
    for (let from = start; from < end; from += BLOCK) {
      const to = Math.min(end, from + BLOCK);
      let ones = 0;
      let twos = 0;
      let fours = 0;
      let eights = 0;
      for (let index = from; index < to; index++) {
        const mask = masks[words[index]];
        const toTwos = ones & mask;
        const toFours = twos & toTwos;
        eights |= fours & toFours;
        fours ^= toFours;
        twos ^= toTwos;
        ones ^= mask;
      }
      if (from === start) {
        planes[0] = ones;
        planes[1] = twos;
        planes[2] = fours;
        planes[3] = eights;
        continue;
      }
      let carry = this.#add(0, ones, 0);
      carry = this.#add(1, twos, carry);
      carry = this.#add(2, fours, carry);
      carry = this.#add(3, eights, carry);
      for (let digit = 4; digit < digits; digit++) carry = this.#add(digit, 0, carry);
    }
    return digits;
  }

  /** One column of 32 binary additions. Gives the carries. */
  #add(digit: number, bits: number, carry: number): number {
    const plane = this.#planes[digit];
    this.#planes[digit] = plane ^ bits ^ carry;
    return (plane & bits) | (carry & (plane ^ bits));
  }
}
