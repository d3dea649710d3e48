// How the cost changes with the threads and the number of games, and what it is with no work at all.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { grouped } from '@hangman-lab/messages';
import {
  type Bench,
  measure,
  program,
  scratchOf,
  simulator,
  type TableLine,
  THIS_BUILD,
  times,
  type Work,
  whole,
} from '../bench.ts';

export function threads(bench: Bench): TableLine[] {
  return [1000, 500_000, 3_000_000].map((games) => {
    const on = (jobs: number): Work =>
      simulator(scratchOf(bench), bench.small.path, `--player2 candidate -n ${games} -j ${jobs}`);
    const { ours, yardsticks, cells } = measure(bench, on(2), [on(1)(THIS_BUILD)]);
    return {
      'Two threads': 'candidate v random',
      Games: grouped(games),
      'One thread, s': yardsticks[0].seconds.toFixed(2),
      Ratio: times(yardsticks[0].seconds / ours.seconds),
      ...cells,
    };
  });
}

export function growth(bench: Bench): TableLine[] {
  const file = join(bench.folder, 'kept.csv');
  return [1_000_000, 10_000_000].flatMap((games) => {
    const steps = {
      simulator: simulator(file, bench.small.path, `-n ${games}`),
      analyzer: program('hangman-analyzer', file),
    };
    const lines = Object.entries(steps).map(([name, work]) => ({
      Growth: name,
      Games: grouped(games),
      ...measure(bench, work, [], 1).cells,
    }));
    rmSync(file);
    return lines;
  });
}

export function startUp(bench: Bench): TableLine[] {
  return ['hangman-simulator', 'hangman-analyzer', 'hangman'].map((name) => {
    const bare = { args: ['--eval', ''] };
    const help = program(name, '--help');
    const { ours, yardsticks, cells } = measure(bench, help, [bare], 5 * bench.rounds);
    return {
      'Start-up': `${name} --help`,
      'Over bare Node, ms': whole(1000 * (ours.seconds - yardsticks[0].seconds)),
      ...cells,
    };
  });
}
