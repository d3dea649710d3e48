// Runs the simulator and reads what it wrote.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { exitStatusOf } from '@hangman-lab/terminal';
import Papa from 'papaparse';
import { expect, vi } from 'vitest';
import { declareSimulator } from '../../packages/simulator/src/cli/program.ts';
import { run, scratchFolder } from './programs.ts';

export const rowsOf = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

export const textIn = (folder: string, file = 'results/results.csv') =>
  readFileSync(join(folder, file), 'utf8');

/** Arguments as one string split at spaces, or as they are. */
export const argsOf = (args: string | string[]) =>
  typeof args === 'string' ? args.split(' ') : args;

export const simulator = (args: string | string[], cwd: string) =>
  run('hangman-simulator', argsOf(args), { cwd });

/** The CSV of a run that must succeed. */
export function csvOf(args: string | string[], cwd = scratchFolder()) {
  const { status, stdout, stderr } = simulator([...argsOf(args), '--out', '-'], cwd);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** Runs the program in this process, which is much quicker than starting another. */
export async function simulatorHere(args: string | string[], cwd: string) {
  const printed = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const [stdout, stderr] = Object.values(printed).map(
    (chunks) => new Writable({ write: (chunk, _, done) => done(void chunks.push(chunk)) }),
  );
  const io = { stdin: Readable.from([]), stdout, stderr, env: {} };
  const home = process.cwd();
  process.chdir(cwd);
  const work = () => declareSimulator(io).parseAsync(argsOf(args), { from: 'user' });
  const status = await exitStatusOf(work, io).finally(() => process.chdir(home));
  const [out, err] = Object.values(printed).map((chunks) => Buffer.concat(chunks).toString());
  return { status, stdout: out, stderr: err };
}

/** The CSV of a run in this process that must succeed. */
export async function csvHere(args: string | string[], cwd = scratchFolder()) {
  const { status, stdout, stderr } = await simulatorHere([...argsOf(args), '--out', '-'], cwd);
  expect(status, stderr).toBe(0);
  return stdout;
}

export const columnOf = (csv: string, name: string) => rowsOf(csv).map((row) => row[name]);

/** The source of a bot called `bot` that tries the alphabet in order, after running `before`. */
export const plodder = (before = '') =>
  `export default { name: 'bot', create: ({ alphabet, options }) => ({ guess(view) {
    ${before};
    return alphabet.find((letter) => !view.guessed.includes(letter));
  } }) };`;

/** A bot object that guesses in a set order, whatever the board. */
export const botGuessing = (order: string[]) => ({
  name: 'fixed-order',
  create: ({ alphabet }) => ({
    guess: ({ guessed, wrongWords }) =>
      [...order, ...alphabet].find((guess) => ![...guessed, ...wrongWords].includes(guess)),
  }),
});

export const eventually = (check: () => void) =>
  vi.waitFor(check, { timeout: 60_000, interval: 20 });

export const hasGrownTo = (folder: string, bytes: number, file = 'results/results.csv') =>
  eventually(() => expect(statSync(join(folder, file)).size).toBeGreaterThan(bytes));

/** The number of rows, which must be whole and numbered from 1 with no gap. */
export function wholeRowsIn(csv: string) {
  const lines = csv.split('\n').slice(1);
  expect(lines.pop()).toBe('');
  expect(
    lines.findIndex(
      (line, index) => !line.startsWith(`${index + 1},`) || line.split(',').length !== 20,
    ),
  ).toBe(-1);
  return lines.length;
}
