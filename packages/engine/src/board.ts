// The board and its rules, the same for simulated games and for people's.
// One board is reused from game to game, and a guess allocates nothing.
import { type Alphabet, type Letter, NO_LETTER } from './alphabet.ts';

/** What stands for a hidden letter in a pattern. No word contains it. */
export const BLANK = '_';

/** The most letters that a word may have. */
export const MAX_PLACES = 64;

/** Whether a word with so many letters has other characters too. */
export function hasGivens(word: string, places: number): boolean {
  return word.length !== places && [...word].length !== places;
}

/** All that a guesser may know about a game. */
export interface BoardView {
  readonly alphabet: Alphabet;
  /** How many letters the word has. They are its places; what shows from the start has none. */
  readonly places: number;
  /** Whether the word has characters that show from the start, such as a hyphen. */
  readonly hasGivens: boolean;
  /** How many letters have been guessed. */
  readonly turns: number;
  readonly misses: number;
  /** `Infinity` where there is no limit. */
  readonly livesLeft: number;
  /** The letter that shows at a place, or `NO_LETTER` while it is hidden. */
  letterAt(place: number): Letter;
  /** How many places show the letter. */
  timesShown(letter: Letter): number;
  /** The first place, at `from` or later, that shows the letter. There must be one. */
  placeOf(letter: Letter, from: number): number;
  isGuessed(letter: Letter): boolean;
  /** Which of the 32 letters from `32 * part` on have been guessed, as bits. */
  guessedMask(part: number): number;
  /** The guess of a turn, counted from 0. */
  guessAt(turn: number): Letter;
  /** The letters still to be guessed, in no set order, for `index` below their number. */
  unguessedAt(index: number): Letter;
  /** The guesses so far, as text. */
  guessedLetters(): string[];
  /** The board as text: `_a__`. */
  pattern(): string;
}

export class Board implements BoardView {
  readonly alphabet: Alphabet;
  #word = '';
  #places = 0;
  #hidden = 0;
  #turns = 0;
  #misses = 0;
  #lives = Number.POSITIVE_INFINITY;
  readonly #spelling = new Uint8Array(MAX_PLACES);
  /** For each letter, how many places hold it. */
  readonly #occurrences: Uint8Array;
  /** The whole alphabet: the guesses in order, then the rest. `#position` is its inverse. */
  readonly #order: Uint8Array;
  readonly #position: Uint8Array;
  readonly #guessedMasks: Int32Array;
  /** The four arrays above share this memory, so that one copy of `#fresh` resets them all. */
  readonly #state: Uint8Array;
  readonly #fresh: Uint8Array;

  constructor(alphabet: Alphabet) {
    const { size, letters } = alphabet;
    this.alphabet = alphabet;
    const masks = Math.ceil(size / 32);
    const memory = new ArrayBuffer(4 * masks + 3 * size);
    this.#guessedMasks = new Int32Array(memory, 0, masks);
    this.#occurrences = new Uint8Array(memory, 4 * masks, size);
    this.#order = new Uint8Array(memory, 4 * masks + size, size);
    this.#position = new Uint8Array(memory, 4 * masks + 2 * size, size);
    this.#order.set([...letters.keys()]);
    this.#position.set(this.#order);
    this.#state = new Uint8Array(memory);
    this.#fresh = this.#state.slice();
  }

  /** Begins a game. */
  start(word: string, lives = Number.POSITIVE_INFINITY): this {
    this.#state.set(this.#fresh);
    this.#hide(word);
    this.#hidden = this.#places;
    this.#turns = 0;
    this.#misses = 0;
    this.#lives = lives;
    return this;
  }

  /** Changes the secret word for another, which must fit the board as it stands. */
  swapWord(word: string): void {
    this.#occurrences.fill(0);
    this.#hide(word);
  }

  #hide(word: string): void {
    const spelling = this.#spelling;
    const occurrences = this.#occurrences;
    const places = this.alphabet.spell(word, spelling);
    for (let place = 0; place < places; place++) occurrences[spelling[place]]++;
    this.#word = word;
    this.#places = places;
  }

  /** Plays a letter that has not been guessed, and gives the number of places that it reveals. */
  guess(letter: Letter): number {
    const turn = this.#turns;
    const order = this.#order;
    const position = this.#position;
    const from = position[letter];
    if (!(from >= turn)) throw new RangeError('That letter cannot be guessed');
    const displaced = order[turn];
    order[from] = displaced;
    position[displaced] = from;
    order[turn] = letter;
    position[letter] = turn;
    this.#guessedMasks[letter >> 5] |= 1 << (letter & 31);
    this.#turns = turn + 1;
    const revealed = this.#occurrences[letter];
    this.#hidden -= revealed;
    // Adds 1 when nothing is revealed. A branch here would be mispredicted every other guess.
    this.#misses += (revealed - 1) >>> 31;
    return revealed;
  }

  /** The secret. It is no part of `BoardView`. */
  get word(): string {
    return this.#word;
  }

  get isSolved(): boolean {
    return this.#hidden === 0;
  }

  get isOver(): boolean {
    return this.#hidden === 0 || this.#misses >= this.#lives;
  }

  get places(): number {
    return this.#places;
  }

  get hasGivens(): boolean {
    return hasGivens(this.#word, this.#places);
  }

  get turns(): number {
    return this.#turns;
  }

  get misses(): number {
    return this.#misses;
  }

  get livesLeft(): number {
    return this.#lives - this.#misses;
  }

  letterAt(place: number): Letter {
    const letter = this.#spelling[place];
    return this.isGuessed(letter) ? letter : NO_LETTER;
  }

  timesShown(letter: Letter): number {
    return this.isGuessed(letter) ? this.#occurrences[letter] : 0;
  }

  placeOf(letter: Letter, from: number): number {
    const spelling = this.#spelling;
    let place = from;
    while (spelling[place] !== letter) place++;
    return place;
  }

  isGuessed(letter: Letter): boolean {
    return this.#position[letter] < this.#turns;
  }

  guessedMask(part: number): number {
    return this.#guessedMasks[part];
  }

  guessAt(turn: number): Letter {
    return this.#order[turn];
  }

  unguessedAt(index: number): Letter {
    return this.#order[this.#turns + index];
  }

  guessedLetters(): string[] {
    const letters: string[] = [];
    for (let turn = 0; turn < this.#turns; turn++)
      letters.push(this.alphabet.letters[this.#order[turn]]);
    return letters;
  }

  pattern(): string {
    let pattern = '';
    for (const character of this.#word) {
      const letter = this.alphabet.indexOf(character);
      pattern += letter === NO_LETTER || this.isGuessed(letter) ? character : BLANK;
    }
    return pattern;
  }
}
