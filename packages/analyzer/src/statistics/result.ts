// What the results of all the commands have in common.
import type { Interval } from '../inference/distributions.ts';

/** What was amiss in the input. */
export interface InputProblems {
  /** How many invalid rows were left out. */
  readonly skipped: number;
  readonly warnings: readonly string[];
}

/** The figures of a lone section stand at the top of a result too. With several they are `null`. */
export type TopLevel<Section> = { readonly [Key in keyof Section]: Section[Key] | null };

export function topLevel<Section extends object>(sections: readonly Section[]): TopLevel<Section> {
  if (sections.length === 1) return sections[0];
  const keys = sections.flatMap(Object.keys);
  return Object.fromEntries(keys.map((key) => [key, null])) as TopLevel<Section>;
}

/** How a reading under `--until-sure` ended. */
export interface Sequential {
  /** `undecided` if the games ran out, or if the test was not fair. */
  readonly outcome: 'ahead' | 'level' | 'undecided';
  /** The one with more wins. */
  readonly strategy: string;
  readonly opponent: string;
  /** The strategy's win rate less the opponent's. */
  readonly difference: number;
  readonly interval: Interval;
  readonly margin: number;
  readonly deals: number;
}
