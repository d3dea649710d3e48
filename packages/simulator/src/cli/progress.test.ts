import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Progress } from './progress.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function watch(isTTY: boolean) {
  const stderr = Object.assign(new PassThrough({ encoding: 'utf8' }), { isTTY, columns: 80 });
  const drawnAfter = async (milliseconds: number) => {
    await vi.advanceTimersByTimeAsync(milliseconds / 2);
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(milliseconds / 2);
    return stderr.read() ?? '';
  };
  return { progress: new Progress({ stderr, env: {} }), drawnAfter };
}

test('a wait shows on a terminal before any game has ended, and keeps moving', async () => {
  const { progress, drawnAfter } = watch(true);
  progress.beginStage('starting the players');
  expect(await drawnAfter(200)).toBe('');
  expect(await drawnAfter(1800)).toContain('starting the players, 2 s so far');
  progress.beginGames(10);
  expect(await drawnAfter(3000)).toContain('0 of 10 games, 3 s so far');
  progress.done = 2;
  expect(await drawnAfter(1000)).toContain('20%  2 of 10 games, 4 s so far, 16 s left');
  progress.stop();
  expect(await drawnAfter(1000)).not.toContain('games');
});

test('a log gets no bar', async () => {
  const { progress, drawnAfter } = watch(false);
  progress.beginGames(10);
  expect(await drawnAfter(5000)).toBe('');
});
