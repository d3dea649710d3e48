// Where the report goes: never over an input, and never by accident over anything but a report.
import {
  accessSync,
  closeSync,
  constants,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { makeFolder, nearestExisting } from '@hangman-lab/files/folder';
import { refuseToReplaceInput } from '@hangman-lab/files/same-file';
import { fileError, printable, UserError } from '@hangman-lab/messages';

/** Marks a file as a report, which a later report may replace. */
export const GENERATOR = '<meta name="generator" content="hangman-analyzer">';

function isReport(path: string): boolean {
  const head = Buffer.alloc(1024);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, head);
  } finally {
    closeSync(descriptor);
  }
  return head.includes(GENERATOR);
}

/** Finds what would stop the report from being written, before the work of reading begins. */
export function checkDestination(path: string, inputs: readonly string[], force: boolean): void {
  refuseToReplaceInput(path, inputs);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /(^|[\\/])$/.test(path)) {
      throw new UserError(`Cannot write "${printable(path)}": --out needs the name of a file.`);
    }
    if (existing?.isFile() && existing.size > 0 && !force && !isReport(path)) {
      throw new UserError(
        `${printable(path)} exists and is not a report. Give --out another name, or replace it with --force.`,
      );
    }
    accessSync(nearestExisting(resolve(path)), constants.W_OK);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** By way of a draft beside it, so that a full disk leaves the earlier report whole. */
function replaceFile(path: string, text: string): void {
  makeFolder(dirname(path));
  const draft = join(dirname(path), `.${basename(path).slice(0, 40)}.${process.pid}.draft`);
  try {
    writeFileSync(draft, text);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function saveReport(path: string, page: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing === undefined) replaceFile(path, page);
    else if (existing.isFile()) replaceFile(realpathSync(path), page);
    // A pipe or a device.
    else writeFileSync(path, page);
  } catch (error) {
    throw fileError('write', path, error);
  }
}
