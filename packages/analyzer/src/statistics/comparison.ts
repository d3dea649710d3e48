// Runs side by side: what differs between them, who is ahead, and whether that is luck.
import { listed } from '@hangman-lab/messages';
import { ALPHA, holm, type Interval } from '../inference/distributions.ts';
import type { Estimate } from '../inference/estimate.ts';
import { entryOf } from '../tally/counts.ts';
import type { TalliedRun } from '../tally/runs.ts';
import { cannotLose, type RecordedRules } from '../tally/section.ts';
import { contrast, gamesToSettle, isGain, type Metric } from './contrast.ts';
import { differenceSentence } from './difference-sentence.ts';
import { type Pairing, pairingsOf, type StrategyInRun } from './pairings.ts';
import { type Condition, unlikeIn } from './runs.ts';
import { opponentsIn } from './strategies.ts';
import { type InputProblems, type TallyFigures, tallyFigures } from './summary.ts';

export interface ComparedRun extends TallyFigures {
  readonly file: string;
}

export interface Side {
  readonly file: string;
  /** The run's place in the comparison, from 1. */
  readonly run: number;
  readonly strategy: string;
  readonly rules: RecordedRules;
  readonly opponents: readonly string[];
  /** The games that were compared, and the metric over them. */
  readonly games: number;
  readonly value: number;
}

export interface RunDifference {
  readonly from: Side;
  readonly to: Side;
  readonly metric: Metric;
  /** `to` minus `from`. */
  readonly difference: number;
  readonly interval: Interval | null;
  readonly p: number;
  readonly pAdjusted: number;
  readonly paired: boolean;
  /** `null` where the games cannot tell. */
  readonly ahead: 'from' | 'to' | null;
  /** Where they cannot: about how many games on each side would. */
  readonly gamesNeeded: number | null;
  readonly sentence: string;
}

export interface Comparison extends InputProblems {
  readonly runs: readonly ComparedRun[];
  readonly differsIn: readonly (Condition | 'strategies' | 'seed')[];
  readonly differences: readonly RunDifference[];
  /** Where runs are not like for like. These are among the warnings too. */
  readonly cautions: readonly string[];
}

function metricsOf({ from, to }: Pairing): Metric[] {
  const unbeatable = [from, to].filter(({ rules }) => cannotLose(rules)).length;
  if (from.rules.mode === 'duel' || to.rules.mode === 'duel') return unbeatable ? [] : ['winRate'];
  return unbeatable === 2 ? ['meanMisses'] : ['winRate', 'meanMisses'];
}

function sideOf(side: StrategyInRun, { games, value }: Estimate, file: string): Side {
  const { run, strategy, rules, places } = side;
  return { file, run: run + 1, strategy, rules, opponents: opponentsIn(places), games, value };
}

function differencesOf(
  tallied: readonly TalliedRun[],
  runs: readonly ComparedRun[],
): RunDifference[] {
  const results = pairingsOf(tallied.map(({ tally }) => tally)).flatMap((pairing) =>
    metricsOf(pairing).map((metric) => ({
      pairing,
      result: contrast(metric, pairing.from.places, pairing.to.places),
    })),
  );
  const adjusted = holm(results.map(({ result }) => result.p));
  return results.map(({ pairing, result }, index) => {
    const { metric, difference, interval, p, paired, isIdentical } = result;
    const [from, to] = (['from', 'to'] as const).map((end) =>
      sideOf(pairing[end], result[end], runs[pairing[end].run].file),
    );
    const pAdjusted = adjusted[index];
    const leader = isGain(result) ? 'to' : 'from';
    const ahead = pAdjusted < ALPHA ? leader : null;
    const needed = ahead || isIdentical ? null : gamesToSettle(result, results.length);
    const unlike = unlikeBetween(runs, from.run, to.run);
    const sentence = differenceSentence(result, { from, to, pAdjusted, ahead, needed, unlike });
    const gamesNeeded = needed?.games ?? null;
    return {
      from,
      to,
      metric,
      difference,
      interval,
      p,
      pAdjusted,
      paired,
      ahead,
      gamesNeeded,
      sentence,
    };
  });
}

/** The runs are numbered from 1. */
function unlikeBetween(runs: readonly ComparedRun[], a: number, b: number): Condition[] {
  return unlikeIn([...runs[a - 1].runs, ...runs[b - 1].runs]);
}

function cautionsFor(
  runs: readonly ComparedRun[],
  differences: readonly RunDifference[],
): string[] {
  // Each run is held against the first, and against any other that a difference is taken from.
  const pairs = [
    ...runs.slice(1).map((_, index) => [1, index + 2]),
    ...differences.map(({ from, to }) => [from.run, to.run]),
  ];
  const byCause = new Map<string, Set<string>>();
  for (const [a, b] of pairs) {
    const cause = listed(unlikeBetween(runs, a, b));
    if (cause) entryOf(byCause, cause, () => new Set<string>()).add(`${a} and ${b}`);
  }
  return [...byCause].map(([cause, [first, ...others]]) => {
    const more = others.map((pair) => `, nor are ${pair}`).join('');
    return `Runs ${first} are not like for like${more}: they differ in ${cause}. A gap between them may come from that, and not from the strategies.`;
  });
}

export function compareRuns(
  input: InputProblems & { readonly runs: readonly TalliedRun[] },
): Comparison {
  const tallied = input.runs;
  const runs = tallied.map(({ file, tally }) => ({ file, ...tallyFigures(tally) }));
  const facts = runs.flatMap((run) => run.runs);
  const varies = (key: 'guessers' | 'seed'): boolean =>
    new Set(facts.map((run) => JSON.stringify(run[key]))).size > 1;
  const differences = differencesOf(tallied, runs);
  const cautions = cautionsFor(runs, differences);
  return {
    runs,
    differsIn: [
      ...(varies('guessers') ? (['strategies'] as const) : []),
      ...unlikeIn(facts),
      ...(varies('seed') ? (['seed'] as const) : []),
    ],
    differences,
    cautions,
    skipped: input.skipped,
    warnings: [...input.warnings, ...cautions],
  };
}
