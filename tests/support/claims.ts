// Every kind of claim that the analyzer makes about made-up runs: does it say that some bots differ?
import { recordOf } from '@hangman-lab/results';
import { differencesOf } from '../../packages/analyzer/src/findings/differences.ts';
import { leaderboardOf } from '../../packages/analyzer/src/findings/leaderboard.ts';
import { summarise } from '../../packages/analyzer/src/findings/summary.ts';
import { analyze } from '../../packages/analyzer/src/index.ts';
import { rankedFieldsIn } from '../../packages/analyzer/src/statistics/ranked-field.ts';
import type { Tally } from '../../packages/analyzer/src/tally/tally.ts';
import { makeUp, type Plan } from './made-up-runs.ts';

export function resultsOf(tally: Tally) {
  const [input, fields] = [{ tally, skipped: 0, warnings: [] }, rankedFieldsIn(tally)];
  return { summary: summarise(input, fields), board: leaderboardOf(input, fields) };
}

/** A claim counts even if it comes with a caution. */
export function claimsAbout(tally: Tally): Record<string, boolean> {
  const { summary, board } = resultsOf(tally);
  const { best, rows, sweeps } = board;
  return {
    Summary: / beats | is the (strongest|best) | leads it | loses to /.test(summary.verdict),
    ...(summary.rules.mode === 'duel' && {
      'Head to head': summary.headToHead.some(({ pAdjusted }) => pAdjusted < 0.05),
    }),
    Leaderboard: best.length < rows.length || rows.slice(1).some((row) => !row.tiedWithAbove),
    Sweep: sweeps[0].best.length < sweeps[0].strategies.length,
  };
}

/** The differences between two runs that are said to be clear. */
export function clearDifferences(...tallies: Tally[]) {
  const differences = differencesOf(tallies.map((tally) => ({ file: 'run.csv', tally })));
  return differences.filter(({ ahead, stated }) => ahead && stated);
}

export async function untilSure(plan: Plan) {
  // Alone, only a limit on lives gives win rates to compare.
  const world = plan.isSolo ? { lives: 6, ...plan.world } : plan.world;
  const games = [];
  makeUp({ ...plan, world }, (row) => games.push(recordOf(row)));
  return (await analyze(games, { untilSure: true })).sequential;
}
