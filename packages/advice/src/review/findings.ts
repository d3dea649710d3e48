// What a review finds. It is the object that `hangman review --format json` prints.
import type { Fault } from '@hangman-lab/results/columns';

/** What a move is rated by: its chance to win the game, or its chance to hit. */
export type Measure = 'win' | 'hit';

/** Whose judgement a rating is. */
export type ExpertName = 'survivor' | 'tactician' | 'candidate' | 'ngram';

/** With under a third of the word's letters showing, under two thirds, and more. */
export const STAGES = ['early', 'midway', 'late'] as const;
export type Stage = (typeof STAGES)[number];

export interface ReviewedMove {
  readonly game: number;
  readonly word: string;
  /** Which guess of the game this is, from 1. Both guessers' guesses count. */
  readonly turn: number;
  readonly strategy: string;
  /** The board before the move: `_a__`. */
  readonly pattern: string;
  /** The letters and words that had missed before it. */
  readonly missed: readonly string[];
  /** `null` for no limit. */
  readonly livesLeft: number | null;
  /** How many known words fit the board. */
  readonly fitting: number;
  /** Those words, if they are few, and else `null`. */
  readonly fittingWords: readonly string[] | null;
  /** A letter, or the letters of a word. */
  readonly played: string;
  readonly isHit: boolean;
}

export interface Rating {
  /** The expert's own move. */
  readonly best: string;
  readonly measure: Measure;
  readonly expert: ExpertName;
  /** From 0 to 1, after the move that was played. */
  readonly chance: number;
  readonly bestChance: number;
}

export type RatedMove = ReviewedMove & Rating;

/** The rating is all `null` for the rival's moves, and for those that the expert cannot rate. */
export type AnnotatedMove = RatedMove | (ReviewedMove & Readonly<Record<keyof Rating, null>>);

/** A position that went wrong in several games. The move is the one that cost most there in all. */
export interface RepeatedMistake extends RatedMove, Loss {
  /** How many of the `mistakes` in this position were this very move. */
  readonly times: number;
}

/** How a strategy's guesses compare with the words that fitted, whether or not that cost it. */
export interface Habits {
  /** The guesses that could be compared: those in games whose secret is a known word. */
  readonly guesses: number;
  /** Letters that were less likely to hit than another. */
  readonly lessLikely: number;
  /** Letters and words that none of the fitting words would have answered. */
  readonly couldNotHit: number;
}

export interface Loss {
  readonly mistakes: number;
  /** The sum of `bestChance - chance`: the wins, or the hits, that the mistakes cost on average. */
  readonly lost: number;
}

/** What the mistakes of one measure add up to. */
export interface Totals extends Loss {
  readonly measure: Measure;
  readonly rated: number;
  readonly byStage: readonly (Loss & { readonly stage: Stage })[];
  readonly byLength: readonly (Loss & { readonly length: number })[];
  /** Those of the mistakes that none of the fitting words would have answered. */
  readonly couldNotHit: Loss;
  /** In a duel a rival's mistakes hand chances back, so `lost` is then no number of games. */
  readonly canBeHandedBack: boolean;
}

export interface Review {
  readonly strategy: string;
  readonly games: number;
  /** How many of the games it lost by a fault of its own, of each kind. */
  readonly forfeits: Readonly<Record<Fault, number>>;
  /** How many moves the strategy made, and how many of those could be rated. */
  readonly moves: number;
  readonly rated: number;
  readonly habits: Habits;
  /** One for each measure that was used. */
  readonly totals: readonly Totals[];
  /** The commonest, and then those that cost most in all. */
  readonly repeated: readonly RepeatedMistake[];
  /** The costliest first, with only the worst move of each position. */
  readonly mistakes: readonly RatedMove[];
  /** Every move of the one game that was asked for, and else `null`. */
  readonly turns: readonly AnnotatedMove[] | null;
  /** How the moves were rated, and what could not be. */
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

/** What a review says of the games, however they were read. */
export type Findings = Omit<Review, 'turns' | 'warnings'>;

/** Chances are sums of fractions, so two that are equal may differ by a rounding error. */
const ROUNDING = 1e-9;

/** How much worse the move is than the expert's. It is 0 for any that is no mistake. */
export function costOf({ chance, bestChance }: Pick<Rating, 'chance' | 'bestChance'>): number {
  return bestChance - chance > ROUNDING ? bestChance - chance : 0;
}

/** What the guesser saw. Many games may pass through one position. */
export function positionOf({ pattern, missed, livesLeft }: ReviewedMove): string {
  return `${livesLeft} ${missed.toSorted()} ${pattern}`;
}

/** The searches give a word with a count of 0 a trace of weight, which is no real chance. */
export function settled(chance: number): number {
  return Math.abs(chance - Math.round(chance)) < ROUNDING ? Math.round(chance) : chance;
}
