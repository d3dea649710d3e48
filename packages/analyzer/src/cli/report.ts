// The `report` command. It never writes over an input, nor by accident over anything but a report.
import { accessSync, closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import { nearestExisting } from '@hangman-lab/files/folder';
import { refuseToReplaceInput } from '@hangman-lab/files/same-file';
import { saveFile } from '@hangman-lab/files/save';
import { fileError, printable, UserError } from '@hangman-lab/messages';
import { type Io, tell } from '@hangman-lab/terminal';
import { type ReportOptions, report as reportOn } from '../index.ts';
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

/** What is written must be what the file's name says. A picture needs a chart: by default, the first. */
function chartFor(out: string, chart: string | undefined): string | undefined {
  const isPicture = /\.svg$/i.test(out);
  if (
    /\.(png|jpe?g|gif|webp|pdf|eps)$/i.test(out) ||
    (chart !== undefined && /\.html?$/i.test(out))
  ) {
    throw new UserError(
      `Cannot write ${printable(out)}. The whole report is an .html file, which a browser can print as a PDF, and one chart is an .svg file.`,
    );
  }
  return chart ?? (isPicture ? 'first' : undefined);
}

export async function report(
  paths: string[],
  { out: named, force = false, ...given }: ReportOptions & { out?: string; force?: boolean },
  io: Io,
): Promise<void> {
  const out =
    named ?? `results/${given.chart === undefined ? 'report.html' : `${given.chart}.svg`}`;
  const options = { ...given, chart: chartFor(out, given.chart) };
  const files = filesOf(paths, io);
  const inputs = files.map(({ path = '' }) => (path === STANDARD_INPUT ? '/dev/stdin' : path));
  if (out !== '-') checkDestination(out, inputs, force);
  const page = await onTerminal(options, io, (all) => reportOn(files, all));
  if (out === '-') io.stdout.write(page);
  else {
    await saveFile(out, page);
    const isUnpicked = given.chart === undefined && options.chart !== undefined;
    const next = isUnpicked
      ? 'It has the first chart; --chart NAME picks another.'
      : 'Open it in a browser.';
    tell(io, `Wrote ${printable(out)}. ${next}`);
  }
}
