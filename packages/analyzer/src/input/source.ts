// Where games come from: a file, or a program's own games.

import { listed, printable, UserError } from '@hangman-lab/messages';
import type { GameRecord } from '@hangman-lab/results';

export const STANDARD_INPUT = '-';

export type Games = Iterable<GameRecord> | AsyncIterable<GameRecord>;

/** What messages call a source. Games in memory have no path, and no lines. */
export interface Origin {
  readonly name: string;
  readonly path?: string;
}

export interface FileSource extends Origin {
  readonly path: string;
  /** Found in a folder rather than named, and so passed over if it is some other CSV. */
  readonly isFound: boolean;
}

export interface MemorySource extends Origin {
  readonly games: Games;
}

export type Source = FileSource | MemorySource;

export function placeOf({ name, path }: Origin, line: number): string {
  return `${printable(name)}, ${path === undefined ? 'item' : 'line'} ${line}`;
}

export function noGamesError(sources: readonly Origin[]): UserError {
  const names = sources.map(({ name }) => printable(name));
  const where = names.length > 3 ? `the ${names.length} files` : listed(names, 'or');
  const mend = sources.some(({ path }) => path !== undefined)
    ? 'Play some with hangman-simulator.'
    : 'Note that a generator of games can be read only once.';
  return new UserError(`There are no games in ${where}. ${mend}`);
}
