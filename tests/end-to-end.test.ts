// The two programs together, joined by nothing but the CSV.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyzerAcceptsEveryRow } from './support/any-run.ts';
import { run, scratchFolder } from './support/programs.ts';
import { csvHere, simulatorHere } from './support/simulator.ts';

function summaryOf(args: string[], options: { cwd: string; input?: string }) {
  const { status, stdout, stderr } = run(
    'hangman-analyzer',
    [...args, '--format', 'json'],
    options,
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('a folder of shards gives the figures of the whole run', async () => {
  const cwd = scratchFolder();
  const args = 'tournament -s 1 -n 200 random frequency candidate';
  for (const part of [1, 2, 3, 4, 5, 6, 7])
    await simulatorHere(`${args} --shard ${part}/7 -o shards/${part}.csv`, cwd);
  const [parts, whole] = [
    summaryOf(['shards'], { cwd }),
    summaryOf(['-'], { cwd, input: await csvHere(args) }),
  ];
  expect([parts.strategies, parts.ratings]).toEqual([whole.strategies, whole.ratings]);
});

test('the analyzer accepts every row that the simulator writes, and counts the same wins', async () => {
  await fc.assert(analyzerAcceptsEveryRow, { seed: 1, numRuns: 25, endOnFailure: true });
});
