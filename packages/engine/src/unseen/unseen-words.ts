// Judges a board whose secret is none of the known words, from the words that could be derived from
// them and from how they are spelt.
import type { BoardView } from '../board.ts';
import type { Lexicon } from '../lexicon.ts';
import { Completions } from './completions.ts';
import { Derivation } from './derivation.ts';
import { hashOf } from './numbering.ts';

/** On a longer list derived words decide most moves, and a second model adds only time and memory. */
const MOST_READ_BOTH_WAYS = 50_000;

/** What some of the words that fit a board weigh. Before any guess, all unseen words weigh about 1. */
export interface Estimate {
  readonly total: number;
  /** For each letter, the weight of the words that have it. */
  readonly byLetter: Float64Array;
  /** The likeliest word, and its weight. */
  readonly word: string;
  readonly wordWeight: number;
}

export class UnseenWords {
  /** One reads forwards and one backwards. Each is best where the board's letters come first. */
  readonly #spellers: Completions[];
  readonly #derivation: Derivation;

  constructor(known: Lexicon, order: number, beam: number) {
    const ways = known.size > MOST_READ_BOTH_WAYS ? [false] : [false, true];
    this.#spellers = ways.map((isBackward) => new Completions(known, order, beam, isBackward));
    this.#derivation = new Derivation(known.spellings());
  }

  /** `effort`, up to 1, is the share of the beam to use. */
  estimate(board: BoardView, effort = 1): Estimate {
    const { alphabet, positions } = board;
    const derived = this.#derivation.ofLength(positions);
    const best = new Uint8Array(positions);
    const wrong = board.wrongWords.map((word) => hashOf(best, 0, alphabet.spell(word, best)));
    const byLetter = new Float64Array(alphabet.size);
    const lastWord = new Int32Array(alphabet.size);
    const sums = { words: 0, total: 0, wordWeight: 0 };

    function add(letters: Uint8Array, start: number, weight: number): void {
      const end = start + positions;
      if (wrong.length > 0 && wrong.includes(hashOf(letters, start, end))) return;
      const word = ++sums.words;
      sums.total += weight;
      for (let at = start; at < end; at++) {
        if (lastWord[letters[at]] !== word) byLetter[letters[at]] += weight;
        lastWord[letters[at]] = word;
      }
      if (weight <= sums.wordWeight) return;
      sums.wordWeight = weight;
      best.set(letters.subarray(start, end));
    }

    // The rules know nothing of hyphens and spaces.
    if (!board.hasGivens) derived.words.eachFitting(board, add);
    const share = (1 - derived.coverage) / this.#spellers.length;
    for (const speller of this.#spellers) {
      speller.eachFilling(board, effort, (letters, start, weight) => {
        const isKnown = derived.known.find(hashOf(letters, start, start + positions)) >= 0;
        if (!isKnown) add(letters, start, weight * share);
      });
    }
    const word = Array.from(best, (letter) => alphabet.letters[letter]).join('');
    return { total: sums.total, byLetter, word, wordWeight: sums.wordWeight };
  }
}
