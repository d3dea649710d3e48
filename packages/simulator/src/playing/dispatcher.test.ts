import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Dispatcher } from './dispatcher.ts';
import type { Range } from './types.ts';

/** Threads that play nothing. Each is slower than the last, and a batch's rows are its first game. */
function runOf(games: number, jobs: number, diesAt = Infinity, leftOut = []) {
  const ranges: Range[][] = [];
  function executor() {
    const own: Range[] = [];
    const slowness = ranges.push(own);
    return {
      started: Promise.resolve({ leftOut }),
      capacity: 2,
      begin: () => {},
      stop: async () => {},
      async play(range) {
        own.push(range);
        for (let turn = 0; turn < 3 * slowness; turn++) await settle();
        if (range.first <= diesAt && diesAt < range.first + range.count) throw new Error('died');
        return {
          games: range.count,
          rows: new TextEncoder().encode(String(range.first)),
          milliseconds: 0.01,
        };
      },
    };
  }
  const order = { range: { first: 1, count: games } };
  const batches = new Dispatcher(order, {
    start: async () => Array.from({ length: jobs - 1 }, executor),
  }).play(executor());
  let next = 1;
  async function readAll() {
    for await (const batch of batches) {
      expect(Number(new TextDecoder().decode(batch.rows))).toBe(next);
      next += batch.games;
    }
  }
  return { batches, ranges, readAll, read: () => next - 1 };
}

test('a long run is shared among all the threads, and comes back in order', async () => {
  const { ranges, readAll, read } = runOf(1_000_000, 3);
  await readAll();
  expect([read(), ranges.map((own) => own.length > 0)]).toEqual([1_000_000, [true, true, true]]);
});

test('a short run starts one thread', async () => {
  const { ranges, readAll } = runOf(1000, 8);
  await readAll();
  expect(ranges).toHaveLength(1);
});

test('a reader that stops reading stops the threads', async () => {
  const { batches, ranges } = runOf(1e9, 2);
  await batches.next();
  for (let turn = 0; turn < 2000; turn++) await settle();
  expect(ranges.flat().length).toBeLessThanOrEqual(16);
});

test('a death is thrown after every batch before it, and none after it', async () => {
  const { ranges, readAll, read } = runOf(1_000_000, 3, 500_000);
  await expect(readAll()).rejects.toThrow('died');
  const fatal = ranges
    .flat()
    .find(({ first, count }) => first <= 500_000 && 500_000 < first + count);
  expect(read() + 1).toBe(fatal?.first);
});

test('a later thread on which a bot could not start is given no games', async () => {
  const { ranges, readAll, read } = runOf(1_000_000, 2, Infinity, [{ index: 0 }]);
  await readAll();
  expect([read(), ranges[1]]).toEqual([1_000_000, []]);
});
