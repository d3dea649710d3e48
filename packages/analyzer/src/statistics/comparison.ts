// Runs side by side: what differs between them, who is ahead, and whether that is luck.
import { counted, listed } from '@hangman-lab/messages';
import { pClause } from '../figures.ts';
import { ALPHA, holm, type Interval } from '../inference/distributions.ts';
import type { Estimate } from '../inference/estimate.ts';
import type { TalliedRun } from '../tally/runs.ts';
import type { Rules } from '../tally/section.ts';
import { type Contrast, contrast, gamesToSettle, type Metric } from './contrast.ts';
import { gamesNeededSentence, gapPhrase } from './gaps.ts';
import { type Entrant, type Pairing, pairingsOf } from './pairings.ts';
import { type Condition, unlikeIn } from './runs.ts';
import { opponentsIn } from './strategies.ts';
import { type Summary, summarise } from './summary.ts';

export interface ComparedRun extends Summary {
  readonly file: string;
}

export interface Side {
  readonly file: string;
  /** The run's place in the comparison, from 1. */
  readonly run: number;
  readonly strategy: string;
  readonly rules: Rules;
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

export interface Comparison {
  readonly runs: readonly ComparedRun[];
  readonly differsIn: readonly (Condition | 'strategies' | 'seed')[];
  readonly differences: readonly RunDifference[];
  /** Where runs are not like for like. */
  readonly cautions: readonly string[];
}

function metricsOf({ from, to }: Pairing): Metric[] {
  if (from.rules.mode !== 'solo' || to.rules.mode !== 'solo') return ['winRate'];
  // Alone and with no limit on lives, everyone wins every game.
  const cannotLose = from.rules.lives === null && to.rules.lives === null;
  return cannotLose ? ['meanMisses'] : ['winRate', 'meanMisses'];
}

function sideOf(entrant: Entrant, { games, value }: Estimate, file: string): Side {
  const { run, strategy, rules, places } = entrant;
  return { file, run: run + 1, strategy, rules, opponents: opponentsIn(places), games, value };
}

function opposition({ opponents }: Side): string {
  if (opponents.length === 0) return 'alone';
  return `against ${opponents.length > 3 ? `${opponents.length} opponents` : listed(opponents)}`;
}

/** Names both sides, and says what they have in common. */
function named(from: Side, to: Side): { from: string; to: string; setting: string } {
  const isSameOpposition = String(from.opponents) === String(to.opponents);
  const name = (side: Side): string =>
    `${side.strategy} (run ${side.run}${isSameOpposition ? '' : `, ${opposition(side)}`})`;
  return { from: name(from), to: name(to), setting: isSameOpposition ? ` ${opposition(to)}` : '' };
}

function differenceFrom(
  sides: { readonly from: Side; readonly to: Side },
  result: Contrast,
  pAdjusted: number,
  comparisons: number,
): RunDifference {
  const { metric, difference, interval, p, paired, isIdentical } = result;
  const names = named(sides.from, sides.to);
  const [leader, trailer] =
    difference > 0 === (metric === 'winRate')
      ? (['to', 'from'] as const)
      : (['from', 'to'] as const);
  const isClear = pAdjusted < ALPHA;
  const needed = isClear || isIdentical ? null : gamesToSettle(result, comparisons);
  const evidence = `${gapPhrase(metric, difference, interval)} (${pClause(pAdjusted)})`;
  const subject = metric === 'winRate' ? 'wins' : 'misses';
  const undecided = `The games cannot tell ${names.to} from ${names.from} in ${subject}${names.setting}`;
  let sentence = `${undecided}: the gap is ${evidence}. ${gamesNeededSentence(metric, needed, ' each')}`;
  if (isIdentical) {
    sentence = `${undecided}: they did the same in each of ${counted(result.to.deals, 'shared deal')}.`;
  } else if (isClear) {
    const verb = metric === 'winRate' ? 'wins more' : 'misses less';
    sentence = `${names[leader]} is ahead of ${names[trailer]}: it ${verb}${names.setting} by ${evidence}.`;
  }
  return {
    ...sides,
    metric,
    difference,
    interval,
    p,
    pAdjusted,
    paired,
    ahead: isClear ? leader : null,
    gamesNeeded: needed?.games ?? null,
    sentence,
  };
}

function differencesOf(runs: readonly TalliedRun[]): RunDifference[] {
  const results = pairingsOf(runs.map(({ tally }) => tally)).flatMap((pairing) =>
    metricsOf(pairing).map((metric) => {
      const result = contrast(metric, pairing.from.places, pairing.to.places);
      const side = (end: 'from' | 'to'): Side =>
        sideOf(pairing[end], result[end], runs[pairing[end].run].file);
      return { result, sides: { from: side('from'), to: side('to') } };
    }),
  );
  const adjusted = holm(results.map(({ result }) => result.p));
  return results.map(({ sides, result }, index) =>
    differenceFrom(sides, result, adjusted[index], results.length),
  );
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
  const cautions = pairs.flatMap(([a, b]) => {
    const unlike = unlikeIn([...runs[a - 1].runs, ...runs[b - 1].runs]);
    if (unlike.length === 0) return [];
    return `Runs ${a} and ${b} are not like for like: they differ in ${listed(unlike)}. A gap between them may come from that, and not from the strategies.`;
  });
  return [...new Set(cautions)];
}

export function compareRuns(tallied: readonly TalliedRun[]): Comparison {
  const runs = tallied.map(({ file, tally }) => ({ file, ...summarise(tally) }));
  const facts = runs.flatMap((run) => run.runs);
  const varies = (key: 'guessers' | 'seed'): boolean =>
    new Set(facts.map((run) => JSON.stringify(run[key]))).size > 1;
  const differences = differencesOf(tallied);
  return {
    runs,
    differsIn: [
      ...(varies('guessers') ? (['strategies'] as const) : []),
      ...unlikeIn(facts),
      ...(varies('seed') ? (['seed'] as const) : []),
    ],
    differences,
    cautions: cautionsFor(runs, differences),
  };
}
