// The analyzer's summary: of a long run, and of files whose shape could make it slow.
import { readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { bundledFile } from '@hangman-lab/files/installation';
import { grouped } from '@hangman-lab/messages';
import {
  type Bench,
  measure,
  program,
  resultsOf,
  saved,
  type TableLine,
  THIS_BUILD,
  time,
  times,
  type Work,
  whole,
} from '../bench.ts';
import { canHoldToOneCore } from '../stopwatch.ts';

const summaryOf = (file: string): Work => program('hangman-analyzer', file);

/** It is large, and so is no dependency: `npm install --no-save @duckdb/node-api` adds it. */
function duckDb(): string | undefined {
  try {
    return createRequire(import.meta.url).resolve('@duckdb/node-api');
  } catch {
    return undefined;
  }
}

export function analyzer(bench: Bench): TableLine[] {
  const rows = 5_000_000;
  const file = resultsOf(bench, `-n ${rows}`);
  const lines = (canHoldToOneCore() ? [true, false] : [false]).map((oneCore) => {
    const plain = { args: [bundledFile('build/plain-reader.js'), file], oneCore };
    const work: Work = (root) => ({ ...summaryOf(file)(root), oneCore });
    const peers = [duckDb() ?? []]
      .flat()
      .map((path) => ({ args: [bundledFile('build/duckdb-reader.js'), path, file], oneCore }));
    const { ours, yardsticks, cells } = measure(bench, work, [plain, ...peers]);
    const peer = yardsticks.at(1);
    return {
      Analyzer: oneCore ? 'one core' : 'all cores',
      Rows: grouped(rows),
      'Rows/s': whole(rows / ours.seconds),
      'Bare papaparse': whole(rows / yardsticks[0].seconds),
      Ratio: times(yardsticks[0].seconds / ours.seconds),
      ...(peer && {
        'DuckDB, s': peer.seconds.toFixed(2),
        'Times as long': times(ours.seconds / peer.seconds),
      }),
      ...cells,
    };
  });
  rmSync(file);
  return lines;
}

/** Like a sample of a far longer run. No cell of a default run has a comma in it. */
function thinned(bench: Bench, rows: number, gap: number): string {
  const text = readFileSync(resultsOf(bench, `-n ${rows}`), 'utf8');
  const [header, ...games] = text.trimEnd().split('\n');
  const isCount = header.split(',').map((name) => ['game', 'deal', 'run_games'].includes(name));
  const spread = games.map((row) =>
    row
      .split(',')
      .map((cell, column) => (isCount[column] ? Number(cell) * gap : cell))
      .join(','),
  );
  return saved(bench.folder, 'thinned.csv', [header, ...spread]);
}

export function awkwardFiles(bench: Bench): TableLine[] {
  const field = Array.from({ length: 150 }, (_, index) => `bot${index}=random`).join(' ');
  const cases = [
    { name: 'games numbered 1,000 apart', rows: 200_000, file: thinned(bench, 200_000, 1000) },
    {
      name: '150 strategies',
      rows: 111_750,
      file: resultsOf(bench, `tournament ${field} --allow-same -n 10`, 'crowd.csv'),
    },
  ];
  return cases.map(({ name, rows, file }) => {
    const files = [file, resultsOf(bench, `-n ${rows}`)];
    const calls = files.map((each) => summaryOf(each)(THIS_BUILD));
    const [awkward, ordinary] = time(bench, calls);
    return {
      'Awkward files': name,
      Rows: grouped(rows),
      Seconds: awkward.seconds.toFixed(2),
      MB: whole(awkward.peakMegabytes),
      'Time over ordinary rows': times(awkward.seconds / ordinary.seconds),
      'Memory over them': times(awkward.peakMegabytes / ordinary.peakMegabytes),
    };
  });
}
