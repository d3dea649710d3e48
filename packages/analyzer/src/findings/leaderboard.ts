// The leaderboard: the strategies in order, and which of them the games can tell apart.
import { counted, listed } from '@hangman-lab/messages';
import type { BotLog } from '@hangman-lab/results/bot-log';
import { decimal } from '../figures.ts';
import type { Interval } from '../inference/distributions.ts';
import { headToHead } from '../statistics/head-to-head.ts';
import { type RankedField, rankedFieldsIn } from '../statistics/ranked-field.ts';
import { type InputProblems, type TopLevel, topLevel } from '../statistics/result.ts';
import { bestOf, tiesWithAbove } from '../statistics/standings.ts';
import { type StrategyFigures, tieBreaker, total } from '../statistics/strategies.ts';
import { type Sweep, sweepsIn } from '../statistics/sweeps.ts';
import type { RecordedRules } from '../tally/section.ts';
import type { Tally } from '../tally/tally.ts';
import { groupsVerdict } from '../verdicts/duels.ts';
import { fewWordsSentence, poolingNotes, withCautions } from '../verdicts/notes.ts';
import { overlapSentence } from '../verdicts/overlap.ts';
import { type BotNews, botNewsOf } from './bot-news.ts';
import { withIntervalsOfPair } from './summary.ts';

export interface LeaderboardRow
  extends Pick<StrategyFigures, 'meanMisses' | 'meanMissesInterval'>,
    Pick<StrategyFigures, 'meanGuesses' | 'meanGuessesInterval'> {
  /** From 1. */
  readonly place: number;
  readonly name: string;
  readonly games: number;
  readonly winRate: number;
  readonly interval: Interval;
  readonly shownInterval: Interval;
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

export interface Leaderboard extends TopLevel<LeaderboardSection>, BotNews, InputProblems {
  readonly games: number;
  readonly sections: readonly LeaderboardSection[];
}

/** A longer list of names would push a class's leaderboard off the screen. */
const RIVALS_NAMED = 5;

/** Where every game was won, the interval that is shown is that of the misses or guesses. */
export function isRankedByCost({
  rules,
  rows,
}: Pick<LeaderboardSection, 'rules' | 'rows'>): boolean {
  return rules.mode === 'solo' && rows.every(({ winRate }) => winRate === 1);
}

function bestAmong(
  names: readonly string[],
  scope: string,
  field: RankedField,
  rows: readonly LeaderboardRow[],
): Best {
  const { rules } = field;
  const best = bestOf(names, field.testLead);
  const [first, ...rivals] = best;
  const cost = tieBreaker(rules);
  const shown = isRankedByCost({ rules, rows }) ? (`${cost}Interval` as const) : 'shownInterval';
  const rowOf = (name: string): LeaderboardRow => rows.filter((row) => row.name === name)[0];
  const scoreOf = (name: string): string => {
    const row = rowOf(name);
    return row.elo === null ? `${row.winRate} ${row[cost]}` : decimal(row.elo, 4);
  };
  const verdict = (): string => {
    if (names.length === 1) return `${first} is the only strategy in these games.`;
    if (!field.isFair) return `${first} is ranked first of ${scope}.`;
    const overlap = overlapSentence(names, best, (name) => rowOf(name)[shown]);
    if (rivals.length === 0)
      return `${first} is the best of ${scope}, by more than luck.${overlap}`;
    const isNamed = rivals.length <= RIVALS_NAMED || sweepsIn(best).length > 0;
    const others = isNamed ? listed(rivals) : counted(rivals.length, 'other');
    const place =
      scoreOf(first) === scoreOf(names[1])
        ? `ties for first of ${scope}:`
        : `is first of ${scope}, but`;
    return `${first} ${place} the games cannot tell it from ${others}.${fewWordsSentence(field) || overlap}`;
  };
  return { verdict: verdict(), best };
}

/** The parts of the ranking within which places mean something. */
function groupsOf({ ranking, ratedGroups }: RankedField): (readonly string[])[] {
  return ratedGroups.length > 1 ? ratedGroups : [ranking];
}

function rowsOf(field: RankedField): LeaderboardRow[] {
  const { ranking, strategies, pairs, rated } = field;
  const shown =
    pairs.length === 1 ? withIntervalsOfPair(strategies, headToHead(pairs)) : strategies;
  const ties = groupsOf(field).flatMap((names) => tiesWithAbove(names, field.testLead));
  return shown
    .toSorted((a, b) => ranking.indexOf(a.name) - ranking.indexOf(b.name))
    .map((each, index) => ({
      place: index + 1,
      name: each.name,
      games: each.games,
      winRate: each.winRate,
      interval: each.interval,
      shownInterval: each.shownInterval,
      elo: rated.ratings.find(({ name }) => name === each.name)?.elo ?? null,
      faults: each.faults,
      tiedWithAbove: ties[index] ?? false,
      meanMisses: each.meanMisses,
      meanMissesInterval: each.meanMissesInterval,
      meanGuesses: each.meanGuesses,
      meanGuessesInterval: each.meanGuessesInterval,
    }));
}

function sectionOf(field: RankedField): LeaderboardSection {
  const { rules, matchups } = field.tally;
  const { ranking, cautions } = field;
  const rows = rowsOf(field);
  const groups = groupsOf(field).map((names) =>
    bestAmong(names, counted(names.length, 'strategy', 'strategies'), field, rows),
  );
  const apart =
    'The strategies are listed group by group, and only places within a group mean anything.';
  return {
    verdict: withCautions(groupsVerdict(groups.map(({ verdict }) => verdict)), field),
    notes: [
      ...cautions.map(({ note }) => note),
      ...poolingNotes(field),
      ...(groups.length > 1 ? [apart] : []),
    ],
    rules,
    games: total(matchups, ({ games }) => games),
    best: groups.flatMap(({ best }) => best),
    rows,
    sweeps: sweepsIn(ranking).map((sweep) => {
      const names = sweep.strategies.map(({ name }) => name);
      const settings = `${names.length} settings of ${sweep.name}`;
      return { ...sweep, ...bestAmong(names, settings, field, rows) };
    }),
  };
}

export function leaderboardOf(
  input: InputProblems & { readonly tally: Tally; readonly logs?: readonly BotLog[] },
  fields: readonly RankedField[] = rankedFieldsIn(input.tally),
): Leaderboard {
  const sections = fields.map(sectionOf);
  return {
    ...topLevel(sections),
    games: total(sections, ({ games }) => games),
    sections,
    ...botNewsOf(input.logs ?? [], input.tally),
    skipped: input.skipped,
    warnings: input.warnings,
  };
}
