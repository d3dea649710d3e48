// A game of the engine as a person meets it: typed entries become moves, and the board is shown as
// the word is written. The rules are all the engine's.
import {
  Alphabet,
  BLANK,
  type Game,
  type IllegalMove,
  Lexicon,
  lettersOf,
  MAX_WORD_GUESSES,
  type Move,
  type Rules,
  Table,
} from '@hangman-lab/engine';
import { counted, quoted } from '@hangman-lab/messages';
import { cleanWord, isLetter, withoutAccents } from '@hangman-lab/text/letters';
import { type Board, boardOf } from './board.ts';
import { PLAIN, type Spelling } from './words.ts';

export interface RoundOptions {
  readonly spelling: Spelling;
  /** The word as it is written, where the game's secret is its respelling. */
  readonly answer?: () => string;
  /** Whether a whole guess may have punctuation and spaces that the answer has not. */
  readonly ignoresPunctuation?: boolean;
  /** The letters to offer, where the game's own alphabet would give the word away. */
  readonly letters?: readonly string[];
}

/** Why an entry is no guess. It costs nothing. */
export type Refusal = IllegalMove | 'empty' | 'digit' | 'symbol';

export type Outcome =
  | { readonly kind: 'hit' | 'miss' | 'right' | 'wrong'; readonly guess: string }
  | { readonly kind: 'refused'; readonly guess: string; readonly why: Refusal };

const LONGEST_QUOTE = 40;
const DIGIT = /\p{N}/u;

const refused = (guess: string, why: Refusal): Outcome => ({ kind: 'refused', guess, why });

export const quotedGuess = (guess: string): string => quoted(guess, LONGEST_QUOTE);

/** Why an entry that is not one letter cannot be taken as one. */
function refusalAsLetter(entry: string): Refusal {
  if (entry.trim() === '') return 'empty';
  if (DIGIT.test(entry)) return 'digit';
  return [...lettersOf(cleanWord(entry))].length > 1 ? 'words-not-allowed' : 'symbol';
}

export class Round {
  /** To be read. Moves go through the round. */
  readonly game: Game;
  /** The letters and the words that were wrong, in the order in which they were guessed. */
  readonly missed: string[] = [];
  readonly wrongWords: string[] = [];
  readonly #table: Table;
  readonly #options: RoundOptions;
  #guesses = 0;

  /** The table's game must have begun. */
  constructor(table: Table, options: RoundOptions) {
    this.game = table.game;
    this.#table = table;
    this.#options = options;
  }

  /** A round for one person, who may guess the whole word, on a word that needs no list. */
  static on(word: string, rules: Partial<Rules>, options: RoundOptions): Round {
    const answer = cleanWord(word);
    const secret = options.spelling(answer);
    const known = new Lexicon([secret], Alphabet.of([secret]));
    const alone = { ...rules, solo: true, wholeWord: true };
    const table = new Table({ rules: alone, seed: 0, dictionary: known, known });
    table.begin(2, 0, 0, secret);
    return new Round(table, { ...options, answer: () => answer });
  }

  get answer(): string {
    return this.#options.answer?.() ?? this.game.word;
  }

  /** Once the round is over, all of it shows. */
  get pattern(): string {
    if (this.game.isOver) return this.answer;
    const shown = [...this.game.board.pattern()];
    return Array.from(this.answer, (each, at) => (shown[at] === BLANK ? BLANK : each)).join('');
  }

  get board(): Board {
    return boardOf(this.game, this.pattern, this, this.#options.letters);
  }

  get guesses(): number {
    return this.#guesses;
  }

  get livesLeft(): number {
    return this.game.board.livesLeft;
  }

  get isWon(): boolean {
    return this.game.board.isSolved;
  }

  /** Takes one letter as a letter, and as many letters as the answer has as the whole of it. */
  guess(entry: string, as?: 'letter' | 'word'): Outcome {
    if (as === 'word') return this.guessWord(entry, 'any length');
    const isWord = !as && this.game.rules.wholeWord && !isLetter(cleanWord(entry));
    return isWord ? this.guessWord(entry, 'its length') : this.guessLetter(entry);
  }

  guessLetter(entry: string): Outcome {
    if (!isLetter(cleanWord(entry))) return refused(entry, refusalAsLetter(entry));
    const typed = this.#options.spelling(cleanWord(entry));
    const letter = this.game.board.alphabet.indexOf(typed);
    const why = this.game.whyIllegal(letter);
    if (why === 'not-a-letter' && this.game.rules.solo) return this.#missOutsideAlphabet(typed);
    return why ? refused(typed, why) : this.play(letter);
  }

  /** With `any length`, a word that is too long or too short is a wrong guess like any other. */
  guessWord(entry: string, length: 'its length' | 'any length'): Outcome {
    const word = cleanWord(entry);
    const flaw = lettersOf(word) === '' ? refusalAsLetter(entry) : this.#strayIn(word);
    if (flaw) return refused(entry, flaw);
    const move = this.#isAnswerSpeltOut(word) ? this.game.word : this.#options.spelling(word);
    if (this.game.board.wrongWords.includes(lettersOf(move))) return refused(word, 'repeated-word');
    const why = this.game.whyIllegal(move);
    if (why === undefined) return this.#noteWord(word, this.#table.move(move));
    if (why !== 'wrong-length' || length === 'its length') return refused(word, why);
    this.game.playWrongWord(move);
    return this.#noteWord(word, false);
  }

  /** Makes a legal move for whoever is to move. */
  play(move: Move): Outcome {
    const isHit = this.#table.move(move);
    if (typeof move === 'string') return this.#noteWord(move, isHit);
    return this.#noteLetter(this.game.board.alphabet.letters[move], isHit);
  }

  /** The reason why an entry was no guess. `noun` is what the answer is, such as `word`. */
  reasonFor(why: Refusal, entry: string, noun = 'word'): string {
    const reasons: Record<Refusal, string> = {
      empty: 'You typed nothing.',
      digit: 'Digits are not letters.',
      symbol: 'Symbols are not letters.',
      'game-over': 'The game is over.',
      'not-a-letter': `${entry} is not in the alphabet of this dictionary.`,
      'repeated-letter': `${entry} was already tried.`,
      'repeated-word': `${quotedGuess(entry)} was already tried.`,
      'words-not-allowed': 'That is more than one letter.',
      'wrong-length': `The ${noun} has ${counted(this.game.board.places, 'letter')}: type one, or all.`,
      'too-many-words': `You have tried ${MAX_WORD_GUESSES} words, so only letters are left.`,
    };
    return reasons[why];
  }

  /** The engine has no move for such a letter. To refuse it would tell the player about the word. */
  #missOutsideAlphabet(letter: string): Outcome {
    if (this.missed.includes(letter)) return refused(letter, 'repeated-letter');
    this.game.spendLives(1);
    return this.#noteLetter(letter, false);
  }

  #noteLetter(guess: string, isHit: boolean): Outcome {
    this.#guesses++;
    if (!isHit) this.missed.push(guess);
    return { kind: isHit ? 'hit' : 'miss', guess };
  }

  #noteWord(guess: string, isRight: boolean): Outcome {
    this.#guesses++;
    if (!isRight) this.wrongWords.push(guess);
    return { kind: isRight ? 'right' : 'wrong', guess };
  }

  /** `straße` may be typed as `strasse`, though that has a letter more. */
  #isAnswerSpeltOut(word: string): boolean {
    const [typed, answer] = [word, this.answer].map((text) => lettersOf(withoutAccents(text)));
    return this.#options.spelling === PLAIN && typed === answer;
  }

  #strayIn(word: string): Refusal | undefined {
    const strays = [...word].filter((each) => !isLetter(each) && !this.answer.includes(each));
    if (strays.some((each) => DIGIT.test(each))) return 'digit';
    return strays.length > 0 && !this.#options.ignoresPunctuation ? 'symbol' : undefined;
  }
}
