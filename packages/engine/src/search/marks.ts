// A group's words as marks. A mark is a letter with the positions that it fills, so one pass over the
// marks of a set finds its families for all the letters at once.
import type { Letter } from '../alphabet.ts';
import { MISS } from '../candidates/answers.ts';
import type { WordGroup } from '../candidates/word-group.ts';

/** Fills the row of a word that has a letter twice. */
const NO_MARK = 0;

export class Marks {
  /** By mark. */
  readonly letterOf: Uint8Array;
  /** What `weigh` found: the marks that it met, and by mark, the weight of the words that have it. */
  readonly met: Int32Array;
  readonly weights: Float64Array;
  #metCount = 0;
  /** For each word, a row of `#width` marks. */
  readonly #rows: Uint16Array | Uint32Array;
  readonly #width: number;

  constructor(group: WordGroup) {
    const { alphabet, size, positions, answers } = group;
    this.#width = Math.min(positions, alphabet.size);
    const Rows = answers * alphabet.size < 2 ** 16 ? Uint16Array : Uint32Array;
    this.#rows = new Rows(size * this.#width);
    const letters: Letter[] = [0];
    const filled = new Uint8Array(size);
    for (let letter = 0; letter < alphabet.size; letter++)
      this.#mark(group, letter, filled, letters);
    this.letterOf = Uint8Array.from(letters);
    this.met = new Int32Array(letters.length + 1);
    this.weights = new Float64Array(letters.length);
  }

  #mark(group: WordGroup, letter: Letter, filled: Uint8Array, letters: Letter[]): void {
    const byAnswer = new Int32Array(group.answers);
    for (let word = 0; word < group.size; word++) {
      const answer = group.answerOf(word, letter);
      if (answer === MISS) continue;
      byAnswer[answer] ||= letters.push(letter) - 1;
      this.#rows[word * this.#width + filled[word]++] = byAnswer[answer];
    }
  }

  /** Fills `met` and `weights`, and gives how many marks it met. Without weights a word weighs 1. */
  weigh(words: readonly number[], byWord: Float64Array | undefined): number {
    const { met, weights } = this;
    for (let at = 0; at < this.#metCount; at++) weights[met[at]] = 0;
    // With many words it is quicker to look for the marks afterwards than to note each as it comes.
    const isMany = words.length * this.#width > weights.length;
    if (isMany) this.#addUp(words, byWord);
    this.#metCount = isMany ? this.#findMet() : this.#addUpNoting(words, byWord);
    return this.#metCount;
  }

  #addUp(words: readonly number[], byWord: Float64Array | undefined): void {
    const { weights } = this;
    const rows = this.#rows;
    const width = this.#width;
    for (let index = 0; index < words.length; index++) {
      const weight = byWord === undefined ? 1 : byWord[words[index]];
      const row = words[index] * width;
      for (let at = row; at < row + width; at++) weights[rows[at]] += weight;
    }
  }

  #findMet(): number {
    const { met, weights } = this;
    let count = 0;
    for (let mark = NO_MARK + 1; mark < weights.length; mark++) {
      if (weights[mark] !== 0) met[count++] = mark;
    }
    return count;
  }

  #addUpNoting(words: readonly number[], byWord: Float64Array | undefined): number {
    const { met, weights } = this;
    const rows = this.#rows;
    const width = this.#width;
    let count = 0;
    weights[NO_MARK] = 1;
    for (let index = 0; index < words.length; index++) {
      const weight = byWord === undefined ? 1 : byWord[words[index]];
      const row = words[index] * width;
      for (let at = row; at < row + width; at++) {
        const mark = rows[at];
        if (weights[mark] === 0) met[count++] = mark;
        weights[mark] += weight;
      }
    }
    return count;
  }
}
