// Runs the simulator and reads what it wrote.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, vi } from 'vitest';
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
      (line, index) => !line.startsWith(`${index + 1},`) || line.split(',').length !== 18,
    ),
  ).toBe(-1);
  return lines.length;
}
