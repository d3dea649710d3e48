// What the results file says about a run, once its guessers have given their names.
import { createHash } from 'node:crypto';
import type { Matchup, RunFacts } from '@hangman-lab/formats/results-writer';
import { type Introduction, recordedNames } from './field.ts';
import type { Plan } from './plan.ts';

export interface RunRecord {
  readonly facts: RunFacts;
  /** One for each seating of the schedule. */
  readonly matchups: readonly Matchup[];
}

export function recordOf(
  plan: Plan,
  introductions: readonly Introduction[],
  version: string,
): RunRecord {
  const { contest, chooser, lists, lives, seed, games } = plan;
  const names = recordedNames(plan.entrants, introductions);
  const matchups = contest.schedule.seatings.map(({ player2, player3, first }) => ({
    player2: names[player2],
    player3: player3 === undefined ? '' : names[player3],
    first,
  }));
  // Paths are left out, so that shards played on different machines agree.
  const decisive = [
    version,
    [lists.dictionary.fingerprint, lists.known?.fingerprint, lists.word],
    [seed, games, lives, chooser, contest.schedule.gamesPerDeal, matchups],
    introductions.map(({ recipe }) => recipe),
  ];
  const run = `run-${createHash('sha256').update(JSON.stringify(decisive)).digest('hex').slice(0, 8)}`;
  const [dictionary, known] = [lists.dictionary.id, lists.known?.id ?? ''];
  return {
    facts: { chooser: chooser.name, lives, seed, dictionary, known, run, games, version },
    matchups,
  };
}
