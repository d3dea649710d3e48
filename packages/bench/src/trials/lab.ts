// The lab in Chromium, beside the command line on the same games.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { bundledFile } from '@hangman-lab/files/installation';
import { median } from 'simple-statistics';
import {
  type Bench,
  program,
  scratchOf,
  simulator,
  type TableLine,
  THIS_BUILD,
  times,
  whole,
} from '../bench.ts';
import { findChromium } from '../chromium.ts';
import { timeOnce } from '../stopwatch.ts';

const CASES = [
  ['frequency', 'random', 1_000_000],
  ['candidate', 'random', 500_000],
  ['tactician', 'random', 10_000],
] as const;

function roundOf(bench: Bench, [player2, player3, games]: (typeof CASES)[number]): number[] {
  const options = `--player2 ${player2} --player3 ${player3} -n ${games}`;
  const report = ['report', scratchOf(bench), '-o', join(bench.folder, 'report.html')];
  const [played, reported] = [
    simulator(scratchOf(bench), bundledFile('dictionary.txt'), options),
    program('hangman-analyzer', ...report),
  ].map((work) => timeOnce(work(THIS_BUILD)).seconds);
  const driver = [bundledFile('build/lab-run.js'), player2, player3, String(games)];
  const page = JSON.parse(execFileSync(process.execPath, driver, { encoding: 'utf8' }));
  return [played, page.playing, played + reported, page['playing and analyzing']];
}

export function lab(bench: Bench): TableLine[] {
  // From the driver's process, a missing browser would come back as a crash.
  findChromium();
  return CASES.map((each) => {
    const rounds = Array.from({ length: bench.rounds }, () => roundOf(bench, each));
    const [played, playedHere, all, allHere] = rounds[0].map((_, at) =>
      median(rounds.map((round) => round[at])),
    );
    return {
      'The lab': `${each[0]} against ${each[1]}`,
      Games: whole(each[2]),
      'Simulator, s': played.toFixed(2),
      'Lab plays, s': playedHere.toFixed(2),
      Rate: times(played / playedHere),
      'With a report, s': all.toFixed(2),
      'Lab with charts, s': allHere.toFixed(2),
      'Rate in all': times(all / allHere),
    };
  });
}
