// How many games it would take to show a gap that the games so far cannot.
import { probit } from 'simple-statistics';
import { ALPHA, type Interval, Z95 } from './distributions.ts';

/** The normal quantile for finding a real gap four times in five. */
const Z_POWER = 0.8416212335729143;

export interface GamesNeeded {
  readonly games: number;
  /** The gap that so many games would show. */
  readonly gap: number;
}

export function standardErrorOf([low, high]: Interval): number {
  return (high - low) / (2 * Z95);
}

/** Whether an interval leaves room for no gap as large as `leastGap`, either way. */
export function rulesOut([low, high]: Interval, leastGap: number): boolean {
  return Math.max(-low, high) < leastGap;
}

/**
 * Scales the games played by how much their standard error must shrink. The gap is the one seen, or
 * `leastGap` if that is more: a gap of nothing would take for ever.
 */
export function gamesNeeded(
  seen: { readonly games: number; readonly gap: number; readonly standardError: number },
  leastGap: number,
  comparisons = 1,
): GamesNeeded {
  const gap = Math.max(Math.abs(seen.gap), leastGap);
  const level = comparisons === 1 ? Z95 : probit(1 - ALPHA / (2 * comparisons));
  const growth = Math.max(2, (((level + Z_POWER) * seen.standardError) / gap) ** 2);
  return { games: Number(Math.ceil(seen.games * growth).toPrecision(2)), gap };
}
