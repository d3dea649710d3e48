// What the results file says about a run, once its players have started and given their names.

import { grouped, UserError, VERSION } from '@hangman-lab/messages';
import { formatRulesCell, type GameSetup, MAX_GAMES } from '@hangman-lab/results/columns';
import { shortHash } from '@hangman-lab/text/hash';
import type { Platform } from '../platform.ts';
import type { PlayOrder, StartedPlayers } from '../playing/types.ts';
import { recordedNames } from './entrants.ts';
import type { Plan } from './plan.ts';
import { hashIn } from './words.ts';

export interface RunRecord extends Pick<PlayOrder, 'schedule' | 'matchups' | 'names'> {
  /** The cells that are the same in every row of the run. */
  readonly facts: Omit<GameSetup, 'player2' | 'player3'> & { readonly runGames: number };
}

/** `earlier` is from the file that is being resumed, if there is one. */
export function recordOf(
  plan: Plan,
  players: StartedPlayers,
  platform: Platform,
  earlier?: GameSetup,
): RunRecord {
  const { contest, setup, listIds } = plan;
  const started = contest.entrants.filter((_, index) =>
    players.leftOut.every((out) => out.index !== index),
  );
  const schedule = contest.scheduleFor(started);
  if (schedule === undefined) {
    const reasons = players.leftOut.map(({ reason }) => reason);
    throw new UserError([...reasons, 'That leaves no game to play.'].join('\n'));
  }
  const names = recordedNames(started, players.guessers, platform);
  const seatings = schedule.seatings.map(({ player2, player3, first }) => ({
    player2: names[player2],
    player3: player3 === undefined ? '' : names[player3],
    first,
  }));
  const games = (!plan.isSizeGiven && earlier?.runGames) || plan.deals * schedule.gamesPerDeal;
  if (games > MAX_GAMES) {
    throw new UserError(
      `That makes ${grouped(games)} games, and the limit is ${grouped(MAX_GAMES)}. Lower --games.`,
    );
  }

  const { label, word } = { label: undefined, word: undefined, ...setup.chooser };
  const chooser = label ?? players.chooser.name;
  const {
    seed,
    rules: { lives },
  } = setup;
  const rules = formatRulesCell(setup.rules);
  // Options enter by what they come to, and paths do not, so that shards on two machines agree.
  // Stored runs have ids that were made from this very text, so its shape must stay.
  const decisive = JSON.stringify([
    { chooser, lives: lives < Infinity ? lives : undefined, rules, seed, games, version: VERSION },
    [hashIn(listIds.dictionary), hashIn(listIds.known ?? ''), word],
    [schedule.gamesPerDeal, seatings],
    [players.chooser, ...players.guessers].map(({ recipe }) => recipe),
  ]);
  const run = `run-${shortHash(decisive)}`;
  // The same words may now be in a file of another name, and the rows should all agree.
  const { dictionary, known } = earlier?.run === run ? earlier : listIds;
  const facts = {
    chooser,
    lives,
    seed,
    dictionary,
    known,
    run,
    runGames: games,
    version: VERSION,
    rules: rules || null,
  };
  const matchups = seatings.map(({ player2, player3, first }) => ({
    first,
    setup: { ...facts, player2, player3: player3 || null },
  }));
  return { facts, schedule, matchups, names: [...names, chooser] };
}
