// What has been guessed at the secret word, and the lives. `Game` says whose turn it is.
// One board is reused from game to game, and a guess allocates nothing.
import { type Alphabet, BLANK, type Letter, NO_LETTER } from './alphabet.ts';
import { bitCount, lowestBit } from './bits.ts';
import { type BlindGuesser, guessBlindly } from './blind-play.ts';
import { BYTE_VALUES, Secret } from './secret.ts';
import type { Spellings } from './spellings.ts';

/** The most letters that a word may have. */
export const MAX_WORD_LENGTH = 64;

/** All that a guesser may know about a game. */
export interface BoardView {
  readonly alphabet: Alphabet;
  /** How many letters the word has. They are its positions; what shows from the start has none. */
  readonly positions: number;
  /** Whether the word has characters that show from the start, such as a hyphen. */
  readonly hasGivens: boolean;
  /** How many of the positions are still blank. */
  readonly hidden: number;
  /** How many letters have been guessed. */
  readonly guessedCount: number;
  /** The words that were guessed and were not the secret, in order, each as just its letters. */
  readonly wrongWords: readonly string[];
  /** Wrong letters and wrong words. */
  readonly misses: number;
  /** `Infinity` where there is no limit. */
  readonly livesLeft: number;
  /** The letter that shows at a position, or `NO_LETTER` while it is hidden. */
  letterAt(position: number): Letter;
  /** How many positions show the letter. */
  timesShown(letter: Letter): number;
  /** The first position, at `from` or later, that shows the letter. There must be one. */
  positionOf(letter: Letter, from: number): number;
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
  readonly #secret: Secret;
  #serial = 0;
  #wrongWords = NO_WORDS;
  #hidden = 0;
  #guessedCount = 0;
  /** Which of the first 32 letters have been guessed. */
  #guessedMask = 0;
  #misses = 0;
  /** The number of misses that ends the game. */
  #lives = Number.POSITIVE_INFINITY;
  /** The whole alphabet: the guesses in order, then the rest. `turns` is its inverse. */
  readonly order = new Uint8Array(BYTE_VALUES);
  readonly turns = new Uint8Array(BYTE_VALUES);
  /** For the writer of rows. */
  readonly spellingBytes: DataView;
  readonly orderBytes = new DataView(this.order.buffer);
  /** To reset four letters at a time. */
  readonly #inOrder = new Int32Array(this.order.map((_, letter) => letter).buffer);
  readonly #orderQuads = new Int32Array(this.order.buffer);
  readonly #turnQuads = new Int32Array(this.turns.buffer);

  constructor(alphabet: Alphabet) {
    this.alphabet = alphabet;
    this.#secret = new Secret(alphabet);
    this.spellingBytes = new DataView(this.#secret.spelling.buffer);
  }

  /** Begins a game. */
  start(word: string, lives = Number.POSITIVE_INFINITY): this {
    this.#secret.set(word);
    this.#clear(lives);
    return this;
  }

  /** As `start`, for a word of a list, which is quicker. */
  startListed(list: Spellings, word: number, lives: number): void {
    this.#secret.setListed(list, word);
    this.#clear(lives);
  }

  #clear(lives: number): void {
    const inOrder = this.#inOrder;
    const order = this.#orderQuads;
    const turns = this.#turnQuads;
    for (let quad = this.alphabet.size >> 2; quad >= 0; quad--) {
      order[quad] = inOrder[quad];
      turns[quad] = inOrder[quad];
    }
    this.#hidden = this.#secret.positions;
    this.#serial = (this.#serial + 1) & 0x3fffffff;
    this.#wrongWords = NO_WORDS;
    this.#guessedCount = 0;
    this.#guessedMask = 0;
    this.#misses = 0;
    this.#lives = lives;
  }

  /** Changes the secret word for another, which must fit the board as it stands. */
  swapWord(word: string): void {
    this.#secret.set(word);
  }

  /** Plays a letter that has not been guessed, and gives the number of positions that it reveals. */
  guess(given: Letter): number {
    const letter = given | 0;
    const turn = this.#guessedCount;
    const from = this.turns[letter];
    if (letter !== given || letter < 0 || letter >= this.alphabet.size || from < turn) {
      throw new RangeError('That letter cannot be guessed');
    }
    const displaced = this.order[turn];
    this.order[from] = displaced;
    this.turns[displaced] = from;
    this.order[turn] = letter;
    this.turns[letter] = turn;
    if (letter < 32) this.#guessedMask |= 1 << letter;
    this.#guessedCount = turn + 1;
    const revealed = this.#secret.occurrences[letter];
    this.#hidden -= revealed;
    // Adds 1 when nothing is revealed. A branch here would be mispredicted every other guess.
    this.#misses += (revealed - 1) >>> 31;
    return revealed;
  }

  /** Makes all the guesses of a game that has just begun. The guessers take turns. */
  guessBlindly(first: BlindGuesser, second: BlindGuesser): void {
    const secret = this.#secret.mask;
    const guessed = guessBlindly(this, secret, first, second);
    this.#guessedMask = guessed;
    this.#guessedCount = bitCount(guessed);
    this.#misses = bitCount(guessed & ~secret);
    this.#hidden = 0;
    for (let rest = secret & ~guessed; rest !== 0; rest &= rest - 1) {
      this.#hidden += this.#secret.occurrences[lowestBit(rest)];
    }
  }

  /** Whether these are the letters of the secret. */
  isSecret(letters: string): boolean {
    return this.#secret.is(letters);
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
    return this.#secret.word;
  }

  /** The list that the secret was dealt from, if it was and has not been changed since. */
  get list(): Spellings | undefined {
    return this.#secret.list;
  }

  get isSolved(): boolean {
    return this.#hidden === 0;
  }

  get isOver(): boolean {
    return this.#hidden === 0 || this.#misses >= this.#lives;
  }

  get positions(): number {
    return this.#secret.positions;
  }

  get hidden(): number {
    return this.#hidden;
  }

  get hasGivens(): boolean {
    return this.#secret.hasGivens;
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

  letterAt(position: number): Letter {
    const letter = this.#secret.spelling[position];
    return this.isGuessed(letter) ? letter : NO_LETTER;
  }

  timesShown(letter: Letter): number {
    return this.isGuessed(letter) ? this.#secret.occurrences[letter] : 0;
  }

  positionOf(letter: Letter, from: number): number {
    let position = from;
    while (this.#secret.spelling[position] !== letter) position++;
    return position;
  }

  isGuessed(letter: Letter): boolean {
    return this.turns[letter] < this.#guessedCount;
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
