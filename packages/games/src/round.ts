// A game of the engine as a person meets it: typed entries become moves, and the board is shown as
// the word is written. The rules are all the engine's.
import {
  Alphabet,
  BLANK,
  type Game,
  type GuesserNumber,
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
import { type Board, boardOf, keysFor } from './board.ts';
import { PLAIN, type Spelling } from './words.ts';

export interface RoundOptions {
  readonly spelling: Spelling;
  /** The word as it is written, where the game's secret is its respelling. */
  readonly answer?: () => string;
  /** Whether a whole guess may have punctuation and spaces that the answer has not. */
  readonly ignoresPunctuation?: boolean;
  /** The words that the player may expect, respelled. Their letters are the keys. */
  readonly known: Lexicon;
}

/** Why an entry is no guess. It costs nothing. */
export type Refusal = IllegalMove | 'empty' | 'digit' | 'symbol';

export type Outcome =
  Played | { readonly kind: 'refused'; readonly guess: string; readonly why: Refusal };

export interface Played {
  readonly kind: 'hit' | 'miss' | 'right' | 'wrong';
  readonly guess: string;
  /** Before the guess. */
  readonly livesLeft: number;
  /** Whether the letter was bought, and not guessed. */
  readonly isHint?: true;
}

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
  readonly first: GuesserNumber;
  readonly options: RoundOptions;
  readonly played: Played[] = [];
  readonly #table: Table;

  /** The table's game must have begun. */
  constructor(table: Table, options: RoundOptions) {
    this.game = table.game;
    this.first = table.game.player;
    this.#table = table;
    this.options = options;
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
    return this.options.answer?.() ?? this.game.word;
  }

  /** Once the round is over, all of it shows. */
  get pattern(): string {
    if (this.game.isOver) return this.answer;
    const shown = [...this.game.board.pattern()];
    return Array.from(this.answer, (each, at) => (shown[at] === BLANK ? BLANK : each)).join('');
  }

  get board(): Board {
    const misses = { missed: this.#guessed('miss'), wrongWords: this.#guessed('wrong') };
    const { known, spelling } = this.options;
    return boardOf(this.game, this.pattern, misses, keysFor(known.alphabet.letters, spelling));
  }

  get livesLeft(): number {
    return this.game.board.livesLeft;
  }

  get isWon(): boolean {
    return this.game.board.isSolved;
  }

  /**
   * Takes one letter as a letter, and as many letters as the answer has as the whole of it. What is
   * given `as` a word is a wrong guess like any other if it is too long or too short.
   */
  guess(entry: string, as?: 'letter' | 'word'): Outcome {
    const typed = cleanWord(entry);
    if (this.game.isOver) return refused(entry, 'game-over');
    if (as !== 'word' && isLetter(typed)) return this.#guessLetter(this.options.spelling(typed));
    const isWord = as !== 'letter' && this.game.rules.wholeWord && lettersOf(typed) !== '';
    const flaw = isWord ? this.#strayIn(typed) : refusalAsLetter(entry);
    return flaw ? refused(entry, flaw) : this.#guessWord(typed, as === 'word');
  }

  /** Makes a legal move for whoever is to move. `guess` is the move as it is shown. */
  play(
    move: Move,
    guess = typeof move === 'string' ? move : this.game.board.alphabet.letters[move],
  ): Played {
    const { livesLeft } = this;
    const [yes, no] =
      typeof move === 'string' ? (['right', 'wrong'] as const) : (['hit', 'miss'] as const);
    return this.#note({ kind: this.#table.move(move) ? yes : no, guess, livesLeft });
  }

  /** Shows the first hidden letter for a life, which must not be the last. A cheat cannot dodge it. */
  reveal(): string {
    const { game } = this;
    const guess = [...game.word][[...game.board.pattern()].indexOf(BLANK)];
    game.spendLives(1);
    this.#note({ kind: 'hit', guess, livesLeft: this.livesLeft, isHint: true });
    game.play(game.board.alphabet.indexOf(guess));
    return guess;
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
      'wrong-length': `The ${noun} has ${counted(this.game.board.positions, 'letter')}: type one, or all.`,
      'too-many-words': `You have tried ${MAX_WORD_GUESSES} words, so only letters are left.`,
    };
    return reasons[why];
  }

  #guessLetter(guess: string): Outcome {
    const { game, livesLeft } = this;
    const letter = game.board.alphabet.indexOf(guess);
    const why = this.#guessed('miss').includes(guess) ? 'repeated-letter' : game.whyIllegal(letter);
    if (why === undefined) return this.play(letter);
    if (why !== 'not-a-letter' || !game.rules.solo) return refused(guess, why);
    // The engine has no move for such a letter. To refuse it would tell the player about the word.
    game.spendLives(1);
    return this.#note({ kind: 'miss', guess, livesLeft });
  }

  #guessWord(guess: string, takesAnyLength: boolean): Outcome {
    const { game, livesLeft } = this;
    const move = this.#isAnswerSpeltOut(guess) ? game.word : this.options.spelling(guess);
    if (game.board.wrongWords.includes(lettersOf(move))) return refused(guess, 'repeated-word');
    const why = game.whyIllegal(move);
    if (why === undefined) return this.play(move, guess);
    if (why !== 'wrong-length' || !takesAnyLength) return refused(guess, why);
    game.playWrongWord(move);
    return this.#note({ kind: 'wrong', guess, livesLeft });
  }

  #note(played: Played): Played {
    this.played.push(played);
    return played;
  }

  #guessed(kind: Played['kind']): string[] {
    return this.played.filter((each) => each.kind === kind).map(({ guess }) => guess);
  }

  /** `straße` may be typed as `strasse`, though that has a letter more. */
  #isAnswerSpeltOut(word: string): boolean {
    const [typed, answer] = [word, this.answer].map((text) => lettersOf(withoutAccents(text)));
    return this.options.spelling === PLAIN && typed === answer;
  }

  #strayIn(word: string): Refusal | undefined {
    const strays = [...word].filter((each) => !isLetter(each) && !this.answer.includes(each));
    if (strays.some((each) => DIGIT.test(each))) return 'digit';
    return strays.length > 0 && !this.options.ignoresPunctuation ? 'symbol' : undefined;
  }
}
