// Which places of a ranking the games can tell apart.
import { ALPHA, holm } from '../inference/distributions.ts';

/** The p-value for the lead of one over another that is ranked below it, or 1 if it has none. */
export type LeadTest = (higher: string, lower: string) => number;

/**
 * The first of the names, down to the last that it cannot be told from. It stands alone if it leads
 * every other. If not, dropping one is corrected for all the pairs that are still in the running:
 * among many equals, the luckiest is well ahead of the unluckiest.
 */
export function bestOf(names: readonly string[], test: LeadTest): string[] {
  const leads = names.slice(1).map((name) => test(names[0], name));
  if (leads.every((p) => p < ALPHA)) return [names[0]];
  let count = names.length;
  while (leads[count - 2] * ((count * (count - 1)) / 2) < ALPHA) count--;
  return names.slice(0, count);
}

/** For each name, whether the games cannot tell it from the one before. */
export function tiesWithAbove(names: readonly string[], test: LeadTest): boolean[] {
  const best = bestOf(names, test).length;
  // The gaps that `bestOf` has not judged are corrected for their number.
  const judged = Math.max(2, best);
  const gaps = holm(
    names.slice(judged).map((name, index) => test(names[judged + index - 1], name)),
  );
  return names.map((_, index) =>
    index < judged ? index > 0 && index < best : gaps[index - judged] >= ALPHA,
  );
}
