// The words that share one blank board, laid out for the searches. A word and a letter are indices.
import { scramble } from '@hangman-lab/engine/randomness';

/** Some of a table's words. */
export type WordSet = Int32Array;

/** The answer to a letter that a word does not have. */
export const MISS = 0;

export class WordTable {
  readonly words: readonly string[];
  /** Those of the words, in code-point order. */
  readonly alphabet: readonly string[];
  /** The different letters of each word in turn. */
  readonly letters: Uint8Array;
  /** Where each word begins in `letters`, and then where the last ends. */
  readonly starts: Int32Array;
  /** For each letter and each word, a number that stands for the positions that the letter fills. */
  readonly answers: readonly Int32Array[];
  /** The positions that each answer stands for, such as `0,3`. */
  readonly positions: readonly string[];
  /** For each word, which of the first 32 letters it has, as bits. */
  readonly masks: Int32Array;
  /** Two random numbers for each word. Their sums over a set are its 64-bit fingerprint. */
  readonly marks: Int32Array;

  constructor(words: readonly string[]) {
    const spellings = words.map((word) => word.match(/\p{L}/gu) ?? []);
    const alphabet = [...new Set(spellings.flat())].sort(
      (a, b) => (a.codePointAt(0) ?? 0) - (b.codePointAt(0) ?? 0),
    );
    const answerOf = new Map([['', MISS]]);
    const letters: number[] = [];
    this.words = words;
    this.alphabet = alphabet;
    this.answers = alphabet.map(() => new Int32Array(words.length));
    this.starts = new Int32Array(words.length + 1);
    this.masks = new Int32Array(words.length);
    this.marks = Int32Array.from({ length: 2 * words.length }, (_, at) => scramble(at + 1));
    for (const [word, spelling] of spellings.entries()) {
      for (const character of new Set(spelling)) {
        const letter = alphabet.indexOf(character);
        const filled = [...spelling.keys()].filter((at) => spelling[at] === character).join();
        this.answers[letter][word] = answerOf.get(filled) ?? answerOf.size;
        answerOf.set(filled, this.answers[letter][word]);
        if (letter < 32) this.masks[word] |= 1 << letter;
        letters.push(letter);
      }
      this.starts[word + 1] = letters.length;
    }
    this.letters = Uint8Array.from(letters);
    this.positions = [...answerOf.keys()];
  }

  all(): WordSet {
    return Int32Array.from(this.words.keys());
  }

  /** The words by their answer to a letter. */
  split(words: WordSet, letter: number): Map<number, WordSet> {
    const answers = this.answers[letter];
    const families = new Map<number, number[]>();
    for (const word of words) {
      const family = families.get(answers[word]);
      if (family === undefined) families.set(answers[word], [word]);
      else family.push(word);
    }
    const sets = new Map<number, WordSet>();
    for (const [answer, family] of families) sets.set(answer, new Int32Array(family));
    return sets;
  }

  /** Whether the letter tells any of `words[from]` to `words[to - 1]` from the others. */
  splits(letter: number, words: WordSet, from = 0, to = words.length): boolean {
    const answers = this.answers[letter];
    const first = answers[words[from]];
    for (let at = from + 1; at < to; at++) if (answers[words[at]] !== first) return true;
    return false;
  }

  /** The earliest letter that is in the most of the words, of those that tell them apart or are allowed. */
  likeliest(
    words: WordSet,
    isAllowed = (letter: number): boolean => this.splits(letter, words),
  ): number {
    const { letters, starts } = this;
    const counts = new Array<number>(this.alphabet.length).fill(0);
    for (const word of words) {
      for (let at = starts[word]; at < starts[word + 1]; at++) counts[letters[at]]++;
    }
    let best = -1;
    for (let letter = 0, most = 0; letter < counts.length; letter++) {
      if (counts[letter] <= most || !isAllowed(letter)) continue;
      best = letter;
      most = counts[letter];
    }
    return best;
  }
}
