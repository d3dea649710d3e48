// Checks the games that a script hands to `review`.

import { grouped, UserError } from '@hangman-lab/messages';
import { CSV_COLUMNS, type GameRecord } from '@hangman-lab/results/columns';

export type GivenGames = Iterable<GameRecord> | AsyncIterable<GameRecord>;

type Field = keyof GameRecord;

/** In the order of the columns. */
export const GAME_FIELDS = CSV_COLUMNS.map(
  (column) => column.replace(/_(.)/g, (_, initial) => initial.toUpperCase()) as Field,
);

const NUMBERS: Field[] = [
  'game',
  'guesses',
  'winner',
  'first',
  'lives',
  'deal',
  'seed',
  'runGames',
];

/** The fields that may be empty. As for `analyze`, they may also be left out. */
const OPTIONAL: Field[] = ['player3', 'lives', 'known', 'runGames', 'version', 'rules', 'fault'];

export function areGames(value: unknown): value is GivenGames {
  if (typeof value !== 'object' || value === null) return false;
  return Symbol.iterator in value || Symbol.asyncIterator in value;
}

function problemWith(field: Field, value: unknown): string | undefined {
  if (value === null || value === undefined) {
    return OPTIONAL.includes(field) ? undefined : `it has no "${field}"`;
  }
  if (!NUMBERS.includes(field)) {
    return typeof value === 'string' ? undefined : `its "${field}" is not a string`;
  }
  return Number.isInteger(value) ? undefined : `its "${field}" is not a whole number`;
}

/** The games, with `null` in each empty field. Whether they keep the rules is not checked. */
export async function* checkedGames(games: GivenGames): AsyncGenerator<GameRecord> {
  let count = 0;
  for await (const given of games) {
    count++;
    const game: Record<string, unknown> = {};
    for (const field of GAME_FIELDS) {
      const problem = problemWith(field, given?.[field]);
      if (problem !== undefined) {
        throw new UserError(
          `Item ${grouped(count)} is not a game: ${problem}. Give games from simulate, tournament or readResults.`,
        );
      }
      game[field] = given[field] ?? null;
    }
    yield game as unknown as GameRecord;
  }
}
