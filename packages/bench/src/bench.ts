// What every trial is given: the word lists, a folder to write in, and a way to time the programs.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledFile } from '@hangman-lab/files/installation';
import { grouped } from '@hangman-lab/messages';
import { type NodeCall, type Timing, timeInTurn, timeOnce } from './stopwatch.ts';

export interface WordFile {
  readonly name: string;
  readonly path: string;
  readonly words: readonly string[];
}

export interface Bench {
  readonly small: WordFile;
  readonly large: WordFile;
  /** For the files that the trials write. */
  readonly folder: string;
  readonly rounds: number;
  /** The commit of `--against`, and where it was built. */
  readonly earlier?: { readonly commit: string; readonly root: string };
}

/** One line of a table. The keys are the headings. */
export type TableLine = Readonly<Record<string, string>>;

/** A call of one of the programs, as built in some folder. */
export type Work = (root: string) => NodeCall;

export const THIS_BUILD: string = bundledFile('.');

export const whole = (value: number): string => grouped(Math.round(value));
export const times = (ratio: number): string =>
  `${ratio < 100 ? ratio.toFixed(ratio < 10 ? 2 : 1) : whole(ratio)}x`;

export const scratchOf = ({ folder }: Bench): string => join(folder, 'scratch.csv');

export function saved(folder: string, name: string, lines: readonly string[]): string {
  writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
  return join(folder, name);
}

export function program(name: string, ...args: readonly string[]): Work {
  return (root) => ({ args: [join(root, `dist/${name}.js`), ...args] });
}

/** `options` has no path in it, and is split at its spaces. */
export function simulator(out: string, list: string, options: string, ...more: string[]): Work {
  const common = ['-q', '--force', '-s', '1', '-d', list, '-o', out];
  return program('hangman-simulator', ...options.split(' '), ...more, ...common);
}

/** Simulates a run for the analyzer to read, and gives its file. */
export function resultsOf({ folder, small }: Bench, options: string, name = 'kept.csv'): string {
  timeOnce(simulator(join(folder, name), small.path, options)(THIS_BUILD));
  return join(folder, name);
}

export function time(bench: Bench, calls: readonly NodeCall[], rounds = bench.rounds): Timing[] {
  return timeInTurn(calls, rounds, () => rmSync(scratchOf(bench), { force: true }));
}

export interface Measured {
  readonly ours: Timing;
  readonly yardsticks: readonly Timing[];
  /** Time and memory, and with `--against` how many times as fast as that commit this build is. */
  readonly cells: TableLine;
}

/** Times the work in turn with the yardsticks, and with the same work in the earlier build. */
export function measure(
  bench: Bench,
  work: Work,
  yardsticks: readonly NodeCall[] = [],
  rounds = bench.rounds,
): Measured {
  const { earlier } = bench;
  const calls = [work(THIS_BUILD), ...yardsticks, ...(earlier ? [work(earlier.root)] : [])];
  const [ours, ...others] = time(bench, calls, rounds);
  const before = others[yardsticks.length];
  const gain = earlier && {
    [`${earlier.commit}, s`]: before.seconds.toFixed(2),
    Gain: times(before.seconds / ours.seconds),
  };
  return {
    ours,
    yardsticks: others.slice(0, yardsticks.length),
    cells: { Seconds: ours.seconds.toFixed(2), MB: whole(ours.peakMegabytes), ...gain },
  };
}
