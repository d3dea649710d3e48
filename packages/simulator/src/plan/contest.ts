// Who plays whom, and in what order: a single match or a tournament.

import { parseReference, referenceText } from '@hangman-lab/bots';
import { UserError } from '@hangman-lab/messages';
import {
  type FieldOptions,
  MATCH_OPTIONS,
  type MatchOptions,
  TOURNAMENT_OPTIONS,
} from '../options.ts';
import type { Platform } from '../platform.ts';
import type { Schedule, Seating } from '../playing/types.ts';
import { type Entrant, identify } from './entrants.ts';
import { gatherField } from './field.ts';
import { isSweep } from './sweep.ts';

export interface Contest {
  readonly entrants: readonly Entrant[];
  readonly solo: boolean;
  /** How often one pairing plays each word: twice, if each guesser gets to start. */
  readonly legs: 1 | 2;
  /** For each pairing, where no number is asked for. `undefined` leaves it to chance. */
  readonly defaultGames: number | undefined;
  readonly hasHandIns: boolean;
  readonly notices: readonly string[];
  /** For those of the entrants that started. `undefined` if they cannot make a game. */
  scheduleFor(started: readonly Entrant[]): Schedule | undefined;
}

const STARTERS = { 2: [2], 3: [3], alternate: [2, 3], both: [2, 3] } as const;

const alone = (player2: number): Seating => ({ player2, player3: undefined, first: 2 });

export function matchOf(options: MatchOptions, platform: Platform): Contest {
  const {
    player2 = MATCH_OPTIONS.player2.default,
    player3 = MATCH_OPTIONS.player3.default,
    first = MATCH_OPTIONS.first.default,
  } = options;
  const solo = typeof player3 === 'string' && player3.toLowerCase() === 'none';
  if (solo && (String(first) === '3' || first === 'both')) {
    throw new UserError(`--first ${first} needs a player 3. Leave it out for a solo run.`);
  }
  const references = (solo ? [player2] : [player2, player3]).map(parseReference);
  const sweeps = references.filter(isSweep);
  const builtInSweep = sweeps.find(({ kind }) => kind === 'built-in');
  if (builtInSweep !== undefined) {
    throw new UserError(
      `${referenceText(builtInSweep)} stands for several guessers. Give one value, or name it in a tournament.`,
    );
  }
  const entrants = references.map((reference) => identify(reference, platform));
  const legs = first === 'both' ? 2 : 1;
  const seatings = solo
    ? [alone(0)]
    : STARTERS[first].map((starter) => ({ player2: 0, player3: 1, first: starter }));
  return {
    entrants,
    solo,
    legs,
    defaultGames: options.word === undefined ? undefined : legs,
    hasHandIns: false,
    notices: sweeps.map(
      (sweep) =>
        `${referenceText(sweep)} gets its options as they are written. To try each value in turn, name it in a tournament.`,
    ),
    scheduleFor: (started) =>
      started.length < entrants.length ? undefined : { seatings, gamesPerDeal: legs },
  };
}

/** Every pair, both ways, in which the later guesser is `from` or after. */
function pairings(guessers: number, from: number): Seating[] {
  const seatings: Seating[] = [];
  for (let player2 = 0; player2 < guessers; player2++) {
    for (let player3 = Math.max(player2 + 1, from); player3 < guessers; player3++) {
      seatings.push(...STARTERS.both.map((first) => ({ player2, player3, first })));
    }
  }
  return seatings;
}

export async function tournamentOf(options: FieldOptions, platform: Platform): Promise<Contest> {
  const { solo = false, gauntlet } = options;
  const { regulars, lateEntries, hasFolder, notices } = await gatherField(options, platform);
  const isGauntlet = gauntlet !== undefined;
  const entrants = solo && isGauntlet ? lateEntries : [...regulars, ...lateEntries];
  if (!solo && entrants.length < 2) {
    throw new UserError('A tournament of duels needs two guessers. Name another, or add --solo.');
  }
  const seedNotice =
    "To meet the same words as the others did, the late entry needs the first run's --seed.";
  const lacksSeed = isGauntlet && options.seed === undefined && !options.resume;
  return {
    entrants,
    solo,
    legs: solo ? 1 : 2,
    defaultGames: TOURNAMENT_OPTIONS.games.default,
    hasHandIns: hasFolder,
    notices: lacksSeed ? [...notices, seedNotice] : notices,
    scheduleFor(started) {
      const from = isGauntlet ? started.filter((one) => regulars.includes(one)).length : 0;
      const seatings = solo ? [...started.keys()].map(alone) : pairings(started.length, from);
      return seatings.length > 0 ? { seatings, gamesPerDeal: seatings.length } : undefined;
    },
  };
}
