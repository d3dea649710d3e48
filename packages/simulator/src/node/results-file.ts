// Opens the results file without ever losing an earlier one, and keeps it to whole rows.

import { existsSync, fstatSync, readdirSync, statSync } from 'node:fs';
import { type FileHandle, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { makeFolder } from '@hangman-lab/files/folder';
import { refuseToReplaceInput } from '@hangman-lab/files/same-file';
import { errorCode, fileError, printable, UserError } from '@hangman-lab/messages';
import { RUN_OPTIONS } from '../options.ts';
import type { Destination, FileRequest } from '../platform.ts';

const DEFAULT_PATH = RUN_OPTIONS.out.default;

/** Creates the file, or gives `undefined` if it exists. Of two processes, only one can succeed. */
async function createNew(path: string): Promise<FileHandle | undefined> {
  try {
    return await open(path, 'wx');
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return undefined;
    throw error;
  }
}

function timestamp(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString();
  return local.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
}

/** Renames the file after the time of its last row. Gives nothing if another run moved it first. */
async function archive(path: string): Promise<string | undefined> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory())
    throw new UserError(`Cannot write ${path}: it is a folder. Move it, or give --out.`);
  const stem = path.replace(/\.csv$/, `-${timestamp(stats?.mtime ?? new Date())}`);
  for (let copy = 1; ; copy++) {
    const kept = copy === 1 ? `${stem}.csv` : `${stem}-${copy}.csv`;
    // Renaming replaces in silence, so the new name is claimed first.
    const claim = await createNew(kept);
    if (claim === undefined) continue;
    await claim.close();
    try {
      await rename(path, kept);
      return kept;
    } catch (error) {
      await rm(kept);
      if (errorCode(error) === 'ENOENT') return undefined;
      throw error;
    }
  }
}

async function openDefault(notify: (notice: string) => void): Promise<FileHandle> {
  for (;;) {
    const file = await createNew(DEFAULT_PATH);
    if (file !== undefined) return file;
    const kept = await archive(DEFAULT_PATH);
    if (kept !== undefined) notify(`The earlier results are now in ${kept}.`);
  }
}

async function openNamed(path: string, force: boolean): Promise<FileHandle> {
  // A device or a named pipe holds nothing that could be lost, and a folder has an error of its own.
  const mayOpen = force || (existsSync(path) && !statSync(path).isFile());
  const file = mayOpen ? await open(path, 'w') : await createNew(path);
  if (file !== undefined) return file;
  throw new UserError(
    `${printable(path)} exists already. Give --out another name, or add --force to replace it, or --resume to finish its run.`,
  );
}

async function reopen(path: string, keptBytes: number): Promise<FileHandle> {
  const file = await open(path, 'r+');
  try {
    // Even a cut that takes nothing off would change the time of a finished file.
    if ((await file.stat()).size > keptBytes) await file.truncate(keptBytes);
    return file;
  } catch (error) {
    await file.close();
    throw error;
  }
}

class ResultsFile implements Destination {
  readonly isFile: boolean;
  readonly #file: FileHandle;
  readonly #path: string;
  readonly #inode: bigint;
  #length: number;
  #isWhole = true;

  constructor(file: FileHandle, path: string, length: number) {
    const stats = fstatSync(file.fd, { bigint: true });
    this.isFile = stats.isFile();
    this.#file = file;
    this.#path = path;
    this.#inode = stats.ino;
    this.#length = length;
  }

  /** A run that started later in the same folder may have archived this file, which does no harm. */
  name(): string {
    const isOurs = (path: string): boolean =>
      statSync(path, { bigint: true, throwIfNoEntry: false })?.ino === this.#inode;
    const folder = dirname(this.#path);
    if (this.#path !== DEFAULT_PATH || isOurs(this.#path) || !existsSync(folder))
      return printable(this.#path);
    return (
      readdirSync(folder)
        .map((name) => join(folder, name))
        .find(isOurs) ?? this.#path
    );
  }

  isWhole(): boolean {
    return this.#isWhole;
  }

  async write(rows: Uint8Array): Promise<boolean> {
    this.#isWhole = false;
    try {
      for (let done = 0; done < rows.length; ) {
        // Each row goes to its own offset, so a task that a cluster runs twice at once doubles none.
        const position = this.isFile ? this.#length + done : null;
        done += (await this.#file.write(rows, done, rows.length - done, position)).bytesWritten;
      }
    } catch (error) {
      if (errorCode(error) === 'EPIPE') return false;
      this.#isWhole = await this.#file.truncate(this.#length).then(
        () => true,
        () => false,
      );
      throw fileError('write', this.#path, error);
    }
    this.#length += rows.length;
    this.#isWhole = true;
    return true;
  }

  async close(): Promise<void> {
    await this.#file.close().catch((error) => {
      throw fileError('write', this.#path, error);
    });
  }
}

export async function openResultsFile(
  { out, force = false, inputs, keptBytes }: FileRequest,
  notify: (notice: string) => void,
): Promise<Destination> {
  const path = out ?? DEFAULT_PATH;
  refuseToReplaceInput(path, inputs);
  if (path.endsWith('.gz')) {
    throw new UserError(
      `The simulator writes plain CSV. For ${printable(path)}, pipe "--out -" through gzip.`,
    );
  }
  try {
    if (keptBytes !== undefined) {
      return new ResultsFile(await reopen(path, keptBytes), path, keptBytes);
    }
    makeFolder(dirname(path));
    const file = out === undefined ? await openDefault(notify) : await openNamed(out, force);
    return new ResultsFile(file, path, 0);
  } catch (error) {
    throw fileError('write', path, error);
  }
}
