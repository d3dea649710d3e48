// The secret word, what has been guessed at it, and the lives. `Game` says whose turn it is.
// One board is reused from game to game, and a guess allocates nothing.
import { type Alphabet, BLANK, type Letter, NO_LETTER } from './alphabet.ts';
import type { Spellings } from './spellings.ts';

/** The most letters that a word may have. */
export const MAX_PLACES = 64;

/** All that a guesser may know about a game. */
export interface BoardView {
  readonly alphabet: Alphabet;
  /** How many letters the word has. They are its places; what shows from the start has none. */
  readonly places: number;
  /** Whether the word has characters that show from the start, such as a hyphen. */
  readonly hasGivens: boolean;
  /** How many letters have been guessed. */
  readonly guessedCount: number;
  /** The words that were guessed and were not the secret, in order, each as just its letters. */
  readonly wrongWords: readonly string[];
  /** Wrong letters and wrong words. */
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
  /** The letters that were guessed, in order, for `index` below their number. */
  guessAt(index: number): Letter;
  /** The letters still to be guessed, in no set order, for `index` below their number. */
  unguessedAt(index: number): Letter;
  /** The letters guessed so far, as text. */
  guessedLetters(): string[];
  /** The board as text: `_a__`. */
  pattern(): string;
}

const NO_WORDS: readonly string[] = [];

/** A letter fits in a byte. */
const MAX_LETTERS = 256;
const IN_ORDER = new Int32Array(
  Uint8Array.from({ length: MAX_LETTERS }, (_, letter) => letter).buffer,
);

export class Board implements BoardView {
  readonly alphabet: Alphabet;
  #serial = 0;
  /** The secret is `#word`, or else `#index` of `#list`, which is looked up only if it is needed. */
  #word = '';
  #index = 0;
  #list: Spellings | undefined;
  #wrongWords = NO_WORDS;
  #hasGivens = false;
  #places = 0;
  #hidden = 0;
  #guessedCount = 0;
  /** Which of the first 32 letters have been guessed. */
  #guessedMask = 0;
  #misses = 0;
  /** The number of misses that ends the game. */
  #lives = Number.POSITIVE_INFINITY;
  /** The secret's letter at each place. */
  readonly spelling = new Uint8Array(MAX_PLACES);
  /** The whole alphabet: the guesses in order, then the rest. `#position` is its inverse. */
  readonly order = new Uint8Array(MAX_LETTERS);
  readonly #position = new Uint8Array(MAX_LETTERS);
  /** For each letter, how many places hold it. */
  readonly #occurrences = new Uint8Array(MAX_LETTERS);
  /** The same three, to reset four letters at a time. */
  readonly #quads = {
    order: new Int32Array(this.order.buffer),
    position: new Int32Array(this.#position.buffer),
    occurrences: new Int32Array(this.#occurrences.buffer),
  };

  constructor(alphabet: Alphabet) {
    this.alphabet = alphabet;
  }

  /** Begins a game. */
  start(word: string, lives = Number.POSITIVE_INFINITY): this {
    this.#clear(lives);
    this.#hide(word);
    this.#hidden = this.#places;
    return this;
  }

  /** As `start`, for a word of a list, which is quicker. */
  startListed(list: Spellings, word: number, lives: number): void {
    this.#clear(lives);
    const { letters } = list;
    const start = list.starts[word];
    const places = list.placesOf(word);
    for (let place = 0; place < places; place++) {
      const letter = letters[start + place];
      this.spelling[place] = letter;
      this.#occurrences[letter]++;
    }
    this.#index = word;
    this.#list = list;
    this.#hasGivens = list.hasGivens(word);
    this.#places = places;
    this.#hidden = places;
  }

  #clear(lives: number): void {
    const { order, position, occurrences } = this.#quads;
    for (let quad = this.alphabet.size >> 2; quad >= 0; quad--) {
      order[quad] = IN_ORDER[quad];
      position[quad] = IN_ORDER[quad];
      occurrences[quad] = 0;
    }
    this.#serial = (this.#serial + 1) & 0x3fffffff;
    this.#wrongWords = NO_WORDS;
    this.#guessedCount = 0;
    this.#guessedMask = 0;
    this.#misses = 0;
    this.#lives = lives;
  }

  /** Changes the secret word for another, which must fit the board as it stands. */
  swapWord(word: string): void {
    if (this.#list === undefined && word === this.#word) return;
    this.#occurrences.fill(0);
    this.#hide(word);
  }

  #hide(word: string): void {
    const places = this.alphabet.spell(word, this.spelling);
    for (let place = 0; place < places; place++) this.#occurrences[this.spelling[place]]++;
    this.#word = word;
    this.#list = undefined;
    this.#hasGivens = word.length !== places && [...word].length !== places;
    this.#places = places;
  }

  /** Plays a letter that has not been guessed, and gives the number of places that it reveals. */
  guess(given: Letter): number {
    const letter = given | 0;
    const turn = this.#guessedCount;
    const from = this.#position[letter];
    if (letter !== given || letter < 0 || letter >= this.alphabet.size || from < turn) {
      throw new RangeError('That letter cannot be guessed');
    }
    const displaced = this.order[turn];
    this.order[from] = displaced;
    this.#position[displaced] = from;
    this.order[turn] = letter;
    this.#position[letter] = turn;
    if (letter < 32) this.#guessedMask |= 1 << letter;
    this.#guessedCount = turn + 1;
    const revealed = this.#occurrences[letter];
    this.#hidden -= revealed;
    // Adds 1 when nothing is revealed. A branch here would be mispredicted every other guess.
    this.#misses += (revealed - 1) >>> 31;
    return revealed;
  }

  /** Whether these are the letters of the secret. */
  isSecret(letters: string): boolean {
    const alphabet = this.alphabet.letters;
    let at = 0;
    for (let place = 0; place < this.#places; place++) {
      const letter: string | undefined = alphabet[this.spelling[place]];
      if (letter === undefined || !letters.startsWith(letter, at)) return false;
      at += letter.length;
    }
    return at === letters.length;
  }

  /** Shows the whole word, once it has been named. */
  reveal(): void {
    this.#hidden = 0;
  }

  /** Counts a wrong word as one miss that costs so many lives. */
  missWord(letters: string, cost: number): void {
    this.#wrongWords = [...this.#wrongWords, letters];
    this.spendLives(cost);
    this.#misses++;
    this.#lives++;
  }

  spendLives(count: number): void {
    this.#lives = count >= this.livesLeft ? this.#misses : this.#lives - count;
  }

  /** Differs from one game to the next. */
  get serial(): number {
    return this.#serial;
  }

  /** The secret. It is no part of `BoardView`. */
  get word(): string {
    return this.#list === undefined ? this.#word : this.#list.wordAt(this.#index);
  }

  /** The list that the secret was dealt from, if it was and has not been changed since. */
  get list(): Spellings | undefined {
    return this.#list;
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
    return this.#hasGivens;
  }

  get guessedCount(): number {
    return this.#guessedCount;
  }

  get wrongWords(): readonly string[] {
    return this.#wrongWords;
  }

  get misses(): number {
    return this.#misses;
  }

  get livesLeft(): number {
    return this.#lives - this.#misses;
  }

  letterAt(place: number): Letter {
    const letter = this.spelling[place];
    return this.isGuessed(letter) ? letter : NO_LETTER;
  }

  timesShown(letter: Letter): number {
    return this.isGuessed(letter) ? this.#occurrences[letter] : 0;
  }

  placeOf(letter: Letter, from: number): number {
    let place = from;
    while (this.spelling[place] !== letter) place++;
    return place;
  }

  isGuessed(letter: Letter): boolean {
    return this.#position[letter] < this.#guessedCount;
  }

  guessedMask(part: number): number {
    return part === 0 ? this.#guessedMask : this.#laterMask(part);
  }

  #laterMask(part: number): number {
    const end = Math.min(32 * (part + 1), this.alphabet.size);
    let mask = 0;
    for (let letter = 32 * part; letter < end; letter++) {
      if (this.isGuessed(letter)) mask |= 1 << (letter & 31);
    }
    return mask;
  }

  guessAt(index: number): Letter {
    return this.order[index];
  }

  unguessedAt(index: number): Letter {
    return this.order[this.#guessedCount + index];
  }

  guessedLetters(): string[] {
    const letters: string[] = [];
    for (let index = 0; index < this.#guessedCount; index++)
      letters.push(this.alphabet.letters[this.order[index]]);
    return letters;
  }

  pattern(): string {
    if (this.isSolved) return this.word;
    let pattern = '';
    for (const character of this.word) {
      const letter = this.alphabet.indexOf(character);
      pattern += letter === NO_LETTER || this.isGuessed(letter) ? character : BLANK;
    }
    return pattern;
  }
}
