// `solve`, `review`, `feedback` and `hardest` with no Node in them: a string is the text of a file.
import type { Results } from '@hangman-lab/analyzer';
import { readWordList } from '@hangman-lab/word-lists';
import { type FeedbackFile, feedbackOn } from './feedback/feedback.ts';
import type { FeedbackOptions } from './feedback/options.ts';
import {
  findHardest,
  type Hardest,
  type HardestLength,
  type HardestOptions,
} from './hardest/hardest.ts';
import type { Review } from './review/findings.ts';
import type { ReviewOptions } from './review/options.ts';
import { reviewResults } from './review/review.ts';
import { type Solution, type SolveOptions, solveBoard } from './solve/solve.ts';

export type { AnnotatedMove, RatedMove } from './review/findings.ts';
export type { LetterChance } from './solve/adviser.ts';
export type {
  FeedbackFile,
  FeedbackOptions,
  Hardest,
  HardestLength,
  HardestOptions,
  Review,
  ReviewOptions,
  Solution,
  SolveOptions,
};

/** The words that fit a board, the chance of each letter, and the best guess. */
export function solve(options: SolveOptions): Promise<Solution> {
  return solveBoard(options, readWordList);
}

/** Rates each move of a strategy in a results file, or in the games of a run. */
export function review(results: Results, options: ReviewOptions = {}): Promise<Review> {
  return reviewResults(results, options, readWordList);
}

/** The files for a class: `marks.csv`, and then a page for each hand-in. Nothing is written. */
export function feedback(results: Results, options: FeedbackOptions = {}): Promise<FeedbackFile[]> {
  return feedbackOn(results, options, { readWordList, readsPaths: false });
}

/** The mix of words that is hardest for a perfect guesser, and how often it is proven to win. */
export function hardest(options: HardestOptions = {}): Promise<Hardest> {
  return findHardest(options, readWordList);
}
