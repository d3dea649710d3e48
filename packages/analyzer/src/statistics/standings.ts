// Which places of a ranking the games can tell apart.
import { ALPHA } from '../inference/distributions.ts';

/** The p-value for the lead of one over another that is ranked below it, or 1 if it has none. */
export type LeadTest = (higher: string, lower: string) => number;

/**
 * The first of the names, and those that it cannot be told from. It stands alone if it leads every
 * other. If not, dropping one is corrected for all the pairs that are still in the running: among
 * many equals, the luckiest is well ahead of the unluckiest.
 */
export function bestOf([first, ...others]: readonly string[], test: LeadTest): string[] {
  let rivals = others.map((name) => ({ name, p: test(first, name) }));
  if (rivals.every(({ p }) => p < ALPHA)) return [first];
  for (let count = Number.POSITIVE_INFINITY; rivals.length < count; ) {
    count = rivals.length;
    const pairs = (count * (count + 1)) / 2;
    rivals = rivals.filter(({ p }) => p * pairs >= ALPHA);
  }
  return [first, ...rivals.map(({ name }) => name)];
}

/** For each name, whether the games cannot tell it from the one before. */
export function tiesWithAbove(names: readonly string[], test: LeadTest): boolean[] {
  const best = bestOf(names, test);
  return names.map((name, index) => {
    if (index === 0) return false;
    const above = names[index - 1];
    return (best.includes(name) && best.includes(above)) || test(above, name) >= ALPHA;
  });
}
