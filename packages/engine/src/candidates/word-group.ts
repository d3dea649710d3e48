// The words that share a blank board, with each word's answer to each letter worked out ahead.
// Within a group a word is its index, and a set of words is an ascending array of them.
import type { Alphabet, Letter } from '../alphabet.ts';
import { type BoardView, MAX_PLACES } from '../board.ts';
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
  readonly alphabet: Alphabet;
  readonly #answers = new Answers();
  readonly #counter: LetterCounter;
  /** By letter, then by word. Two bytes an answer halves the memory, and is nearly always enough. */
  readonly #table: Uint16Array | Uint32Array;
  /** Scratch space by answer, all zeros between calls. */
  readonly #byAnswer: Int32Array;

  constructor(words: readonly string[], alphabet: Alphabet) {
    this.words = words;
    this.alphabet = alphabet;
    this.#counter = new LetterCounter(words.length, alphabet.size);
    const spelling = new Uint8Array(MAX_PLACES);
    let table: Uint16Array | Uint32Array = new Uint16Array(words.length * alphabet.size);
    for (let word = 0; word < words.length; word++) {
      const places = alphabet.spell(words[word], spelling);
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

  answerOf(word: number, letter: Letter): Answer {
    return this.#table[letter * this.words.length + word];
  }

  /** The answer that a guessed letter got on a board of this group. */
  answerOn(board: BoardView, letter: Letter): Answer {
    let answer = MISS;
    for (let place = 0; place < board.places && answer !== UNKNOWN_ANSWER; place++) {
      if (board.letterAt(place) === letter) answer = this.#answers.find(answer, place);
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

  /** Whether all of the words give this answer. */
  allAnswer(words: readonly number[], letter: Letter, answer: Answer): boolean {
    const table = this.#table;
    const row = letter * this.words.length;
    for (let index = 0; index < words.length; index++) {
      if (table[row + words[index]] !== answer) return false;
    }
    return true;
  }

  /** The words that give this answer. */
  filter(words: readonly number[], letter: Letter, answer: Answer): number[] {
    const table = this.#table;
    const row = letter * this.words.length;
    const kept: number[] = [];
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      if (table[row + word] === answer) kept.push(word);
    }
    return kept;
  }

  /** The words by their answer, in the order of each family's first word. */
  split(words: readonly number[], letter: Letter): Family[] {
    const table = this.#table;
    const row = letter * this.words.length;
    const ordinals = this.#byAnswer;
    const families: Family[] = [];
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      const answer = table[row + word];
      if (ordinals[answer] > 0) families[ordinals[answer] - 1].members.push(word);
      else ordinals[answer] = families.push({ answer, members: [word] });
    }
    for (const { answer } of families) ordinals[answer] = 0;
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
