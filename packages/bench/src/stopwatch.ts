// Times whole processes.
import { spawnSync } from 'node:child_process';
import { UserError } from '@hangman-lab/messages';
import { median } from 'simple-statistics';

export interface NodeCall {
  readonly args: readonly string[];
  /** Holds the process to one core, with Linux's `taskset`. */
  readonly oneCore?: boolean;
}

export interface Timing {
  readonly seconds: number;
  readonly peakMegabytes: number;
  /** What the process printed, as a number. */
  readonly printed: number;
}

export function canHoldToOneCore(): boolean {
  return spawnSync('taskset', ['-c', '0', process.execPath, '--version']).status === 0;
}

export function timeOnce({ args, oneCore }: NodeCall): Timing {
  const probe = new URL('peak-memory.js', import.meta.url).href;
  const node = [process.execPath, '--import', probe, ...args];
  const [program, ...rest] = oneCore ? ['taskset', '-c', '0', ...node] : node;
  const began = performance.now();
  const { status, output } = spawnSync(program, rest, {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw new UserError(`node ${args.join(' ')} failed: ${output?.[2]}`);
  return { seconds, peakMegabytes: (Number(output[3]) * 1024) / 1e6, printed: Number(output[1]) };
}

/**
 * Makes the calls in turn and for several rounds, so that all meet the same load on the machine.
 * Gives the median of each, with its highest peak of memory.
 */
export function timeInTurn(
  calls: readonly NodeCall[],
  rounds: number,
  beforeEach: () => void,
): Timing[] {
  const timings = calls.map((): Timing[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, call] of calls.entries()) {
      beforeEach();
      timings[index].push(timeOnce(call));
    }
  }
  return timings.map((own) => ({
    seconds: median(own.map(({ seconds }) => seconds)),
    peakMegabytes: Math.max(...own.map(({ peakMegabytes }) => peakMegabytes)),
    printed: median(own.map(({ printed }) => printed)),
  }));
}
