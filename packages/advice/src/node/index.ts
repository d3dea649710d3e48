// `solve`, `review`, `feedback` and `hardest` under Node, where a string is the path of a file.
import type { Results } from '@hangman-lab/analyzer';
import { withFiles } from '@hangman-lab/analyzer/node/files';
import { readWordList } from '@hangman-lab/word-lists/node';
import { feedbackOn } from '../feedback/feedback.ts';
import { findHardest } from '../hardest/hardest.ts';
import type {
  FeedbackFile,
  FeedbackOptions,
  Hardest,
  HardestOptions,
  Review,
  ReviewOptions,
  Solution,
  SolveOptions,
} from '../index.ts';
import { reviewResults } from '../review/review.ts';
import { solveBoard } from '../solve/solve.ts';

export type * from '../index.ts';

/** The words that fit a board, the chance of each letter, and the best guess. */
export function solve(options: SolveOptions): Promise<Solution> {
  return solveBoard(options, readWordList);
}

/** Rates each move of a strategy in a results file, or in the games of a run. */
export async function review(results?: Results, options: ReviewOptions = {}): Promise<Review> {
  return reviewResults(withFiles(results), options, readWordList);
}

/** The files for a class: `marks.csv`, and then a page for each hand-in. Nothing is written. */
export async function feedback(
  results?: Results,
  options: FeedbackOptions = {},
): Promise<FeedbackFile[]> {
  return feedbackOn(withFiles(results), options, { readWordList, readsPaths: true });
}

/** The mix of words that is hardest for a perfect guesser, and how often it is proven to win. */
export function hardest(options: HardestOptions = {}): Promise<Hardest> {
  return findHardest(options, readWordList);
}
