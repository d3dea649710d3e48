// Who plays whom, and in what order: a single match or a tournament.
import { GUESSERS } from '@hangman-lab/engine';
import { UserError } from '@hangman-lab/messages';
import { type Count, GAMES_PER_PAIRING } from '../options.ts';

/** The seats of one game. The players are indices into the field. */
export interface Seating {
  readonly player2: number;
  /** `undefined` in solo. */
  readonly player3: number | undefined;
  readonly first: 2 | 3;
}

export interface Schedule {
  /** The games go through these in order, again and again. */
  readonly seatings: readonly Seating[];
  /** How many games in a row are given the same word. */
  readonly gamesPerDeal: number;
}

export interface Contest {
  readonly kind: 'match' | 'tournament';
  /** The guessers, as they were written. */
  readonly field: readonly string[];
  readonly solo: boolean;
  readonly schedule: Schedule;
  /** How often one pairing plays each word: twice, if each guesser gets to start. */
  readonly legs: 1 | 2;
  /** Per pairing. `undefined` leaves it to chance. */
  readonly games: Count | undefined;
}

interface MatchOptions {
  readonly player2: string;
  readonly player3: string;
  readonly first: '2' | '3' | 'alternate' | 'both';
  readonly games?: Count;
  readonly word?: string;
}

const STARTERS = { 2: [2], 3: [3], alternate: [2, 3], both: [2, 3] } as const;

const alone = (player2: number): Seating => ({ player2, player3: undefined, first: 2 });

export function match({ player2, player3, first, games, word }: MatchOptions): Contest {
  const solo = player3.toLowerCase() === 'none';
  if (solo && (first === '3' || first === 'both')) {
    throw new UserError(`--first ${first} needs a player 3. Leave it out for a solo run.`);
  }
  const legs = first === 'both' ? 2 : 1;
  const seatings = solo
    ? [alone(0)]
    : STARTERS[first].map((starter) => ({ player2: 0, player3: 1, first: starter }));
  return {
    kind: 'match',
    field: solo ? [player2] : [player2, player3],
    solo,
    schedule: { seatings, gamesPerDeal: legs },
    legs,
    games: games ?? (word === undefined ? undefined : legs),
  };
}

export function tournament(
  named: readonly string[],
  { solo = false, games = GAMES_PER_PAIRING }: { readonly solo?: boolean; readonly games?: Count },
): Contest {
  const field = named.length > 0 ? named : GUESSERS.map(({ name }) => name);
  if (!solo && field.length < 2) {
    throw new UserError('A tournament of duels needs two guessers. Name another, or add --solo.');
  }
  const seatings: Seating[] = [];
  for (const player2 of field.keys()) {
    if (solo) seatings.push(alone(player2));
    for (let player3 = player2 + 1; !solo && player3 < field.length; player3++) {
      seatings.push(...STARTERS.both.map((first) => ({ player2, player3, first })));
    }
  }
  const schedule = { seatings, gamesPerDeal: seatings.length };
  return { kind: 'tournament', field, solo, schedule, legs: solo ? 1 : 2, games };
}
