// How messages say where a game came from.
import { printable } from '@hangman-lab/messages';

export interface Origin {
  readonly name: string;
  /** Only for a file that is read from a disk or a pipe. */
  readonly path?: string;
}

/** A program's games have no lines. */
export function locationOf(origin: Origin, line: number): string {
  return `${printable(origin.name)}, ${'games' in origin ? 'item' : 'line'} ${line}`;
}
