// What the results file says about a run, once its players have started and given their names.

import { grouped, UserError, VERSION } from '@hangman-lab/messages';
import { formatRulesCell, MAX_GAMES } from '@hangman-lab/results/columns';
import type { NamedSeating, RunFacts } from '@hangman-lab/results/writer';
import type { Schedule, StartedPlayers } from '../playing/types.ts';
import { recordedNames } from './entrants.ts';
import { hashIn, shortHash } from './hash.ts';
import type { Plan } from './plan.ts';

export interface RunRecord {
  readonly facts: RunFacts;
  readonly schedule: Schedule;
  /** One for each seating of the schedule. */
  readonly matchups: readonly NamedSeating[];
}

function seat({ contest }: Plan, players: StartedPlayers): Omit<RunRecord, 'facts'> {
  const started = contest.entrants.filter((_, index) =>
    players.leftOut.every((out) => out.index !== index),
  );
  const schedule = contest.scheduleFor(started);
  if (schedule === undefined) {
    const reasons = players.leftOut.map(({ reason }) => reason);
    throw new UserError([...reasons, 'That leaves no game to play.'].join('\n'));
  }
  const names = recordedNames(started, players.guessers);
  const matchups = schedule.seatings.map(({ player2, player3, first }) => ({
    player2: names[player2],
    player3: player3 === undefined ? '' : names[player3],
    first,
  }));
  return { schedule, matchups };
}

/** `runGames` is the size of the whole run, where a file that is being resumed has decided that. */
export async function recordOf(
  plan: Plan,
  players: StartedPlayers,
  runGames?: number,
): Promise<RunRecord> {
  const { schedule, matchups } = seat(plan, players);
  const games = runGames ?? plan.deals * schedule.gamesPerDeal;
  if (games > MAX_GAMES) {
    throw new UserError(
      `That makes ${grouped(games)} games, and the limit is ${grouped(MAX_GAMES)}. Lower --games.`,
    );
  }
  const { setup, listIds } = plan;
  const { label, word } = { label: undefined, word: undefined, ...setup.chooser };
  const settings = {
    chooser: label ?? players.chooser.name,
    lives: Number.isFinite(setup.rules.lives) ? setup.rules.lives : undefined,
    rules: formatRulesCell(setup.rules),
    seed: setup.seed,
    games,
    version: VERSION,
  };
  // Paths are left out, so that shards played on different machines agree. So is what a fault does,
  // so that a run which one has stopped can be resumed with forfeits.
  const decisive = [
    settings,
    [hashIn(listIds.dictionary), hashIn(listIds.known), word],
    [schedule.gamesPerDeal, matchups],
    [players.chooser, ...players.guessers].map(({ recipe }) => recipe),
  ];
  const run = `run-${await shortHash(JSON.stringify(decisive))}`;
  return { facts: { ...settings, ...listIds, run }, schedule, matchups };
}
