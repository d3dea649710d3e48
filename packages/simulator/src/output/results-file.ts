// Opens the results file without ever losing an earlier one, and keeps it to whole rows.
import { existsSync, fstatSync, readdirSync, statSync } from 'node:fs';
import { type FileHandle, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { refuseToReplaceInput } from '@hangman-lab/formats/text';
import { errorCode, fileError, printable, UserError } from '@hangman-lab/messages';
import { DEFAULT_OUT } from '../options.ts';
import type { Destination } from './destination.ts';

export interface FileRequest {
  /** `undefined` for the default. */
  readonly out?: string;
  readonly force?: boolean;
  /** The files that the run reads. */
  readonly inputs: readonly string[];
}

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
    const file = await createNew(DEFAULT_OUT);
    if (file !== undefined) return file;
    const kept = await archive(DEFAULT_OUT);
    if (kept !== undefined) notify(`The earlier results are now in ${kept}.`);
  }
}

async function openNamed(path: string, force: boolean): Promise<FileHandle> {
  // A device or a named pipe holds nothing that could be lost, and a folder has an error of its own.
  const mayOpen = force || (existsSync(path) && !statSync(path).isFile());
  const file = mayOpen ? await open(path, 'w') : await createNew(path);
  if (file !== undefined) return file;
  throw new UserError(
    `${printable(path)} exists already. Give --out another name, or add --force to replace it.`,
  );
}

class ResultsFile implements Destination {
  readonly #file: FileHandle;
  readonly #path: string;
  readonly #inode: bigint;
  #length = 0;

  constructor(file: FileHandle, path: string) {
    this.#file = file;
    this.#path = path;
    this.#inode = fstatSync(file.fd, { bigint: true }).ino;
  }

  /** A run that started later in the same folder may have archived this file, which does no harm. */
  name(): string {
    const isOurs = (path: string): boolean =>
      statSync(path, { bigint: true, throwIfNoEntry: false })?.ino === this.#inode;
    const folder = dirname(this.#path);
    if (this.#path !== DEFAULT_OUT || isOurs(this.#path) || !existsSync(folder))
      return printable(this.#path);
    return (
      readdirSync(folder)
        .map((name) => join(folder, name))
        .find(isOurs) ?? this.#path
    );
  }

  async write(rows: Uint8Array): Promise<boolean> {
    try {
      await this.#file.writeFile(rows);
      this.#length += rows.length;
      return true;
    } catch (error) {
      if (errorCode(error) === 'EPIPE') return false;
      await this.#file.truncate(this.#length).catch(() => {});
      throw fileError('write', this.#path, error);
    }
  }

  async close(): Promise<void> {
    await this.#file.close().catch((error) => {
      throw fileError('write', this.#path, error);
    });
  }
}

/** `mkdir` with `recursive` never returns where a folder cannot be made in one that exists, as in /proc. */
async function makeFolder(path: string): Promise<void> {
  if (existsSync(path)) return;
  await makeFolder(dirname(path));
  await mkdir(path).catch((error) => {
    if (errorCode(error) !== 'EEXIST') throw error;
  });
}

export async function openResultsFile(
  { out, force = false, inputs }: FileRequest,
  notify: (notice: string) => void,
): Promise<Destination> {
  const path = out ?? DEFAULT_OUT;
  refuseToReplaceInput(path, inputs);
  if (path.endsWith('.gz')) {
    throw new UserError(
      `The simulator writes plain CSV. For ${printable(path)}, pipe "--out -" through gzip.`,
    );
  }
  try {
    await makeFolder(dirname(path));
    return new ResultsFile(
      out === undefined ? await openDefault(notify) : await openNamed(out, force),
      path,
    );
  } catch (error) {
    throw fileError('write', path, error);
  }
}
