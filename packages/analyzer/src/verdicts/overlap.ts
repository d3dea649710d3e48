// What to say when the intervals in a table seem to tell another story than the verdict above them.
import type { Interval } from '../inference/distributions.ts';

/** To follow a verdict on `best`: the first of `names`, and those that it cannot be told from. */
export function overlapSentence(
  names: readonly string[],
  best: readonly string[],
  intervalOf: (name: string) => Interval | null,
): string {
  const [first, ...rivals] = best;
  const own = intervalOf(first);
  const isApart = (name: string): boolean => {
    const other = intervalOf(name);
    return own !== null && other !== null && (other[1] < own[0] || own[1] < other[0]);
  };
  if (rivals.length > 0) {
    return rivals.some(isApart) ? ' Even intervals that do not overlap can be luck.' : '';
  }
  return names.slice(1).every(isApart)
    ? ''
    : ' Its interval overlaps another, but the gap itself is clear.';
}
