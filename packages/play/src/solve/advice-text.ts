// Advice as a person reads it: what to try, the odds, and then the words.

import type { Advice } from '@hangman-lab/advice/solve/adviser';
import type { Solution } from '@hangman-lab/advice/solve/solve';
import { lettersOf } from '@hangman-lab/engine';
import { counted, grouped, quoted } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { alignColumns, wrap } from '@hangman-lab/terminal/layout';
import type { Size } from '../screen/frame.ts';

/** How many letters and words are shown: the first pair that fits the screen. */
const AMOUNTS = [
  [8, 60],
  [8, 30],
  [6, 20],
  [5, 10],
  [3, 5],
  [0, 5],
  [0, 0],
] as const;
const BAR_WIDTH = 20;
/** What the letter and its chance take of a line. */
const BESIDE_BAR = 16;

/** Only a certainty shows as 100% or 0%. */
function percent(chance: number): string {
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

function verdict(solution: Solution, colours: Colours): string {
  const { words, weights, best, strategy, lives } = solution;
  if (best === null) return 'There is nothing left to guess.';
  const chance = chanceOfBest(solution);
  const highlighted = colours.bold(colours.green(isWord(best) ? quoted(best) : best));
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

function oddsTable(
  { letters, best }: Advice,
  count: number,
  width: number,
  colours: Colours,
): string[] {
  const barWidth = Math.max(0, Math.min(BAR_WIDTH, width - BESIDE_BAR));
  const rows = letters
    .filter(({ letter }, index) => index < count || letter === best)
    .map(({ letter, chance }) => {
      const bar = '#'.repeat(Math.round(barWidth * chance));
      return [letter, percent(chance), letter === best ? colours.green(bar) : bar];
    });
  if (count === 0 || rows.length === 0) return [];
  return alignColumns([['Letter', 'Chance', ''], ...rows], ['left', 'right', 'left']);
}

function wordLines(advice: Advice, count: number, width: number): string[] {
  const { length } = advice.words;
  if (count === 0 || length === 0) return [];
  const more =
    length > count ? `, and ${grouped(length - count)} more (--format json has all)` : '';
  const heading = `${counted(length, 'word fits', 'words fit')}:`;
  return [heading, ...wrap(likeliestWords(advice, count).join(', ') + more, width)];
}

/** Fewer letters and words are listed where that keeps the first line from scrolling away. */
export function adviceLines(
  solution: Solution,
  { columns, rows }: Size,
  colours: Colours,
): string[] {
  let lines: string[] = [];
  for (const [letters, words] of AMOUNTS) {
    const blocks = [
      oddsTable(solution, letters, columns, colours),
      wordLines(solution, words, columns),
    ];
    lines = [
      ...wrap(verdict(solution, colours), columns),
      ...blocks.flatMap((block) => (block.length > 0 ? ['', ...block] : [])),
    ];
    if (lines.length <= rows) break;
  }
  return lines;
}
