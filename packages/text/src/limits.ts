// How large a file of some kind may be.
import { grouped, printable, UserError } from '@hangman-lab/messages';

export interface FileKind {
  /** As in `a word list`. */
  readonly name: string;
  readonly maxMebibytes: number;
  readonly maxEntries: number;
  /** A file whose start matches one of these is taken, even if it is not plain text. */
  readonly signatures?: readonly RegExp[];
}

export const MEBIBYTE: number = 2 ** 20;

export function tooManyEntries(path: string, kind: FileKind): UserError {
  return new UserError(
    `${printable(path)} has more than ${grouped(kind.maxEntries)} entries, the most that ${kind.name} may have. Use a part of it.`,
  );
}
