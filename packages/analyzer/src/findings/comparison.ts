// Runs side by side: the figures of each, what differs between them, and who is ahead.
import { listed } from '@hangman-lab/messages';
import {
  type Condition,
  hasFalseTwins,
  inOrder,
  unlikeSettings,
  varyingSettings,
  versionRemark,
} from '../statistics/fairness.ts';
import type { InputProblems } from '../statistics/result.ts';
import { entryOf } from '../tally/counts.ts';
import { placesOf } from '../tally/deals.ts';
import type { Matchup } from '../tally/matchup.ts';
import type { TalliedRun } from '../tally/runs.ts';
import { differencesOf, type RunDifference } from './differences.ts';
import { type TallyFigures, tallyFigures } from './summary.ts';

export interface ComparedRun extends TallyFigures {
  readonly file: string;
}

export interface Comparison extends InputProblems {
  readonly runs: readonly ComparedRun[];
  readonly differsIn: readonly (Condition | 'strategies' | 'seed')[];
  readonly likeForLike: boolean;
  readonly differences: readonly RunDifference[];
  /** Where runs are not like for like, or not paired. These are among the warnings too. */
  readonly cautions: readonly string[];
}

/** Two runs that are held against each other. */
interface RunPair {
  /** `1 and 3` */
  readonly name: string;
  readonly unlike: readonly Condition[];
  readonly areFalseTwins: boolean;
}

function matchupsOf({ tally }: TalliedRun): Matchup[] {
  return tally.sections.flatMap(({ matchups }) => matchups);
}

function rulesDiffer(runs: readonly TalliedRun[]): Condition[] {
  const rules = runs.flatMap(({ tally }) => tally.sections.map((each) => each.rules));
  return new Set(rules.map((each) => JSON.stringify(each))).size > 1 ? ['rules'] : [];
}

/** Each run is held against the first, and against any other that a difference is taken from. */
function runPairs(runs: readonly TalliedRun[], stated: readonly RunDifference[]): RunPair[] {
  const numbers = [
    ...runs.slice(1).map((_, index) => [1, index + 2]),
    ...stated.map(({ from, to }) => [from.run, to.run]),
  ];
  return [...new Map(numbers.map((pair) => [pair.join(' and '), pair]))].map(([name, [a, b]]) => {
    const both = [runs[a - 1], runs[b - 1]];
    const matchups = both.map(matchupsOf);
    const between = stated.filter(({ from, to }) => from.run === a && to.run === b);
    const unlike = inOrder([
      ...unlikeSettings(matchups.map(placesOf)),
      ...rulesDiffer(both),
      ...between.flatMap((difference) => difference.unlike),
    ]);
    return { name, unlike, areFalseTwins: hasFalseTwins(matchups.flat()) };
  });
}

function cautionsFor(pairs: readonly RunPair[], matchups: readonly Matchup[]): string[] {
  const byCause = new Map<string, string[]>();
  for (const { name, unlike } of pairs) {
    if (unlike.length === 0) continue;
    const cause = `they differ in ${listed(unlike)}. A gap between them may come from that, and not from the strategies.${versionRemark(unlike, matchups)}`;
    entryOf(byCause, cause, (): string[] => []).push(name);
  }
  const nor = (others: readonly string[]): string =>
    others.map((pair) => `, nor are ${pair}`).join('');
  const cautions = [...byCause].map(
    ([cause, [first, ...others]]) => `Runs ${first} are not like for like${nor(others)}: ${cause}`,
  );
  const [first, ...others] = pairs.flatMap(({ name, areFalseTwins }) =>
    areFalseTwins ? name : [],
  );
  if (first === undefined) return cautions;
  return [
    ...cautions,
    `Runs ${first} are not paired${nor(others)}: they have the same seed, but were dealt different words. That happens with --word, and when a spreadsheet has rounded the seeds.`,
  ];
}

export function compareRuns(
  input: InputProblems & { readonly runs: readonly TalliedRun[] },
): Comparison {
  const runs = input.runs.map(({ file, tally }) => ({ file, ...tallyFigures(tally) }));
  const facts = runs.flatMap((run) => run.runs);
  const varies = <Name>(key: 'guessers' | 'seed', name: Name): Name[] =>
    new Set(facts.map((run) => JSON.stringify(run[key]))).size > 1 ? [name] : [];
  const differences = differencesOf(input.runs);
  const pairs = runPairs(
    input.runs,
    differences.filter(({ stated }) => stated),
  );
  const matchups = input.runs.flatMap(matchupsOf);
  const conditions = inOrder([
    ...varyingSettings(matchups),
    ...rulesDiffer(input.runs),
    ...pairs.flatMap(({ unlike }) => unlike),
    ...(pairs.some(({ areFalseTwins }) => areFalseTwins) ? (['words'] as const) : []),
  ]);
  const cautions = cautionsFor(pairs, matchups);
  return {
    runs,
    differsIn: [
      ...varies('guessers', 'strategies' as const),
      ...conditions,
      ...varies('seed', 'seed' as const),
    ],
    likeForLike: pairs.every(({ unlike }) => unlike.length === 0),
    differences,
    cautions,
    skipped: input.skipped,
    warnings: [...input.warnings, ...cautions],
  };
}
