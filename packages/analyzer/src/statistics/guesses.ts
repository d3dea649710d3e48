// How long the games were, and what was guessed and chosen in them.
import { sum, weightedMean, weightedQuantile, weightedVariance } from 'simple-statistics';
import type { NotableGame, SectionTally } from '../tally/section.ts';
import { alphabetically, firstOf } from './ranking.ts';

const LETTERS_SHOWN = 5;
const WORDS_SHOWN = 3;

/** Of the games that were not forfeited. With no such game, each figure is `null`. */
export interface GuessFigures {
  readonly mean: number | null;
  readonly median: number | null;
  /** The sample standard deviation. */
  readonly sd: number | null;
  readonly min: number | null;
  readonly max: number | null;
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
  /** For each list, how many words that are not in it tie with its last. */
  readonly ties: Readonly<Record<'longest' | 'shortest' | 'mostChosen', number>>;
}

export function guessFigures(tally: SectionTally): GuessFigures {
  const min = tally.gamesByGuesses.findIndex((games) => games > 0);
  if (min < 0) {
    const none = { mean: null, median: null, sd: null, min: null, max: null };
    return { ...none, most: null, fewest: null, histogram: [] };
  }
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
  const first = (figure: 'length' | 'games', sign: 1 | -1): [ChosenWord[], number] => {
    const shown = firstOf(
      words,
      WORDS_SHOWN,
      (a, b) => sign * (a[1][figure] - b[1][figure]) || alphabetically(a[0], b[0]),
    ).map(([word, { length, games }]) => ({ word, length, games }));
    const last = shown.at(-1)?.[figure];
    let ties = 0;
    for (const word of words.values()) if (word[figure] === last) ties++;
    return [shown, ties - shown.filter((word) => word[figure] === last).length];
  };
  const [longest, asLong] = first('length', -1);
  const [shortest, asShort] = first('length', 1);
  const [mostChosen, asOften] = first('games', -1);
  const ties = { longest: asLong, shortest: asShort, mostChosen: asOften };
  return { distinct: words.size, longest, shortest, mostChosen, ties };
}
