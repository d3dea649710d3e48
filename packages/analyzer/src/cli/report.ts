// The `report` command. It never writes over an input, nor by accident over anything but a report.
import { accessSync, closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import { nearestExisting } from '@hangman-lab/files/folder';
import { refuseToReplaceInput } from '@hangman-lab/files/same-file';
import { saveFile } from '@hangman-lab/files/save';
import { fileError, printable, UserError } from '@hangman-lab/messages';
import { type Io, tell } from '@hangman-lab/terminal';
import { type ResultsOptions, report as reportOn } from '../index.ts';
import { filesOf, STANDARD_INPUT } from '../node/files.ts';
import { GENERATOR } from '../report/html.ts';
import { onTerminal } from './reading.ts';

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
function checkDestination(path: string, inputs: readonly string[], force: boolean): void {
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
    accessSync(nearestExisting(path), constants.W_OK);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

export async function report(
  paths: string[],
  { out, force = false, ...options }: ResultsOptions & { out: string; force?: boolean },
  io: Io,
): Promise<void> {
  const files = filesOf(paths, io);
  const inputs = files.map(({ path = '' }) => (path === STANDARD_INPUT ? '/dev/stdin' : path));
  if (out !== '-') checkDestination(out, inputs, force);
  const page = await onTerminal(options, io, (all) => reportOn(files, all));
  if (out === '-') io.stdout.write(page);
  else {
    await saveFile(out, page);
    tell(io, `Wrote ${printable(out)}. Open it in a browser.`);
  }
}
