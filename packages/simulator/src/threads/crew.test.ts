import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Range } from '../plan/plan.ts';
import type { RunRecord } from '../plan/record.ts';
import { Crew } from './crew.ts';

const RECORD = {} as RunRecord;

/** Threads that play nothing. Each is slower than the last, and a batch's rows are its first game. */
function crewOf(games: number, jobs: number, diesAt = Infinity) {
  const ranges: Range[][] = [];
  const crew = new Crew({ first: 1, count: games }, jobs, () => {
    const own: Range[] = [];
    const slowness = ranges.push(own);
    return {
      ready: Promise.resolve([]),
      begin: () => {},
      stop: async () => {},
      async play(range) {
        own.push(range);
        for (let turn = 0; turn < 3 * slowness; turn++) await settle();
        if (range.first <= diesAt && diesAt < range.first + range.count) throw new Error('died');
        return {
          games: range.count,
          rows: new TextEncoder().encode(String(range.first)),
          shown: [],
          milliseconds: 0.01,
        };
      },
    };
  });
  let next = 1;
  async function readAll() {
    for await (const batch of crew.play(RECORD)) {
      expect(Number(new TextDecoder().decode(batch.rows))).toBe(next);
      next += batch.games;
    }
  }
  return { crew, ranges, readAll, read: () => next - 1 };
}

test('a long run is shared among all the threads, and comes back in order', async () => {
  const { ranges, readAll, read } = crewOf(1_000_000, 3);
  await readAll();
  expect([read(), ranges.map((own) => own.length > 0)]).toEqual([1_000_000, [true, true, true]]);
});

test('a short run starts one thread', async () => {
  const { ranges, readAll } = crewOf(1000, 8);
  await readAll();
  expect(ranges).toHaveLength(1);
});

test('a reader that stops reading stops the threads', async () => {
  const { crew, ranges } = crewOf(1e9, 2);
  await crew.play(RECORD).next();
  for (let turn = 0; turn < 2000; turn++) await settle();
  expect(ranges.flat().length).toBeLessThanOrEqual(16);
});

test('a death is thrown after every batch before it, and none after it', async () => {
  const { ranges, readAll, read } = crewOf(1_000_000, 3, 500_000);
  await expect(readAll()).rejects.toThrow('died');
  const fatal = ranges
    .flat()
    .find(({ first, count }) => first <= 500_000 && 500_000 < first + count);
  expect(read() + 1).toBe(fatal?.first);
});
