// Picks the few best letters without sorting them all.
import type { Letter } from '../alphabet.ts';
import type { WordIndex, WordSet } from './word-index.ts';

export interface Splitter {
  readonly letter: Letter;
  /** The weight of the words that have the letter. */
  readonly hits: number;
}

/** Up to `count` of the letters with a score above 0: the highest first, and of equals the earliest. */
export function topLetters(scores: Int32Array | Float64Array, count: number): Letter[] {
  const letters: Letter[] = [];
  let least = 0;
  for (let letter = 0; letter < scores.length; letter++) {
    const score = scores[letter];
    if (score <= least) continue;
    let rank = Math.min(letters.length, count - 1);
    for (; rank > 0 && scores[letters[rank - 1]] < score; rank--) letters[rank] = letters[rank - 1];
    letters[rank] = letter;
    if (letters.length === count) least = scores[letters[count - 1]];
  }
  return letters;
}

/** Up to `count` letters that tell the words apart, for when a miss is what costs: likeliest first. */
export function likeliestSplitters(index: WordIndex, words: WordSet, count: number): Splitter[] {
  const total = index.weightOf(words);
  const hits = index.hits(words);
  for (let letter = 0; letter < hits.length; letter++) {
    if (hits[letter] !== total) continue;
    // A letter that tells something and risks nothing cannot be bettered.
    if (index.isSplitBy(words, letter)) return [{ letter, hits: total }];
    hits[letter] = 0;
  }
  return topLetters(hits, count).map((letter) => ({ letter, hits: hits[letter] }));
}
