// Keeps the interval that is shown beside a verdict from contradicting it.
import { probit } from 'simple-statistics';
import { ALPHA, type Interval } from './distributions.ts';

/**
 * An interval and a test are different approximations, and a test may also be corrected for its
 * number, so near the line they can fall on different sides. The end nearest to `even` is then
 * moved to where the test puts it: the interval that a normal estimate with this `p` would have.
 */
export function agreeingInterval(
  { value, interval, p }: { value: number; interval: Interval; p: number },
  even: number,
): Interval {
  const [low, high] = interval;
  if ((low > even || high < even) === p < ALPHA) return interval;
  const gap = value - even;
  const reach = Math.abs(gap) * (probit(1 - ALPHA / 2) / Math.max(1e-9, probit(1 - p / 2)));
  // As p nears 1 the reach has no bound, so the end stops opposite the other one.
  return gap > 0
    ? [Math.max(value - reach, 2 * even - high), high]
    : [low, Math.min(value + reach, 2 * even - low)];
}
