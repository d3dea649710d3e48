// Derives new words from the known ones, and gives each its chance of being an unseen secret.
//
// The odds of the rules only rank the words. To turn them into chances, the known words are rated too,
// each as if it were new. If 5% of the known words have odds of about 2, so will 5% of unseen secrets.
import { MAX_WORD_LENGTH } from '../board.ts';
import type { Spellings } from '../spellings.ts';
import { DerivedWords } from './derived-words.ts';
import { hashOf, Numbering } from './numbering.ts';
import { Rewrites, scratchFor, type Words } from './rewrites.ts';

/** Of a larger list the rules see only the shortest words, on which games are lost. */
const MOST_SOURCES = 400_000;

/** For one length: how many new words are rated, and how many of the best are kept. */
const MOST_RATED = 500_000;
const MOST_KEPT = 40_000;

/** Most lists have fewer. A wrong guess costs only memory. */
const STEMS_TO_A_WORD = 3;

/** Secrets may be less like the known words than those are like each other. */
const TRUST = 0.8;

/** Each grade has twice the odds of the one below. */
const GRADES = 40;
const gradeOf = (odds: number): number =>
  Math.min(GRADES - 1, Math.floor(Math.log2(odds)) + GRADES / 2);

/** All that is learnt of the words of one length. */
export interface Derived {
  readonly words: DerivedWords;
  /** The chance that an unseen secret of this length is one of them. */
  readonly coverage: number;
  /** The hashes of the known words. */
  readonly known: Numbering;
}

function sourcesIn(list: Spellings): Words {
  const words = new Int32Array(list.size).map((_, word) => word);
  if (list.size > MOST_SOURCES) words.sort((a, b) => list.positionsOf(a) - list.positionsOf(b));
  const starts = new Int32Array(Math.min(list.size, MOST_SOURCES) + 1);
  const text = new Uint8Array(list.letters.length);
  let end = 0;
  for (let index = 1; index < starts.length; index++) {
    const word = words[index - 1];
    for (let at = list.starts[word]; at < list.starts[word + 1]; at++)
      text[end++] = list.letters[at];
    starts[index] = end;
  }
  return { text: text.subarray(0, end), starts };
}

export class Derivation {
  readonly #list: Spellings;
  /** A long list leads to millions of long shots, which would take most of the time. */
  readonly #leastOdds: number;
  /** For endings, and then for beginnings. */
  readonly #rewrites: Rewrites[];
  readonly #byLength: Derived[] = [];
  /** Scratch space, for the words that are being rated. */
  readonly #rated: Numbering;
  readonly #letters = new Uint8Array(MOST_RATED * MAX_WORD_LENGTH);

  constructor(list: Spellings) {
    const { text, starts } = sourcesIn(list);
    const backwards = {
      text: text.toReversed(),
      starts: starts.toReversed().map((at) => text.length - at),
    };
    this.#list = list;
    this.#leastOdds = Math.max(0.01, starts.length / 1_500_000);
    const leastOfRule = Math.max(0.01, this.#leastOdds / 3);
    this.#rated = new Numbering(Math.min(MOST_RATED, STEMS_TO_A_WORD * starts.length));
    const scratch = scratchFor(backwards, this.#rated);
    this.#rewrites = [{ text, starts }, backwards].map(
      (words) => new Rewrites(words, leastOfRule, scratch),
    );
  }

  ofLength(length: number): Derived {
    this.#byLength[length] ??= this.#derive(length);
    return this.#byLength[length];
  }

  #derive(length: number): Derived {
    const list = this.#list;
    const known = new Numbering();
    for (let word = 0; word < list.size; word++) {
      const start = list.starts[word];
      if (list.positionsOf(word) === length) known.add(hashOf(list.letters, start, start + length));
    }
    const [ofKnown, ofNew] = this.#rate(length, known);
    const [knownIn, newIn] = [ofKnown, ofNew].map((odds) => {
      const counts = new Int32Array(GRADES);
      for (const own of odds) if (own > 0) counts[gradeOf(own)]++;
      return counts;
    });

    let [lowest, size, covered] = [GRADES, 0, 0];
    while (lowest > 0 && size + newIn[lowest - 1] <= MOST_KEPT) {
      size += newIn[--lowest];
      covered += knownIn[lowest];
    }
    const [letters, weights] = [new Uint8Array(size * length), new Float32Array(size)];
    for (let word = 0, kept = 0; kept < size; word++) {
      const grade = gradeOf(ofNew[word]);
      if (grade < lowest) continue;
      letters.set(this.#letters.subarray(word * length, (word + 1) * length), kept * length);
      weights[kept++] = (TRUST * knownIn[grade]) / (newIn[grade] + 1) / list.size;
    }
    const coverage = (TRUST * covered) / (known.size + 1);
    return { words: new DerivedWords(letters, weights), coverage, known };
  }

  /** The summed odds of each known word, and of each new one. Those are left spelt in `#letters`. */
  #rate(length: number, known: Numbering): Float32Array[] {
    const [rated, letters] = [this.#rated.clear(), this.#letters];
    const [ofKnown, ofNew] = [new Float32Array(known.size), new Float32Array(MOST_RATED)];
    const [spelt, word] = [new Uint8Array(length), new Uint8Array(length)];
    // A long word is seldom lost, so it can do without more of the long shots.
    const leastOdds = this.#leastOdds * Math.max(1, (length * length * length) / 343);
    for (const [side, rewrites] of this.#rewrites.entries()) {
      // Each side has half of the room to itself.
      const room = (MOST_RATED * (side + 1)) / 2;
      rewrites.derive(spelt, leastOdds, (odds) => {
        for (let at = 0; at < length; at++) word[at] = spelt[side === 0 ? at : length - 1 - at];
        const hash = hashOf(word, 0, length);
        const own = known.find(hash);
        if (own >= 0) {
          ofKnown[own] += odds;
          return;
        }
        const index = rated.size < room ? rated.add(hash) : rated.find(hash);
        if (index < 0) return;
        ofNew[index] += odds;
        for (let at = 0; at < length; at++) letters[index * length + at] = word[at];
      });
    }
    return [ofKnown, ofNew.subarray(0, rated.size)];
  }
}
