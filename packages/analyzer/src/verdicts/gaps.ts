// A gap between two strategies, in words.
import { counted } from '@hangman-lab/messages';
import { decimal, digitsFor, luckSentence, range, signed } from '../figures.ts';
import type { Interval } from '../inference/distributions.ts';
import type { GamesNeeded } from '../inference/power.ts';
import { type Contrast, isLevel, type Metric } from '../statistics/contrast.ts';

const UNITS: Readonly<Record<Metric, { name: string; scale: number; digits: number }>> = {
  winRate: { name: 'points', scale: 100, digits: 1 },
  meanMisses: { name: 'misses a game', scale: 1, digits: 2 },
  meanGuesses: { name: 'guesses a game', scale: 1, digits: 2 },
};

/** What each metric counts. */
export const MEASURES: Readonly<Record<Metric, string>> = {
  winRate: 'wins',
  meanMisses: 'misses',
  meanGuesses: 'guesses',
};

/** A gap, with the interval that is to be shown for it. */
export type Gap = Pick<Contrast, 'metric' | 'difference' | 'interval'>;

function writer(
  { metric, interval }: Gap,
  write: (value: number, digits: number) => string,
): (value: number) => string {
  const { scale, digits } = UNITS[metric];
  return (value) => write(scale * value, digitsFor(interval, scale, digits, 0));
}

/** `+24.8` and `+23.1 to +26.4`, in percentage points, misses or guesses. */
export function gapFigures(gap: Gap): [string, string] {
  const write = writer(gap, signed);
  return [write(gap.difference), range(gap.interval, write)];
}

/** The size of a gap, whichever way it goes: `24.8 percentage points`. */
export function gapSize(gap: Gap): string {
  const size = writer(gap, decimal)(Math.abs(gap.difference));
  return `${size} ${gap.metric === 'winRate' ? 'percentage ' : ''}${UNITS[gap.metric].name}`;
}

/** `23.1 to 26.4`, turned so that the gap that was seen is above zero. */
export function gapRange(gap: Gap): string {
  const { difference, interval } = gap;
  const ends: Interval | null =
    interval && difference < 0 ? [-interval[1], -interval[0]] : interval;
  return range(ends, writer(gap, decimal));
}

/** The size of a gap, and then a sentence on its interval. */
export function gapSentences(gap: Gap): string {
  const luck = gap.interval ? ` ${luckSentence('the true gap', gapRange(gap))}` : '';
  return `${gapSize(gap)}.${luck}`;
}

/** `any gap is under 0.1 points`, rounded up. */
export function boundClause(metric: Metric, [low, high]: Interval): string {
  const { name, scale, digits } = UNITS[metric];
  const steps = Math.floor(Math.max(-low, high) * scale * 10 ** digits) + 1;
  return `any gap is under ${decimal(steps / 10 ** digits, digits)} ${name}`;
}

/** With so many deals alike, fewer than one in a hundred can be expected to differ. */
const DEALS_TO_BE_ALIKE = 300;

/** Of two sides with neither ahead: whether they are known to be level, and the evidence. */
export function closeCall(
  result: Contrast,
  interval: Interval | null,
  needed: GamesNeeded | null,
  leader: string,
): { readonly isLevel: boolean; readonly evidence: string } {
  const { metric, isIdentical, to } = result;
  if (isIdentical) {
    const evidence = `they did the same on each of the ${counted(to.deals, 'word')} dealt to both.`;
    return { isLevel: to.deals >= DEALS_TO_BE_ALIKE, evidence };
  }
  if (isLevel(metric, interval)) {
    return { isLevel: true, evidence: `${boundClause(metric, interval)}.` };
  }
  const advice = needed
    ? ` About ${counted(needed.games, 'game')} each would settle it, if the true gap is ${gapSize({ metric, difference: needed.gap, interval: null })}.`
    : '';
  return {
    isLevel: false,
    evidence: `${result.difference === 0 ? 'the gap is' : `${leader} did better by`} ${gapSentences({ ...result, interval })}${advice}`,
  };
}
