// All that the report shows: the results of the other commands, and a few figures of its own.

import { type RankedField, rankedFieldsIn } from '../statistics/ranked-field.ts';
import { leadersOf } from '../statistics/ranking.ts';
import { type SettlingPoint, settlingOf } from '../statistics/settling.ts';
import { rankWords, type WordRankings } from '../statistics/words.ts';
import type { LostGame } from '../tally/lost-games.ts';
import type { TalliedRun } from '../tally/runs.ts';
import { type Comparison, compareRuns } from './comparison.ts';
import { type Leaderboard, leaderboardOf } from './leaderboard.ts';
import { type Summary, summarise } from './summary.ts';

const HARDEST_WORDS = 10;
/** More would not be readable side by side. */
export const MOST_RUNS_REPORTED = 12;

export interface LostGames {
  readonly strategy: string;
  readonly games: readonly LostGame[];
}

export interface SectionDetails {
  readonly settling: readonly SettlingPoint[];
  readonly words: WordRankings;
  readonly lostGames: readonly LostGames[];
}

export interface Report {
  readonly summary: Summary;
  readonly leaderboard: Leaderboard;
  /** One for each of the summary's sections. */
  readonly details: readonly SectionDetails[];
  /** Where there are several runs. */
  readonly comparison: Comparison | undefined;
}

function detailsOf({ tally, places, strategies }: RankedField): SectionDetails {
  return {
    settling: leadersOf(strategies).flatMap(({ name }) => settlingOf(name, places.get(name) ?? [])),
    words: rankWords(tally, { top: HARDEST_WORDS, minGames: 1 }),
    lostGames: strategies.map(({ name }) => ({
      strategy: name,
      games: tally.strategy(name).lostGames,
    })),
  };
}

export function reportOf(
  input: Parameters<typeof leaderboardOf>[0] & { readonly runs: readonly TalliedRun[] },
): Report {
  const fields = rankedFieldsIn(input.tally);
  return {
    summary: summarise(input, fields),
    leaderboard: leaderboardOf(input, fields),
    details: fields.map(detailsOf),
    comparison: input.runs.length > 1 ? compareRuns(input) : undefined,
  };
}
