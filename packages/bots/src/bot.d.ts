// The shape of a bot written in JavaScript. Published as `hangman-lab/bot`.

/** A guesser: a module's default export, or an object handed to the library. */
export interface Bot {
  /** What the results call it. */
  readonly name: string;
  /** For an object handed to the library: it enters the run's id, as a module's source does. */
  readonly version?: string | number;
  /** Called once for each copy that plays (see `jobs`), before its games. Slow preparation belongs here. */
  create(knowledge: Knowledge): Player | Promise<Player>;
}

/** What follows the colon in `./bot.mjs:depth=2,style=bold`. */
export type BotOptions = Readonly<Record<string, number | string>>;

export interface Knowledge {
  /**
   * In lower case and sorted. A guesser gets the known words, and the secret may not be among them.
   * A chooser gets the dictionary.
   */
  readonly words: string[];
  /** With `--weighted`: the count of each word, in the same order. */
  readonly weights?: number[];
  /** Every letter that may be guessed, in code-point order. */
  readonly alphabet: string[];
  /**
   * The share of the secrets that the guessers know, from 0 to 1: 1 in an ordinary run, and 0 under
   * `--holdout`. It is the same for every game of the run.
   */
  readonly knownShare: number;
  readonly options: BotOptions;
}

export interface Player {
  /**
   * Gives a letter of the alphabet that has not been guessed or, if `rules.wholeWord` allows it, a
   * word. A seed fixes a run only if the guess follows from the view alone: remember what saves time,
   * but nothing that changes a move.
   */
  guess(view: View): string | Promise<string>;
}

export interface HouseRules {
  /** Whether the same guesser goes again after a hit. */
  readonly hitAgain: boolean;
  /** Whether a guess may be the whole word. */
  readonly wholeWord: boolean;
  /** The lives that a wrong word costs. */
  readonly wrongWordCost: number;
}

export interface View {
  /** The board, with `_` for each hidden letter: `_a__`. */
  readonly pattern: string;
  /** Both guessers' letters so far, in order. */
  readonly guessed: string[];
  /** `null` where there is no limit. */
  readonly livesLeft: number | null;
  /** Whether the bot guesses alone. */
  readonly solo: boolean;
  /** Both guessers' wrong words so far, in order, each as its letters alone. */
  readonly wrongWords: string[];
  readonly rules: HouseRules;
  /** The known words that fit the board, less the wrong words. */
  candidates(): string[];
  /** A seeded number in [0, 1). */
  random(): number;
}

/** A bot that picks the secret words. */
export interface ChooserBot extends Omit<Bot, 'create'> {
  create(knowledge: Knowledge): WordPicker | Promise<WordPicker>;
}

export interface WordPicker {
  /** Gives one of the dictionary's words. It must follow from the view alone, as a guess must. */
  choose(view: DealView): string | Promise<string>;
}

export interface DealView {
  /** The number of the deal, from 1. All the games of one deal are played on its word. */
  readonly deal: number;
  /** A seeded number in [0, 1). */
  random(): number;
}
