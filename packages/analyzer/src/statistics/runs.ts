// What each run was, and in what runs differ.
import { listed } from '@hangman-lab/messages';
import { wordListId } from '../tally/matchup.ts';
import type { RecordedRules } from '../tally/section.ts';
import type { RunTally } from '../tally/tally.ts';

export interface RunFacts {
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

/** What makes runs unlike. Another seed does not: it is only another sample. */
const CONDITIONS = ['dictionary', 'known words', 'chooser', 'rules', 'version'] as const;

export type Condition = (typeof CONDITIONS)[number];

export function runFacts({ setup, rules, guessers, games }: RunTally): RunFacts {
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

function conditionOf(run: RunFacts, condition: Condition): string {
  if (condition === 'dictionary') return wordListId(run.dictionary);
  if (condition === 'known words') return wordListId(run.known ?? '');
  return JSON.stringify(run[condition]);
}

export function unlikeIn(runs: readonly RunFacts[]): Condition[] {
  return CONDITIONS.filter(
    (condition) => new Set(runs.map((run) => conditionOf(run, condition))).size > 1,
  );
}

/** A caution for figures that are taken over all of these runs at once. */
export function poolingNotes(runs: readonly RunFacts[]): string[] {
  const unlike = unlikeIn(runs);
  if (unlike.length === 0) return [];
  return [
    `These figures pool ${runs.length} runs that differ in ${listed(unlike)}. "hangman-analyzer compare" keeps them apart.`,
  ];
}
