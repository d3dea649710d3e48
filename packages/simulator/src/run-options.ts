// What a run can be asked for. The command line's flags and the library's options both have this shape.
import type { Bot, ChooserBot } from '@hangman-lab/bots';
import type { WordListOptions, WordSource } from '@hangman-lab/word-lists';

export const DEFAULTS = {
  player2: 'frequency',
  player3: 'random',
  first: 'alternate',
  botTimeout: 10,
  gamesPerPairing: 2000,
  out: 'results/results.csv',
} as const;

export const FIRST_CHOICES = ['2', '3', 'alternate', 'both'] as const;
export const FAULT_CHOICES = ['stop', 'forfeit'] as const;
export const STANDARD_OUTPUT = '-';
export const MAX_JOBS = 256;
export const MAX_BOT_SECONDS = 86_400;

export type Count = number | 'all';

/** What decides the words of a run, together with its seed. */
export interface RunWordOptions extends WordListOptions {
  /** The chooser's words. By default `./dictionary.txt`, or else the bundled list. */
  readonly dictionary?: WordSource;
  /** The words that the guessers know. By default, the dictionary. */
  readonly known?: WordSource;
  /** Deal from this share of the dictionary, between 0 and 1, and keep it from the guessers. */
  readonly holdout?: number;
  /** Play this word in every game. */
  readonly word?: string;
}

/** The options that matches and tournaments share. */
export interface RunOptions extends RunWordOptions {
  /** In a tournament, for each pairing. `all` deals as many words as the dictionary has. */
  readonly games?: Count;
  /** Player 1. By default `shuffle`, or `weighted` if the words are. */
  readonly chooser?: string | ChooserBot;
  /** The miss that ends the game. By default there is no limit. */
  readonly lives?: number;
  /** After a hit the same guesser goes again. */
  readonly hitAgain?: boolean;
  /** A guess may be the whole word. */
  readonly wholeWord?: boolean;
  /** The lives that a wrong word costs, from 1. It turns on `wholeWord`. */
  readonly wrongWordCost?: number;
  /** From 0 to 4294967295. It fixes the whole run, and is random by default. */
  readonly seed?: number;
  /** Let a strategy play against itself. */
  readonly allowSame?: boolean;
  /** What a bot's fault does. By default `stop`, or `forfeit` if the field has a folder. */
  readonly onFault?: (typeof FAULT_CHOICES)[number];
  /** The seconds that a bot may take over a guess: 10 by default. */
  readonly botTimeout?: number;
  /** The most threads to play on. */
  readonly jobs?: number;
  /** `2/8` plays only the second of eight parts. It needs a seed. */
  readonly shard?: string;
  /** The results file. The library writes one only if this or `resume` is given. */
  readonly out?: string;
  /** Replace the file of `out` if it exists. */
  readonly force?: boolean;
  /** Play only the games that the results file lacks, and add them to it. */
  readonly resume?: boolean;
}

export interface MatchOptions extends RunOptions {
  /** `frequency` by default. */
  readonly player2?: string | Bot;
  /** `random` by default, and `none` for solo. */
  readonly player3?: string | Bot;
  /** Who guesses first: `alternate` by default. `both` plays each word twice. */
  readonly first?: 2 | 3 | (typeof FIRST_CHOICES)[number];
}

export interface FieldOptions extends RunOptions {
  /** Strategies, bots, folders of bots and sweeps. By default, every built-in guesser. */
  readonly guessers?: readonly (string | Bot)[];
  /** Each guesser plays the words alone. */
  readonly solo?: boolean;
  /** Play only this late entry's pairings. */
  readonly gauntlet?: string | Bot;
}

export type RunRequest =
  | { readonly kind: 'match'; readonly options: MatchOptions }
  | { readonly kind: 'tournament'; readonly options: FieldOptions };
