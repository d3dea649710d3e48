// A gap between two strategies, in words.
import { counted } from '@hangman-lab/messages';
import { decimal, digitsFor, range, signed } from '../figures.ts';
import type { Interval } from '../inference/distributions.ts';
import type { GamesNeeded } from '../inference/power.ts';
import type { Metric } from './contrast.ts';

const UNITS: Readonly<Record<Metric, { name: string; scale: number; digits: number }>> = {
  winRate: { name: 'points', scale: 100, digits: 1 },
  meanMisses: { name: 'misses a game', scale: 1, digits: 2 },
};

/** `+24.8` and `+23.1 to +26.4`, in percentage points or in misses. */
export function gapFigures(
  metric: Metric,
  gap: number,
  interval: Interval | null,
): [string, string] {
  const { scale, digits } = UNITS[metric];
  const write = (value: number): string =>
    signed(scale * value, digitsFor(interval, scale, digits));
  return [write(gap), range(interval, write)];
}

/** The size of a gap, whichever way it goes: `24.8 points, 95% interval 23.1 to 26.4`. */
export function gapPhrase(metric: Metric, gap: number, interval: Interval | null): string {
  const { name, scale, digits } = UNITS[metric];
  const write = (value: number): string =>
    decimal(scale * value, digitsFor(interval, scale, digits));
  const size = `${write(Math.abs(gap))} ${name}`;
  if (interval === null) return size;
  const ends: Interval = gap < 0 ? [-interval[1], -interval[0]] : interval;
  return `${size}, 95% interval ${range(ends, write)}`;
}

export function gamesNeededSentence(metric: Metric, needed: GamesNeeded | null): string {
  if (needed === null) return 'Play more games.';
  return `About ${counted(needed.games, 'game')} each would show a gap of ${gapPhrase(metric, needed.gap, null)}.`;
}
