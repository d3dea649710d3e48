// Writes a whole file, so that a failure never costs the file that was there.
import { chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { errorCode, fileError, printable, UserError } from '@hangman-lab/messages';
import { makeFolder } from './folder.ts';

export type Contents = string | Uint8Array | AsyncIterable<string | Uint8Array>;

export interface SaveOptions {
  /** Refuses to replace a file, with this advice: `Choose another name.` */
  readonly ifTaken?: string;
}

/** Until the draft is whole, the earlier file can still be read, even to make the contents. */
async function byWayOfDraft(path: string, contents: Contents, mode?: number): Promise<void> {
  const name = `.${basename(path).slice(0, 40)}.${crypto.randomUUID().slice(0, 8)}.draft`;
  const draft = join(dirname(path), name);
  try {
    await writeFile(draft, contents, { flag: 'wx' });
    if (mode !== undefined) await chmod(draft, mode);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Makes the folders above it. A link stays a link, and a file keeps its permissions. */
export async function saveFile(
  path: string,
  contents: Contents,
  { ifTaken }: SaveOptions = {},
): Promise<void> {
  try {
    makeFolder(dirname(path));
    // Whatever keeps a path from being looked at is reported when it is written.
    const earlier = await stat(path).catch(() => undefined);
    const isPipeOrDevice = earlier !== undefined && !earlier.isFile();
    if (isPipeOrDevice) await writeFile(path, contents);
    else if (ifTaken !== undefined) await writeFile(path, contents, { flag: 'wx' });
    else await byWayOfDraft(earlier ? await realpath(path) : path, contents, earlier?.mode);
  } catch (error) {
    // What the contents throw is the caller's own.
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    if (ifTaken === undefined || errorCode(error) !== 'EEXIST')
      throw fileError('write', path, error);
    throw new UserError(`${printable(path)} exists already, and is left as it is. ${ifTaken}`);
  }
}
