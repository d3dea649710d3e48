// The words that share a blank board, with each word's answer to each letter worked out ahead.
// Within a group a word is its index, and a set of words is an ascending array of them, or the part
// of one from `start` to `end`.
import { type Alphabet, type Letter, NO_LETTER } from '../alphabet.ts';
import { firstWhere } from '../bisect.ts';
import type { BoardView } from '../board.ts';
import type { Spellings } from '../spellings.ts';
import { type Answer, AnswerTrie, MISS, UNKNOWN_ANSWER } from './answers.ts';
import { type FamilySize, FamilySorter } from './family-sorter.ts';
import { type Guessed, LetterCounter } from './letter-counter.ts';
import type { WordRange } from './word-range.ts';

/** The words of a set that give one answer to a guess. */
export interface Family extends FamilySize {
  readonly members: number[];
}

export class WordGroup {
  readonly size: number;
  readonly positions: number;
  /** How likely each word is, beside the others. Undefined where all are as likely. */
  readonly weights: Float64Array | undefined;
  readonly alphabet: Alphabet;
  readonly families: FamilySorter;
  readonly #list: Spellings;
  /** Each word's index in the list. */
  readonly indices: readonly number[];
  #words: readonly string[] | undefined;
  readonly #answers: AnswerTrie;
  readonly #counter: LetterCounter;
  /** By letter, then by word. Two bytes an answer halves the memory, and is nearly always enough. */
  readonly #table: Uint16Array | Uint32Array;
  /** Scratch space for a set. Filling this and copying it is far quicker than growing an array. */
  #scratch: number[] | undefined;

  /** `weights` has one for each word of the whole list. */
  constructor(
    list: Spellings,
    indices: readonly number[],
    positions: number,
    weights?: Float64Array,
  ) {
    const { alphabet } = list;
    const cells = indices.length * alphabet.size;
    this.size = indices.length;
    this.positions = positions;
    this.weights = weights && Float64Array.from(indices, (word) => weights[word]);
    this.alphabet = alphabet;
    this.#list = list;
    this.indices = indices;
    this.#counter = new LetterCounter(this.size, alphabet.size);
    this.#answers = new AnswerTrie(positions);
    this.#table = this.#tabulate(new Uint16Array(cells));
    if (this.#answers.count > 2 ** 16) this.#table = this.#tabulate(new Uint32Array(cells));
    this.families = new FamilySorter(this.#table, this.size, this.#answers.count);
  }

  /** Gives up once the answers outgrow the table's integers. */
  #tabulate(table: Uint16Array | Uint32Array): Uint16Array | Uint32Array {
    const { size, positions } = this;
    const { letters, starts } = this.#list;
    const answers = this.#answers;
    const counter = this.#counter;
    const limit = 256 ** table.BYTES_PER_ELEMENT;
    for (let word = 0; word < size && answers.count <= limit; word++) {
      const start = starts[this.indices[word]];
      for (let position = 0; position < positions; position++) {
        const letter = letters[start + position];
        const cell = letter * size + word;
        table[cell] = answers.add(table[cell], position);
        counter.mark(word, letter);
      }
    }
    return table;
  }

  /** How many different answers the words give, to all the letters together. */
  get answers(): number {
    return this.#answers.count;
  }

  /** In code-point order. */
  get words(): readonly string[] {
    this.#words ??= this.indices.map((word) => this.#list.wordAt(word));
    return this.#words;
  }

  /** The word that has these letters, or -1. */
  indexOf(letters: string): number {
    const { size, positions } = this;
    const { letters: listed, starts } = this.#list;
    const spelling = new Uint8Array(positions);
    if ([...letters].length !== positions || this.alphabet.spell(letters, spelling) !== positions)
      return -1;
    const compare = (word: number): number => {
      const start = starts[this.indices[word]];
      let position = 0;
      while (position < positions - 1 && listed[start + position] === spelling[position])
        position++;
      return listed[start + position] - spelling[position];
    };
    const word = firstWhere(0, size, (each) => compare(each) >= 0);
    return word < size && compare(word) === 0 ? word : -1;
  }

  answerOf(word: number, letter: Letter): Answer {
    return this.#table[letter * this.size + word];
  }

  /** The answer that a guessed letter got on a board of this group. */
  answerOn(board: BoardView, letter: Letter): Answer {
    let answer = MISS;
    let position = -1;
    for (let left = board.timesShown(letter); left > 0 && answer !== UNKNOWN_ANSWER; left--) {
      position = board.positionOf(letter, position + 1);
      answer = this.#answers.find(answer, position);
    }
    return answer;
  }

  /** How many positions an answer reveals. */
  sizeOf(answer: Answer): number {
    return this.#answers.sizeOf(answer);
  }

  /** How many of the words contain each letter, in an array that the next call overwrites. */
  countLetters(words: ArrayLike<number>, start = 0, end = words.length): Int32Array {
    return this.#counter.count(words, start, end);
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
    return weights === undefined
      ? this.countLetters(words)
      : this.#counter.weigh(words, 0, words.length, weights);
  }

  /** The unguessed letter, other than `except`, that is likeliest to hit; or `NO_LETTER`. */
  likeliestLetter(
    words: ArrayLike<number>,
    board: Guessed,
    except = NO_LETTER,
    start = 0,
    end = words.length,
  ): Letter {
    if (this.weights !== undefined) {
      const heaviest = this.#counter.heaviest(words, start, end, this.weights, board, except);
      // Words that weigh nothing may be all that is left.
      if (heaviest !== NO_LETTER) return heaviest;
    }
    return this.#counter.likeliest(words, start, end, board, except);
  }

  /** Those of the first 32 letters that a word has, as bits. */
  lettersOf(word: number): number {
    return this.#counter.masks[0][word];
  }

  /** The earliest of a word's letters that has not been guessed, or `NO_LETTER`. */
  firstUnguessed(word: number, board: BoardView): Letter {
    return this.#counter.firstUnguessed(word, board);
  }

  /** Whether all of the words give this answer. */
  allAnswer(words: readonly number[], letter: Letter, answer: Answer): boolean {
    const table = this.#table;
    const row = letter * this.size;
    for (let index = 0; index < words.length; index++) {
      if (table[row + words[index]] !== answer) return false;
    }
    return true;
  }

  /** The words that give this answer. If all do, it is the same array. */
  filter(words: readonly number[], letter: Letter, answer: Answer): readonly number[] {
    const table = this.#table;
    const row = letter * this.size;
    const kept = this.#scratchSet();
    let size = 0;
    for (let index = 0; index < words.length; index++) {
      // Every word is written, and only a match moves on: a branch would often be mispredicted.
      const word = words[index];
      kept[size] = word;
      size = (size + (Math.clz32(table[row + word] ^ answer) >> 5)) | 0;
    }
    return size === words.length ? words : kept.slice(0, size);
  }

  /** Narrows the range to the words that give this answer. */
  keepAnswer(range: WordRange, letter: Letter, answer: Answer): void {
    range.keep(this.#table, letter * this.size, -1, answer);
  }

  /** Narrows the range to the words that have none of these of the first 32 letters. */
  keepMisses(range: WordRange, letters: number): void {
    range.keep(this.#counter.masks[0], 0, letters, 0);
  }

  /** The words by their answer, in the order of each family's first word. None is below `least`. */
  split(words: readonly number[], letter: Letter, least = 1): Family[] {
    const sorted = this.#scratchSet();
    const families = this.families.sizes(words, letter);
    this.families.sort(words, 0, families, sorted, 0);
    const split: Family[] = [];
    for (let family = 0, start = 0; family < families.length; family++) {
      const { answer, size } = families[family];
      if (size >= least) split.push({ answer, size, members: sorted.slice(start, start + size) });
      start += size;
    }
    return split;
  }

  #scratchSet(): number[] {
    this.#scratch ??= this.indices.slice();
    return this.#scratch;
  }
}
