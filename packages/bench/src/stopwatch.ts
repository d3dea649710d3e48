// Times whole processes.
import { spawnSync } from 'node:child_process';
import { UserError } from '@hangman-lab/messages';
import { median } from 'simple-statistics';

export interface Timing {
  readonly seconds: number;
  readonly peakMegabytes: number;
  /** What the process printed, as a number. */
  readonly printed: number;
}

function timeOnce(args: readonly string[]): Timing {
  const probe = new URL('peak-memory.js', import.meta.url).href;
  const began = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', probe, ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw new UserError(`node ${args.join(' ')} failed: ${output[2]}`);
  return { seconds, peakMegabytes: (Number(output[3]) * 1024) / 1e6, printed: Number(output[1]) };
}

/**
 * Runs each list of arguments under Node, in turn and for several rounds, so that all meet the same
 * load on the machine. Gives the median of each, with its highest peak of memory.
 */
export function timeInTurn(
  commands: readonly (readonly string[])[],
  rounds: number,
  beforeEach: () => void,
): Timing[] {
  const timings = commands.map((): Timing[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, args] of commands.entries()) {
      beforeEach();
      timings[index].push(timeOnce(args));
    }
  }
  return timings.map((own) => ({
    seconds: median(own.map(({ seconds }) => seconds)),
    peakMegabytes: Math.max(...own.map(({ peakMegabytes }) => peakMegabytes)),
    printed: median(own.map(({ printed }) => printed)),
  }));
}
