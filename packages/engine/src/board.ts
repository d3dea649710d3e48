// The secret word, what has been guessed at it, and the lives. `Game` says whose turn it is.
// One board is reused from game to game, and a guess allocates nothing.
import { type Alphabet, BLANK, type Letter, NO_LETTER } from './alphabet.ts';

export { BLANK };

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
  readonly guessedCount: number;
  /** @deprecated Read `guessedCount`. */
  readonly turns: number;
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

export class Board implements BoardView {
  readonly alphabet: Alphabet;
  #serial = 0;
  #word = '';
  #wrongWords = NO_WORDS;
  #places = 0;
  #hidden = 0;
  #guessedCount = 0;
  #misses = 0;
  /** The number of misses that ends the game. */
  #lives = Number.POSITIVE_INFINITY;
  readonly #spelling = new Uint8Array(MAX_PLACES);
  /** For each letter, how many places hold it. */
  readonly #occurrences: Uint8Array;
  /** The whole alphabet: the guesses in order, then the rest. `#position` is its inverse. */
  readonly #order: Uint8Array;
  readonly #position: Uint8Array;
  readonly #guessedMasks: Int32Array;
  /** The four arrays above share this memory, so that one copy of `#fresh` resets them all. */
  readonly #state: Int32Array;
  readonly #fresh: Int32Array;

  constructor(alphabet: Alphabet) {
    const { size, letters } = alphabet;
    this.alphabet = alphabet;
    const masks = Math.ceil(size / 32);
    const memory = new ArrayBuffer(4 * (masks + Math.ceil((3 * size) / 4)));
    this.#guessedMasks = new Int32Array(memory, 0, masks);
    this.#occurrences = new Uint8Array(memory, 4 * masks, size);
    this.#order = new Uint8Array(memory, 4 * masks + size, size);
    this.#position = new Uint8Array(memory, 4 * masks + 2 * size, size);
    this.#order.set([...letters.keys()]);
    this.#position.set(this.#order);
    this.#state = new Int32Array(memory);
    this.#fresh = this.#state.slice();
  }

  /** Begins a game. */
  start(word: string, lives = Number.POSITIVE_INFINITY): this {
    const state = this.#state;
    const fresh = this.#fresh;
    // For so few cells a loop is quicker than `set`.
    for (let cell = 0; cell < fresh.length; cell++) state[cell] = fresh[cell];
    this.#hide(word);
    this.#hidden = this.#places;
    this.#serial = (this.#serial + 1) & 0x3fffffff;
    this.#wrongWords = NO_WORDS;
    this.#guessedCount = 0;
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
    const turn = this.#guessedCount;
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
      const letter: string | undefined = alphabet[this.#spelling[place]];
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
    return this.#guessedCount;
  }

  /** @deprecated Write the `Game`. */
  get guesses(): number {
    return this.#guessedCount;
  }

  /** @deprecated Write the `Game`. */
  moveAt(turn: number): Letter {
    return this.#order[turn];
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
    return this.#position[letter] < this.#guessedCount;
  }

  guessedMask(part: number): number {
    return this.#guessedMasks[part];
  }

  guessAt(index: number): Letter {
    return this.#order[index];
  }

  unguessedAt(index: number): Letter {
    return this.#order[this.#guessedCount + index];
  }

  guessedLetters(): string[] {
    const letters: string[] = [];
    for (let turn = 0; turn < this.#guessedCount; turn++)
      letters.push(this.alphabet.letters[this.#order[turn]]);
    return letters;
  }

  pattern(): string {
    if (this.isSolved) return this.#word;
    let pattern = '';
    for (const character of this.#word) {
      const letter = this.alphabet.indexOf(character);
      pattern += letter === NO_LETTER || this.isGuessed(letter) ? character : BLANK;
    }
    return pattern;
  }
}
