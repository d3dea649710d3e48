// Sorts a set of a group's words into families, by their answers to a letter: a counting sort.
import type { Letter } from '../alphabet.ts';
import type { Answer } from './answers.ts';

export interface FamilySize {
  readonly answer: Answer;
  size: number;
}

export class FamilySorter {
  readonly #table: Uint16Array | Uint32Array;
  readonly #words: number;
  /** Scratch space by answer, all zeros between calls. */
  readonly #byAnswer: Int32Array;

  /** `table` has the answers by letter and then by word, for so many words and different answers. */
  constructor(table: Uint16Array | Uint32Array, words: number, answers: number) {
    this.#table = table;
    this.#words = words;
    this.#byAnswer = new Int32Array(answers);
  }

  /** The sizes of the families, in the order of each one's first word. */
  sizes(words: ArrayLike<number>, letter: Letter, start = 0, end = words.length): FamilySize[] {
    const sizes = this.#byAnswer;
    const families = this.#countAnswers(words, letter, start, end);
    for (const family of families) {
      family.size = sizes[family.answer];
      sizes[family.answer] = 0;
    }
    return families;
  }

  // A function of its own, because V8 compiles a long loop while it first runs, and would throw that
  // code away at every call on reaching the lines after it.
  #countAnswers(
    words: ArrayLike<number>,
    letter: Letter,
    start: number,
    end: number,
  ): FamilySize[] {
    const table = this.#table;
    const row = letter * this.#words;
    const sizes = this.#byAnswer;
    const families: FamilySize[] = [];
    for (let index = start; index < end; index++) {
      const answer = table[row + words[index]];
      if (sizes[answer]++ === 0) families.push({ answer, size: 0 });
    }
    return families;
  }

  /** Writes the words into `target` from `at`, family by family. `families` is from `sizes`. */
  sort(
    words: ArrayLike<number>,
    start: number,
    end: number,
    letter: Letter,
    families: readonly FamilySize[],
    target: number[] | Int32Array,
    at: number,
  ): void {
    const table = this.#table;
    const row = letter * this.#words;
    const next = this.#byAnswer;
    let place = at;
    for (const { answer, size } of families) {
      next[answer] = place;
      place += size;
    }
    for (let index = start; index < end; index++) {
      const word = words[index];
      target[next[table[row + word]]++] = word;
    }
    for (const { answer } of families) next[answer] = 0;
  }
}
