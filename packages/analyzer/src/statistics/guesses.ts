// How long the games were, and what was guessed and chosen in them.
import { sum, weightedMean, weightedQuantile, weightedVariance } from 'simple-statistics';
import type { NotableGame, SectionTally } from '../tally/section.ts';
import type { WordTally } from '../tally/words.ts';
import { alphabetically, firstOf, type Order } from './ranking.ts';

const LETTERS_SHOWN = 5;
const WORDS_SHOWN = 3;

export interface GuessFigures {
  readonly mean: number;
  readonly median: number;
  /** The sample standard deviation. */
  readonly sd: number | null;
  readonly min: number;
  readonly max: number;
  readonly most: NotableGame | null;
  readonly fewest: NotableGame | null;
  /** Every number of guesses from `min` to `max`. */
  readonly histogram: readonly { readonly guesses: number; readonly games: number }[];
}

export interface LetterFigures {
  readonly letter: string;
  readonly guesses: number;
  readonly misses: number;
}

export interface LetterHighlights {
  readonly mostGuessed: readonly LetterFigures[];
  readonly mostMissed: readonly LetterFigures[];
}

export interface ChosenWord {
  readonly word: string;
  readonly length: number;
  readonly games: number;
}

export interface WordHighlights {
  readonly distinct: number;
  readonly longest: readonly ChosenWord[];
  readonly shortest: readonly ChosenWord[];
  readonly mostChosen: readonly ChosenWord[];
}

export function guessFigures(tally: SectionTally): GuessFigures {
  const min = tally.gamesByGuesses.findIndex((games) => games > 0);
  const weights = tally.gamesByGuesses.slice(min);
  const values = weights.map((_, index) => min + index);
  const games = sum(weights);
  // A quarter of a game to either side of the middle: one game if they are odd, and two if even.
  const middle = [-0.25, 0.25].map((step) => weightedQuantile(values, weights, 0.5 + step / games));
  return {
    mean: weightedMean(values, weights),
    median: sum(middle) / 2,
    sd: games < 2 ? null : Math.sqrt((weightedVariance(values, weights) * games) / (games - 1)),
    min,
    max: min + weights.length - 1,
    most: tally.longestGame ?? null,
    fewest: tally.shortestGame ?? null,
    histogram: values.map((guesses, index) => ({ guesses, games: weights[index] })),
  };
}

export function letterHighlights(tally: SectionTally): LetterHighlights {
  const letters = tally.letters.flatMap(({ guesses, hits }, codePoint) => ({
    letter: String.fromCodePoint(codePoint),
    guesses,
    misses: guesses - hits,
  }));
  const most = (figure: 'guesses' | 'misses'): LetterFigures[] =>
    letters
      .filter((letter) => letter[figure] > 0)
      .sort((a, b) => b[figure] - a[figure])
      .slice(0, LETTERS_SHOWN);
  return { mostGuessed: most('guesses'), mostMissed: most('misses') };
}

export function wordHighlights({ words }: SectionTally): WordHighlights {
  const first = (order: Order<WordTally>): ChosenWord[] =>
    firstOf(words, WORDS_SHOWN, (a, b) => order(a[1], b[1]) || alphabetically(a[0], b[0])).map(
      ([word, { length, games }]) => ({ word, length, games }),
    );
  return {
    distinct: words.size,
    longest: first((a, b) => b.length - a.length),
    shortest: first((a, b) => a.length - b.length),
    mostChosen: first((a, b) => b.games - a.games),
  };
}
