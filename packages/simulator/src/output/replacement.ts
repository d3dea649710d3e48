// Writes a script's results file. One that exists stays whole until the new one is, because the games
// may be coming from that very file.
import { chmod, realpath, rename, rm, stat } from 'node:fs/promises';
import { fileError, printable, UserError } from '@hangman-lab/messages';
import { openResultsFile, refuseCompressed } from '../node/results-file.ts';
import type { Destination } from '../platform.ts';

const openerOf = (out: string) => (): Promise<Destination> =>
  openResultsFile({ out, inputs: [] }, () => {});

/** `write` is given a way to open the file, and must close it. */
export async function createOrReplace<Result>(
  path: string,
  force: boolean,
  write: (open: () => Promise<Destination>) => Promise<Result>,
): Promise<Result> {
  refuseCompressed(path);
  // Whatever keeps a path from being looked at is reported when it is opened.
  const earlier = await stat(path).catch(() => undefined);
  if (!earlier?.isFile()) return write(openerOf(path));
  if (!force) {
    throw new UserError(
      `${printable(path)} exists already. Give another path, or { force: true } to replace it.`,
    );
  }
  const target = await realpath(path);
  const draft = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  try {
    const result = await write(openerOf(draft));
    try {
      await chmod(draft, earlier.mode);
      await rename(draft, target);
    } catch (error) {
      throw fileError('write', path, error);
    }
    return result;
  } finally {
    await rm(draft, { force: true });
  }
}
