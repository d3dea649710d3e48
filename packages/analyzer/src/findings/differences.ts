// The differences between runs: who is ahead, whether that is luck, and whether it is a fair test.
import { ALPHA, holm, type Interval } from '../inference/distributions.ts';
import type { SampleMean } from '../inference/estimate.ts';
import { type ChangedWords, changedWords } from '../statistics/changed-words.ts';
import {
  type Contrast,
  contrast,
  gamesToSettle,
  isGain,
  type Metric,
  shownIntervalOf,
} from '../statistics/contrast.ts';
import { type Condition, unlikeBetween } from '../statistics/fairness.ts';
import {
  mirrorsAmong,
  type Pairing,
  pairingsOf,
  type StrategyInRun,
} from '../statistics/pairings.ts';
import { repetitionCautions } from '../statistics/repetition.ts';
import { gamesPlayedOut } from '../statistics/strategies.ts';
import type { TalliedRun } from '../tally/runs.ts';
import { cannotLose, type RecordedRules } from '../tally/section.ts';
import { differenceSentence } from '../verdicts/differences.ts';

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
  /** What people are shown: `interval`, unless that would contradict `pAdjusted`. */
  readonly shownInterval: Interval | null;
  readonly p: number;
  readonly pAdjusted: number;
  readonly paired: boolean;
  /** `null` where the games cannot tell. */
  readonly ahead: 'from' | 'to' | null;
  /** Where they cannot: about how many games on each side would. */
  readonly gamesNeeded: number | null;
  readonly sentence: string;
  /** `false` for a duel's difference as the opponent sees it, which the text leaves out. */
  readonly stated: boolean;
  /** What differs between the sides, besides the strategy. */
  readonly unlike: readonly Condition[];
  /** Where paired: the words on which `to` did better, and worse. */
  readonly gained: ChangedWords | null;
  readonly lost: ChangedWords | null;
}

function hasForfeits({ places }: StrategyInRun): boolean {
  return places.some(({ matchup }) => matchup.forfeits > 0);
}

function alwaysWins(side: StrategyInRun): boolean {
  return cannotLose(side.rules) && !hasForfeits(side);
}

function metricsOf({ from, to }: Pairing): Metric[] {
  const sides = [from, to];
  if (sides.some(({ rules }) => rules.mode === 'duel')) {
    return sides.some(({ rules }) => cannotLose(rules)) ? [] : ['winRate'];
  }
  const metrics: Metric[] = sides.every(alwaysWins) ? [] : ['winRate'];
  if (sides.some(({ places }) => gamesPlayedOut(places) === 0)) return metrics;
  metrics.push('meanMisses');
  if (sides.some(({ rules }) => rules.wholeWord)) metrics.push('meanGuesses');
  return metrics;
}

interface Finding {
  readonly pairing: Pairing;
  readonly result: Contrast;
}

function differenceOf(
  { pairing, result }: Finding,
  test: { readonly pAdjusted: number; readonly stated: boolean; readonly comparisons: number },
  runs: readonly TalliedRun[],
): RunDifference {
  const { from, to } = pairing;
  const { metric, difference, interval, p, paired } = result;
  const { pAdjusted, stated, comparisons } = test;
  const sideOf = (side: StrategyInRun, { games, value }: SampleMean): Side => {
    const { run, strategy, rules, opponents } = side;
    return { file: runs[run - 1].file, run, strategy, rules, opponents, games, value };
  };
  const leader = isGain(result) ? 'to' : 'from';
  const ahead = pAdjusted < ALPHA ? leader : null;
  const shownInterval = shownIntervalOf(result, pAdjusted);
  const unlike = unlikeBetween(from, to);
  const cautions = repetitionCautions(
    (['from', 'to'] as const).map((end) => ({
      name: `run ${pairing[end].run}`,
      places: pairing[end].places,
      deals: result[end].deals,
    })),
    [from, to].flatMap(({ run, rules }) =>
      runs[run - 1].tally.sections.filter((section) => section.rules === rules),
    ),
  );
  const leavesOutForfeits = metric !== 'winRate' && (hasForfeits(from) || hasForfeits(to));
  // More games do not make runs alike, or a few words many, or a broken bot whole.
  const wouldHelp =
    ahead === null && cautions.length === 0 && unlike.length === 0 && !leavesOutForfeits;
  const needed = wouldHelp ? gamesToSettle(result, comparisons) : null;
  return {
    from: sideOf(from, result.from),
    to: sideOf(to, result.to),
    metric,
    difference,
    interval,
    shownInterval,
    p,
    pAdjusted,
    paired,
    ahead,
    gamesNeeded: needed?.games ?? null,
    sentence: differenceSentence(pairing, result, {
      shownInterval,
      ahead,
      needed,
      unlike,
      cautions,
    }),
    stated,
    unlike,
    ...(paired ? changedWords(metric, from.places, to.places) : { gained: null, lost: null }),
  };
}

export function differencesOf(runs: readonly TalliedRun[]): RunDifference[] {
  const pairings = pairingsOf(runs.map(({ tally }) => tally));
  const mirrors = mirrorsAmong(pairings);
  const findings = pairings.flatMap((pairing) =>
    metricsOf(pairing).map((metric) => ({
      pairing,
      result: contrast(metric, pairing.from.places, pairing.to.places),
    })),
  );
  const stated = findings.filter(({ pairing }) => !mirrors.has(pairing));
  const pValues = stated.map(({ result }) => result.p);
  const adjusted = holm(pValues);
  return findings.map((finding) => {
    const twin = mirrors.get(finding.pairing);
    // One that is not stated is corrected as if it stood in the place of the one that is.
    const index = twin
      ? stated.findIndex(({ pairing }) => pairing === twin)
      : stated.indexOf(finding);
    const pAdjusted = (twin ? holm(pValues.with(index, finding.result.p)) : adjusted)[index];
    return differenceOf(finding, { pAdjusted, stated: !twin, comparisons: stated.length }, runs);
  });
}
