// An answer of `hardest` in words, for the terminal and the page. Rounding never adds to a claim.
import { counted, grouped } from '@hangman-lab/messages';
import { hardestOf, roundedDown, roundedUp } from '@hangman-lab/minimax/boards';
import type { HardestLength } from './hardest.ts';

const percent = (share: number): string => `${Number((100 * share).toFixed(2))}%`;

/** `25%`, or `55.03% to 55.04%`. */
export function rangeText({ low, high, exact }: HardestLength): string {
  const least = percent(roundedDown(low, 1e4));
  return exact ? least : `${least} to ${percent(roundedUp(high, 1e4))}`;
}

/** A word's or a letter's share: `12.5%`. */
export function shareText(share: number): string {
  return share < 1e-4 ? '<0.01%' : percent(share);
}

/** The one sentence that answers the question, for the best of these lengths. */
export function headlineOf(...lengths: readonly HardestLength[]): string {
  const { length, low, exact, mix } = hardestOf(lengths);
  if (lengths.every(({ high }) => high === 0)) {
    const which = lengths.length === 1 ? ` of ${counted(length, 'letter')}` : '';
    return `A perfect guesser finds every word${which}, so none is harder than another.`;
  }
  if (low === 0) return 'No mix has been proven to beat a perfect guesser yet.';
  const least = roundedDown(low, 1000);
  const isEven = mix.every(({ share }) => share === mix[0].share);
  const how = isEven ? 'at random' : 'at random by their shares';
  const often = `${exact && least === low ? '' : 'at least '}${percent(least)}`;
  return `Pick one of these ${grouped(mix.length)} words ${how}, and even a perfect guesser loses ${often} of games.`;
}
