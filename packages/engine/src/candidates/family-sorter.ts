// Sorts a set of a group's words into families, by their answers to a letter: a counting sort.
//
// Each small loop does one thing. That is nearly twice as quick as two larger loops, in which the
// processor must wait to learn where each word goes before it can fetch the next.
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
  /** For each word of the last set: its answer, and how many of its family came before it. */
  readonly #answers: Int32Array;
  readonly #ranks: Int32Array;
  #size = 0;

  /** `table` has the answers by letter and then by word, for so many words and different answers. */
  constructor(table: Uint16Array | Uint32Array, words: number, answers: number) {
    this.#table = table;
    this.#words = words;
    this.#byAnswer = new Int32Array(answers);
    this.#answers = new Int32Array(words);
    this.#ranks = new Int32Array(words);
  }

  /** The sizes of the families, in the order of each one's first word. */
  sizes(words: ArrayLike<number>, letter: Letter, start = 0, end = words.length): FamilySize[] {
    const sizes = this.#byAnswer;
    this.#size = end - start;
    this.#lookUp(words, start, letter);
    const families = this.#rank();
    for (let family = 0; family < families.length; family++) {
      const { answer } = families[family];
      families[family].size = sizes[answer];
      sizes[answer] = 0;
    }
    return families;
  }

  /** Right after `sizes`: writes the same words into `target` from `at`, family by family. */
  sort(
    words: ArrayLike<number>,
    start: number,
    families: readonly FamilySize[],
    target: number[] | Int32Array,
    at: number,
  ): void {
    const starts = this.#byAnswer;
    for (let family = 0, cell = at; family < families.length; family++) {
      starts[families[family].answer] = cell;
      cell += families[family].size;
    }
    this.#addStarts();
    for (let family = 0; family < families.length; family++) starts[families[family].answer] = 0;
    const cells = this.#ranks;
    for (let index = 0; index < this.#size; index++) target[cells[index]] = words[start + index];
  }

  #lookUp(words: ArrayLike<number>, start: number, letter: Letter): void {
    const table = this.#table;
    const answers = this.#answers;
    const row = letter * this.#words;
    const size = this.#size;
    for (let index = 0; index < size; index++) answers[index] = table[row + words[start + index]];
  }

  #rank(): FamilySize[] {
    const answers = this.#answers;
    const ranks = this.#ranks;
    const sizes = this.#byAnswer;
    const size = this.#size;
    const families: FamilySize[] = [];
    for (let index = 0; index < size; index++) {
      const answer = answers[index];
      const rank = sizes[answer]++;
      ranks[index] = rank;
      if (rank === 0) families.push({ answer, size: 0 });
    }
    return families;
  }

  #addStarts(): void {
    const answers = this.#answers;
    const ranks = this.#ranks;
    const starts = this.#byAnswer;
    const size = this.#size;
    for (let index = 0; index < size; index++) ranks[index] += starts[answers[index]];
  }
}
