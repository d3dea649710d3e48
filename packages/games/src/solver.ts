// The solver: help with a game that is played elsewhere, and how advice is put into words.
import type { WeightedWords } from '@hangman-lab/advice/lexicon';
import { type Advice, solvePuzzle } from '@hangman-lab/advice/solve/adviser';
import { type PuzzleOptions, puzzleOf } from '@hangman-lab/advice/solve/puzzle';
import type { Solution } from '@hangman-lab/advice/solve/solve';
import { lettersOf } from '@hangman-lab/engine';
import { counted, grouped, quoted, UserError } from '@hangman-lab/messages';
import { type Message, type State, warning } from './state.ts';
import { type ListSetup, wordsOf } from './words.ts';

export interface SolverView {
  /** The answer to the last question, unless that made no sense. `adviceOn` puts it into words. */
  readonly solution?: Solution;
  readonly news: readonly Message[];
}

/** Only a certainty shows as 100% or 0%. */
export function percent(chance: number): string {
  const isCertain = chance === 0 || chance === 1;
  return `${(isCertain ? 100 * chance : Math.min(99.9, Math.max(0.1, 100 * chance))).toFixed(1)}%`;
}

export function isWord(best: string): boolean {
  return [...best].length > 1;
}

/** The chance that the advised guess is right, as a percentage. */
export function chanceOfBest({ best, letters, words, weights }: Advice): string {
  if (best === null || !isWord(best)) {
    return percent(letters.find(({ letter }) => letter === best)?.chance ?? 0);
  }
  const total = weights?.reduce((sum, weight) => sum + weight, 0);
  const index = words.findIndex((word) => lettersOf(word) === lettersOf(best));
  return percent(weights && total ? weights[index] / total : 1 / words.length);
}

/** With weights, the commonest come first. */
export function likeliestWords({ words, weights }: Advice, count: number): readonly string[] {
  if (weights === undefined) return words.slice(0, count);
  const order = [...words.keys()].sort((a, b) => weights[b] - weights[a]);
  return order.slice(0, count).map((index) => words[index]);
}

/** What to try, and why. `stressed` may mark the guess itself. */
export function adviceOn(solution: Solution, stressed = (guess: string): string => guess): string {
  const { words, weights, best, strategy, lives } = solution;
  if (best === null) return 'There is nothing left to guess.';
  const chance = chanceOfBest(solution);
  const highlighted = stressed(isWord(best) ? quoted(best) : best);
  const advice = `Try ${isWord(best) ? 'the word ' : ''}${highlighted}`;
  if (strategy === 'ngram') {
    return `No known word fits. ${advice}: from how the known words are spelt, ngram gives it a chance of ${chance}.`;
  }
  if (words.length === 1) return `${advice}: only one known word fits.`;
  const fitting = `the ${grouped(words.length)} words that fit`;
  const share = isWord(best) ? `it is one of ${fitting}` : `it is in ${chance} of ${fitting}`;
  const odds = `${advice}: ${weights ? `by the counts of ${fitting}, its chance is ${chance}` : share}.`;
  if (lives === null) return odds;
  return `${odds} With ${counted(lives, 'life', 'lives')} left, it is the safest ${isWord(best) ? 'guess' : 'letter'} that survivor finds.`;
}

export class Solver implements State<PuzzleOptions, SolverView> {
  view: SolverView = { news: [] };
  readonly #list: WeightedWords;

  constructor(setup: ListSetup) {
    this.#list = wordsOf(setup);
  }

  take(asked: PuzzleOptions): void {
    try {
      const solution = solvePuzzle(puzzleOf(asked), this.#list, asked.wrongWordCost);
      this.view = { solution, news: [] };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.view = { news: [warning(error.message)] };
    }
  }
}
