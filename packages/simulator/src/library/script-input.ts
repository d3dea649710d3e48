// Checks what a script hands to several of the library's functions: games, a signal, a listener.

import { grouped, UserError } from '@hangman-lab/messages';
import { CSV_COLUMNS, type GameRecord } from '@hangman-lab/results/columns';

export interface ScriptOptions {
  /** Aborting it ends the work, which throws the signal's reason. */
  readonly signal?: AbortSignal;
  /** Takes each notice that the program would print. */
  readonly onNotice?: (notice: string) => void;
}

export const SCRIPT_OPTIONS = ['signal', 'onNotice'] as const;

export function checkScriptOptions({ signal, onNotice }: ScriptOptions): void {
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw new UserError('The option "signal" must be an AbortSignal.');
  }
  if (onNotice !== undefined && typeof onNotice !== 'function') {
    throw new UserError('The option "onNotice" must be a function.');
  }
}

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
