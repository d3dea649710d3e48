// The words that share a blank board, with each word's answer to each letter worked out ahead.
// Within a group a word is its index, and a set of words is an ascending array of them.
import { type Alphabet, type Letter, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import { type Answer, Answers, MISS, UNKNOWN_ANSWER } from './answers.ts';
import { LetterCounter } from './letter-counter.ts';

/** The words of a set that give one answer to a guess. */
export interface Family {
  readonly answer: Answer;
  readonly members: number[];
}

export interface FamilySize {
  readonly answer: Answer;
  size: number;
}

export class WordGroup {
  readonly words: readonly string[];
  /** How likely each word is, beside the others. Undefined where all are as likely. */
  readonly weights: Float64Array | undefined;
  readonly alphabet: Alphabet;
  readonly #answers: Answers;
  readonly #counter: LetterCounter;
  /** By letter, then by word. Two bytes an answer halves the memory, and is nearly always enough. */
  readonly #table: Uint16Array | Uint32Array;
  /** Scratch space by answer, all zeros between calls. */
  readonly #byAnswer: Int32Array;
  /** Scratch space for a set. Filling this and copying it is far quicker than growing an array. */
  readonly #scratch: number[];

  constructor(
    words: readonly string[],
    places: number,
    alphabet: Alphabet,
    weights?: Float64Array,
  ) {
    this.words = words;
    this.weights = weights;
    this.alphabet = alphabet;
    this.#counter = new LetterCounter(words.length, alphabet.size);
    this.#answers = new Answers(places);
    this.#scratch = this.all();
    const spelling = new Uint8Array(places);
    let table: Uint16Array | Uint32Array = new Uint16Array(words.length * alphabet.size);
    for (let word = 0; word < words.length; word++) {
      alphabet.spell(words[word], spelling);
      for (let place = 0; place < places; place++) {
        const cell = spelling[place] * words.length + word;
        const answer = this.#answers.add(table[cell], place);
        if (answer > 0xffff && table instanceof Uint16Array) table = Uint32Array.from(table);
        table[cell] = answer;
        this.#counter.mark(word, spelling[place]);
      }
    }
    this.#table = table;
    this.#byAnswer = new Int32Array(this.#answers.count);
  }

  /** The set of all the words. */
  all(): number[] {
    const words: number[] = [];
    for (let word = 0; word < this.words.length; word++) words.push(word);
    return words;
  }

  /** The set that is stored in so many cells from `start`. */
  copy(cells: Int32Array, start: number, size: number): number[] {
    const words = this.#scratch;
    for (let index = 0; index < size; index++) words[index] = cells[start + index];
    return words.slice(0, size);
  }

  answerOf(word: number, letter: Letter): Answer {
    return this.#table[letter * this.words.length + word];
  }

  /** The answer that a guessed letter got on a board of this group. */
  answerOn(board: BoardView, letter: Letter): Answer {
    let answer = MISS;
    let place = -1;
    for (let left = board.timesShown(letter); left > 0 && answer !== UNKNOWN_ANSWER; left--) {
      place = board.placeOf(letter, place + 1);
      answer = this.#answers.find(answer, place);
    }
    return answer;
  }

  /** How many places an answer reveals. */
  sizeOf(answer: Answer): number {
    return this.#answers.sizeOf(answer);
  }

  /** How many of the words contain each letter, in an array that the next call overwrites. */
  countLetters(words: readonly number[]): Int32Array {
    return this.#counter.count(words);
  }

  /** The total weight of the words. Without weights each weighs 1. */
  weightOf(words: readonly number[]): number {
    const { weights } = this;
    if (weights === undefined) return words.length;
    let total = 0;
    for (let index = 0; index < words.length; index++) total += weights[words[index]];
    return total;
  }

  /** The weight of the words that contain each letter, in an array that the next call overwrites. */
  weighLetters(words: readonly number[]): Int32Array | Float64Array {
    const { weights } = this;
    return weights === undefined ? this.countLetters(words) : this.#counter.weigh(words, weights);
  }

  /** The unguessed letter, other than `except`, that is likeliest to hit; or `NO_LETTER`. */
  likeliestLetter(words: readonly number[], board: BoardView, except = NO_LETTER): Letter {
    if (this.weights !== undefined) {
      const heaviest = this.#counter.heaviest(words, this.weights, board, except);
      // Words that weigh nothing may be all that is left.
      if (heaviest !== NO_LETTER) return heaviest;
    }
    return this.#counter.likeliest(words, board, except);
  }

  /** Whether all of the words give this answer. */
  allAnswer(words: readonly number[], letter: Letter, answer: Answer): boolean {
    const table = this.#table;
    const row = letter * this.words.length;
    for (let index = 0; index < words.length; index++) {
      if (table[row + words[index]] !== answer) return false;
    }
    return true;
  }

  /** The words that give this answer. If all do, it is the same array. */
  filter(words: readonly number[], letter: Letter, answer: Answer): readonly number[] {
    const table = this.#table;
    const row = letter * this.words.length;
    const kept = this.#scratch;
    let size = 0;
    for (let index = 0; index < words.length; index++) {
      // Every word is written, and only a match moves on: a branch would often be mispredicted.
      const word = words[index];
      kept[size] = word;
      size = (size + (Math.clz32(table[row + word] ^ answer) >> 5)) | 0;
    }
    return size === words.length ? words : kept.slice(0, size);
  }

  /** As `filter`, for a set stored as `copy` takes it. It saves copying a large set to keep a part. */
  filterStored(
    cells: Int32Array,
    start: number,
    count: number,
    letter: Letter,
    answer: Answer,
  ): number[] {
    const table = this.#table;
    const row = letter * this.words.length;
    const kept = this.#scratch;
    let size = 0;
    for (let index = start; index < start + count; index++) {
      const word = cells[index];
      kept[size] = word;
      size = (size + (Math.clz32(table[row + word] ^ answer) >> 5)) | 0;
    }
    return kept.slice(0, size);
  }

  /** The words by their answer, in the order of each family's first word. */
  split(words: readonly number[], letter: Letter): Family[] {
    const table = this.#table;
    const row = letter * this.words.length;
    const sorted = this.#scratch;
    const ends = this.#byAnswer;
    const sizes = this.familySizes(words, letter);
    let start = 0;
    for (const { answer, size } of sizes) {
      ends[answer] = start;
      start += size;
    }
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      sorted[ends[table[row + word]]++] = word;
    }
    const families: Family[] = [];
    for (const { answer, size } of sizes) {
      families.push({ answer, members: sorted.slice(ends[answer] - size, ends[answer]) });
      ends[answer] = 0;
    }
    return families;
  }

  /** The sizes of the families that `split` would give, without building them. */
  familySizes(words: readonly number[], letter: Letter): FamilySize[] {
    const table = this.#table;
    const row = letter * this.words.length;
    const sizes = this.#byAnswer;
    const families: FamilySize[] = [];
    for (let index = 0; index < words.length; index++) {
      const answer = table[row + words[index]];
      if (sizes[answer]++ === 0) families.push({ answer, size: 0 });
    }
    for (const family of families) {
      family.size = sizes[family.answer];
      sizes[family.answer] = 0;
    }
    return families;
  }
}
