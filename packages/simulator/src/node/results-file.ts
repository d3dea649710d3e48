// Opens the results file without ever losing an earlier one, and keeps it to whole rows.

import { constants, existsSync, fstatSync, readdirSync, statSync } from 'node:fs';
import { type FileHandle, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { makeFolder } from '@hangman-lab/files/folder';
import { lockFile, type Unlock } from '@hangman-lab/files/lock';
import { refuseToReplaceInput } from '@hangman-lab/files/same-file';
import { errorCode, errorText, fileError, printable, UserError } from '@hangman-lab/messages';
import { type BotLog, botLogPath } from '@hangman-lab/results/bot-log';
import { readBotLog, saveBotLog } from '@hangman-lab/results/node/bot-log';
import { RUN_OPTIONS } from '../options.ts';
import type { Destination, FileRequest } from '../platform.ts';

const DEFAULT_PATH = RUN_OPTIONS.out.default;
/** Such a name may stand for a file, but there is no place beside it. */
const DESCRIPTOR = /^\/(dev\/(std|fd\/)|proc\/)/;

type Notify = (notice: string) => void;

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

/** Renames the file and its bot log after the time of its last row. Gives nothing if another run moved it first. */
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
    } catch (error) {
      await rm(kept);
      if (errorCode(error) === 'ENOENT') return undefined;
      throw error;
    }
    await rename(botLogPath(path), botLogPath(kept)).catch((error) => {
      if (errorCode(error) !== 'ENOENT') throw fileError('write', botLogPath(path), error);
    });
    return kept;
  }
}

async function openDefault(notify: Notify): Promise<FileHandle> {
  for (;;) {
    const file = await createNew(DEFAULT_PATH);
    if (file !== undefined) return file;
    const kept = await archive(DEFAULT_PATH);
    if (kept !== undefined) notify(`The earlier results are now in ${kept}.`);
  }
}

/** Nothing is cut off yet, as another run may be writing it. */
async function openNamed(path: string, force: boolean): Promise<FileHandle> {
  // A device or a named pipe holds nothing that could be lost, and a folder has an error of its own.
  const mayOpen = force || (existsSync(path) && !statSync(path).isFile());
  const file = mayOpen
    ? await open(path, constants.O_WRONLY | constants.O_CREAT)
    : await createNew(path);
  if (file !== undefined) return file;
  throw new UserError(
    `${printable(path)} exists already. Give --out another name, or add --force to replace it, or --resume to finish its run.`,
  );
}

/** Locks the file, and cuts off all of it that is not to stay. */
async function claim(file: FileHandle, path: string, { earlier }: FileRequest): Promise<Unlock> {
  let unlock: Unlock | undefined;
  try {
    unlock = await lockFile(path);
    const stats = await file.stat();
    if (earlier !== undefined && stats.size !== earlier.size) {
      throw new UserError(`Another run has just changed ${printable(path)}. Try again.`);
    }
    // Even a cut that takes nothing off would change the time of a finished file.
    const kept = earlier?.bytes ?? 0;
    if (stats.isFile() && stats.size > kept) await file.truncate(kept);
    return unlock;
  } catch (error) {
    await Promise.all([file.close(), unlock?.()]);
    throw error;
  }
}

interface Opened {
  readonly file: FileHandle;
  readonly path: string;
  readonly length: number;
  readonly unlock: Unlock;
  readonly notify: Notify;
}

class ResultsFile implements Destination {
  readonly isFile: boolean;
  readonly #file: FileHandle;
  readonly #path: string;
  readonly #inode: bigint;
  readonly #isLinked: boolean;
  readonly #unlock: Unlock;
  readonly #notify: Notify;
  #length: number;
  #isWhole = true;
  #keepsLog: boolean;

  constructor({ file, path, length, unlock, notify }: Opened) {
    const stats = fstatSync(file.fd, { bigint: true });
    this.isFile = stats.isFile();
    this.#file = file;
    this.#path = path;
    this.#inode = stats.ino;
    this.#isLinked = stats.nlink > 0;
    this.#unlock = unlock;
    this.#notify = notify;
    this.#length = length;
    this.#keepsLog = this.isFile && !DESCRIPTOR.test(path);
  }

  name(): string {
    return printable(this.#pathNow());
  }

  /** A run that started later in the same folder may have archived this file, which does no harm. */
  #pathNow(): string {
    const isOurs = (path: string): boolean =>
      statSync(path, { bigint: true, throwIfNoEntry: false })?.ino === this.#inode;
    const folder = dirname(this.#path);
    if (this.#path !== DEFAULT_PATH || isOurs(this.#path) || !existsSync(folder)) return this.#path;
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
    if (this.isFile) this.#refuseIfTaken();
    try {
      for (let done = 0; done < rows.length; ) {
        // Each row goes to its own offset, so a task that two machines run at once doubles none.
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

  /** No lock reaches another machine, or another program. To write on would leave a gap of zeros. */
  #refuseIfTaken(): void {
    const { size, nlink } = fstatSync(this.#file.fd);
    if (size >= this.#length && (nlink > 0 || !this.#isLinked)) return;
    this.#keepsLog = false;
    throw new UserError(
      `Another program has replaced or deleted ${this.name()} during the run. Give each run its own --out.`,
    );
  }

  async saveLog(log: BotLog): Promise<void> {
    if (!this.#keepsLog) return;
    try {
      const path = this.#pathNow();
      if (log.bots.length > 0) return await saveBotLog(path, log);
      // That of a run which this one has replaced.
      this.#keepsLog = false;
      if (await readBotLog(path).catch(() => undefined)) await rm(botLogPath(path));
    } catch (error) {
      this.#keepsLog = false;
      this.#notify(`Warning: what the run learns of its bots is not kept. ${errorText(error)}`);
    }
  }

  async close(): Promise<void> {
    await this.#unlock();
    await this.#file.close().catch((error) => {
      throw fileError('write', this.#path, error);
    });
  }
}

export async function openResultsFile(request: FileRequest, notify: Notify): Promise<Destination> {
  const { out, force = false, inputs, earlier } = request;
  const path = out ?? DEFAULT_PATH;
  refuseToReplaceInput(path, inputs);
  if (path.endsWith('.gz')) {
    throw new UserError(
      `The simulator writes plain CSV. For ${printable(path)}, pipe "--out -" through gzip.`,
    );
  }
  try {
    makeFolder(dirname(path));
    const openNew = (): Promise<FileHandle> =>
      out === undefined ? openDefault(notify) : openNamed(out, force);
    const file = await (earlier === undefined ? openNew() : open(path, 'r+'));
    const unlock = await claim(file, path, request);
    return new ResultsFile({ file, path, length: earlier?.bytes ?? 0, unlock, notify });
  } catch (error) {
    throw fileError('write', path, error);
  }
}
