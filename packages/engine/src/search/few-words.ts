// A few candidates laid out for the endgame, where a set of them is the bits of one integer. A search
// meets each set again and again, so what follows from the set alone is worked out once.
import type { Letter } from '../alphabet.ts';
import { bitCount, lowestBit } from '../bits.ts';
import { MISS } from '../candidates/answers.ts';
import type { Candidates } from '../candidates/candidates.ts';
import { wholeWeights } from './word-index.ts';

/** Bit `w` stands for the candidate at index `w`. */
export type Mask = number;

/** This many bits make a small integer. */
export const MAX_FEW = 30;

/** The words weigh about 2 ** `WEIGHT_BITS` in all, so that two sums of weights fit in one number. */
const WEIGHT_BITS = 25;

/** As many as sixteen words have. Any more are worked out each time, which bounds the memory. */
const MOST_KEPT = 2 ** 16;

/** A letter that tells some of the candidates apart. */
export interface Splitter {
  readonly letter: Letter;
  /** The words that have it. */
  readonly hits: Mask;
  /** For each word, the words that give the same answer. */
  readonly families: readonly Mask[];
}

/** Some of the candidates. */
export interface Subset<Notes> {
  readonly words: Mask;
  readonly weight: number;
  /** Those that tell these words apart. */
  readonly splitters: readonly Splitter[];
  /** How many of the other splitters are in all of these words. The rest are in none. */
  readonly sharedHits: number;
  /** What `worthTrying` gave. */
  tries: readonly Splitter[] | undefined;
  /** For a search to keep what it has found out. */
  notes: Notes | undefined;
}

export class FewWords<Notes> {
  readonly all: Subset<Notes>;
  readonly #weights: Float64Array | undefined;
  readonly #heaviestFirst: readonly number[];
  readonly #subsets = new Map<Mask, Subset<Notes>>();
  readonly #singles: (Subset<Notes> | undefined)[];
  /** By word: the words with its weight, and with as many different letters hidden. */
  readonly #alike: Mask[] = [];

  constructor(candidates: Candidates) {
    const { group, size } = candidates;
    const words = (1 << size) - 1;
    const weights = group.weights && wholeWeights(candidates.weights(), WEIGHT_BITS);
    this.#weights = weights;
    this.#heaviestFirst = weights
      ? [...weights.keys()].sort((a, b) => weights[b] - weights[a])
      : [];
    const splitters = splittersOf(candidates);
    this.all = this.#newSubset(words, splitters, 0);
    this.#singles = new Array(size);
    const hidden = new Uint8Array(size);
    for (const { hits } of splitters) {
      for (let rest = hits; rest !== 0; rest &= rest - 1) hidden[lowestBit(rest)]++;
    }
    for (let word = 0; word < size; word++) {
      this.#alike.push(maskOf(hidden, word) & (weights ? maskOf(weights, word) : words));
    }
  }

  /** The words must be some of the parent's. */
  subset(words: Mask, parent: Subset<Notes>): Subset<Notes> {
    if ((words & (words - 1)) === 0) {
      const word = lowestBit(words);
      this.#singles[word] ??= this.#narrow(words, parent);
      return this.#singles[word];
    }
    let subset = this.#subsets.get(words);
    if (subset === undefined) {
      subset = this.#narrow(words, parent);
      if (this.#subsets.size < MOST_KEPT) this.#subsets.set(words, subset);
    }
    return subset;
  }

  #narrow(words: Mask, parent: Subset<Notes>): Subset<Notes> {
    const first = lowestBit(words);
    const splitters: Splitter[] = [];
    let { sharedHits } = parent;
    for (let at = 0; at < parent.splitters.length; at++) {
      const splitter = parent.splitters[at];
      if ((words & ~splitter.families[first]) !== 0) splitters.push(splitter);
      else if ((words & splitter.hits) !== 0) sharedHits++;
    }
    return this.#newSubset(words, splitters, sharedHits);
  }

  #newSubset(words: Mask, splitters: readonly Splitter[], sharedHits: number): Subset<Notes> {
    const weight = this.weightOf(words);
    return { words, weight, splitters, sharedHits, tries: undefined, notes: undefined };
  }

  /** The splitters, less those that single out a twin of a word that another singles out. */
  worthTrying(subset: Subset<Notes>): readonly Splitter[] {
    if (subset.tries !== undefined) return subset.tries;
    const tries: Splitter[] = [];
    let singled: Mask = 0;
    for (const splitter of subset.splitters) {
      const hits = subset.words & splitter.hits;
      if ((hits & (hits - 1)) === 0) {
        if ((hits & singled) !== 0) continue;
        singled |= this.twinsOf(lowestBit(hits), subset);
      }
      tries.push(splitter);
    }
    subset.tries = tries;
    return tries;
  }

  weightOf(words: Mask): number {
    const weights = this.#weights;
    if (weights === undefined) return bitCount(words);
    let total = 0;
    for (let rest = words; rest !== 0; rest &= rest - 1) total += weights[lowestBit(rest)];
    return total;
  }

  /** The weight of the likeliest word, the third likeliest, and so on. */
  everyOtherWeight(words: Mask): number {
    const weights = this.#weights;
    if (weights === undefined) return (bitCount(words) + 1) >> 1;
    return this.#heaviestFirst
      .filter((word) => (words & (1 << word)) !== 0)
      .reduce((sum, word, rank) => (rank % 2 === 0 ? sum + weights[word] : sum), 0);
  }

  /**
   * Those of the words that differ from this one only in letters that no other has, as "bill" does
   * from "fill". Which twin a move singles out makes no difference, so one try does for them all.
   */
  twinsOf(word: number, { words, splitters }: Subset<Notes>): Mask {
    let twins = words & this.#alike[word];
    for (let at = 0; at < splitters.length && twins !== 1 << word; at++) {
      const hits = words & splitters[at].hits;
      if ((hits & (hits - 1)) !== 0) twins &= splitters[at].families[word];
    }
    return twins;
  }
}

/** Likeliest first. */
function splittersOf(candidates: Candidates): Splitter[] {
  const counts = candidates.letterCounts();
  const splitters: Splitter[] = [];
  for (let letter = 0; letter < counts.length; letter++) {
    const splitter = counts[letter] === 0 ? undefined : splitterFor(letter, candidates);
    if (splitter === undefined) continue;
    let rank = splitters.length;
    for (; rank > 0 && counts[splitters[rank - 1].letter] < counts[letter]; rank--) {
      splitters[rank] = splitters[rank - 1];
    }
    splitters[rank] = splitter;
  }
  return splitters;
}

function splitterFor(letter: Letter, { group, members, size }: Candidates): Splitter | undefined {
  const all = (1 << size) - 1;
  const families = new Array<Mask>(size);
  let hits = all;
  for (let rest = all; rest !== 0; ) {
    const answer = group.answerOf(members[lowestBit(rest)], letter);
    let family = 0;
    for (let word = lowestBit(rest); word < size; word++) {
      if (group.answerOf(members[word], letter) === answer) family |= 1 << word;
    }
    if (family === all) return undefined;
    if (answer === MISS) hits &= ~family;
    for (let each = family; each !== 0; each &= each - 1) families[lowestBit(each)] = family;
    rest &= ~family;
  }
  return { letter, hits, families };
}

/** The indices that hold the same value as this one. */
function maskOf(values: ArrayLike<number>, index: number): Mask {
  let mask = 0;
  for (let other = 0; other < values.length; other++) {
    if (values[other] === values[index]) mask |= 1 << other;
  }
  return mask;
}
