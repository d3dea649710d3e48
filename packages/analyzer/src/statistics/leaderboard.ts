// The leaderboard: the strategies in order, and which of them the games can tell apart.
import { counted, listed } from '@hangman-lab/messages';
import type { Interval } from '../inference/distributions.ts';
import type { RecordedRules } from '../tally/section.ts';
import type { Tally } from '../tally/tally.ts';
import { poolingNotes, withCautions } from '../verdicts/notes.ts';
import { headToHead } from './head-to-head.ts';
import { type RankedField, rankedFieldsIn } from './ranked-field.ts';
import { type InputProblems, type TopLevel, topLevel } from './result.ts';
import { bestOf, tiesWithAbove } from './standings.ts';
import { type StrategyFigures, total } from './strategies.ts';
import { withIntervalsOfPair } from './summary.ts';
import { type Sweep, sweepsIn } from './sweeps.ts';

export interface LeaderboardRow
  extends Pick<StrategyFigures, 'meanMisses' | 'meanMissesInterval'>,
    Pick<StrategyFigures, 'meanGuesses' | 'meanGuessesInterval'> {
  /** From 1. */
  readonly place: number;
  readonly name: string;
  readonly games: number;
  readonly winRate: number;
  readonly interval: Interval;
  /** In duels, once a game against another strategy was decided. */
  readonly elo: number | null;
  /** How many games it forfeited. */
  readonly faults: number;
  /** Whether the games cannot tell it from the row before. */
  readonly tiedWithAbove: boolean;
}

interface Best {
  readonly verdict: string;
  /** The first, and then those that it cannot be told from. */
  readonly best: readonly string[];
}

export interface LeaderboardSection extends Best {
  readonly notes: readonly string[];
  readonly rules: RecordedRules;
  readonly games: number;
  /** Best first. */
  readonly rows: readonly LeaderboardRow[];
  readonly sweeps: readonly (Sweep & Best)[];
}

export interface Leaderboard extends TopLevel<LeaderboardSection>, InputProblems {
  readonly games: number;
  readonly sections: readonly LeaderboardSection[];
}

/** A longer list of names would push a class's leaderboard off the screen. */
const RIVALS_NAMED = 5;

function bestAmong(names: readonly string[], scope: string, field: RankedField): Best {
  const best = bestOf(names, field.testLead);
  const [first, ...rivals] = best;
  const verdict = (): string => {
    if (names.length === 1) return `${first} is the only strategy in these games.`;
    if (!field.isFair) return `${first} is ranked first of ${scope}.`;
    if (rivals.length === 0) return `${first} is the best of ${scope}, by more than luck.`;
    const isNamed = rivals.length <= RIVALS_NAMED || sweepsIn(best).length > 0;
    const others = isNamed ? listed(rivals) : counted(rivals.length, 'other');
    return `${first} is first of ${scope}, but the games cannot tell it from ${others}.`;
  };
  return { verdict: verdict(), best };
}

function rowsOf(field: RankedField): LeaderboardRow[] {
  const { ranking, strategies, pairs, rated } = field;
  const shown =
    pairs.length === 1 ? withIntervalsOfPair(strategies, headToHead(pairs)) : strategies;
  const ties = tiesWithAbove(ranking, field.testLead);
  return shown
    .toSorted((a, b) => ranking.indexOf(a.name) - ranking.indexOf(b.name))
    .map((each, index) => ({
      place: index + 1,
      name: each.name,
      games: each.games,
      winRate: each.winRate,
      interval: each.interval,
      elo: rated.ratings.find(({ name }) => name === each.name)?.elo ?? null,
      faults: each.faults,
      tiedWithAbove: ties[index],
      meanMisses: each.meanMisses,
      meanMissesInterval: each.meanMissesInterval,
      meanGuesses: each.meanGuesses,
      meanGuessesInterval: each.meanGuessesInterval,
    }));
}

function sectionOf(field: RankedField): LeaderboardSection {
  const { rules, matchups } = field.tally;
  const { ranking, cautions, rated } = field;
  const scope = counted(ranking.length, 'strategy', 'strategies');
  const { verdict, best } = bestAmong(ranking, scope, field);
  const groups = rated.ratingGroups.length;
  const apart = `The strategies fall into ${groups} groups that never met. They are listed group by group, and only places within a group mean anything.`;
  return {
    verdict: withCautions(verdict, field),
    notes: [
      ...cautions.map(({ note }) => note),
      ...poolingNotes(matchups),
      ...(groups > 1 ? [apart] : []),
    ],
    rules,
    games: total(matchups, ({ games }) => games),
    best,
    rows: rowsOf(field),
    sweeps: sweepsIn(ranking).map((sweep) => {
      const names = sweep.strategies.map(({ name }) => name);
      const settings = `${names.length} settings of ${sweep.name}`;
      return { ...sweep, ...bestAmong(names, settings, field) };
    }),
  };
}

export function leaderboardOf(
  input: InputProblems & { readonly tally: Tally },
  fields: readonly RankedField[] = rankedFieldsIn(input.tally),
): Leaderboard {
  const sections = fields.map(sectionOf);
  return {
    ...topLevel(sections),
    games: total(sections, ({ games }) => games),
    sections,
    skipped: input.skipped,
    warnings: input.warnings,
  };
}
