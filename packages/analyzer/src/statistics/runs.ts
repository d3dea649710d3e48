// What each run was.
import type { RecordedRules } from '../tally/section.ts';
import type { RunTally } from '../tally/tally.ts';

export interface RunDescription {
  readonly run: string;
  readonly games: number;
  /** How many games the whole run was to have. */
  readonly runGames: number | null;
  readonly rules: RecordedRules;
  readonly guessers: readonly string[];
  readonly chooser: string;
  readonly seed: number;
  readonly dictionary: string;
  readonly known: string | null;
  readonly version: string | null;
}

export function describeRun({ setup, rules, guessers, games }: RunTally): RunDescription {
  const { run, runGames, chooser, seed, dictionary, known, version } = setup;
  const names = [...guessers].sort();
  return {
    run,
    games,
    runGames,
    rules,
    guessers: names,
    chooser,
    seed,
    dictionary,
    known,
    version,
  };
}
