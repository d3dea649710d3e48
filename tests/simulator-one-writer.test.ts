// A results file has one writer at a time, and a writer that is killed is in nobody's way.
import { rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { simulate, writeResults } from '../packages/library/src/index.ts';
import { scratchFolder, start } from './support/programs.ts';
import { argsOf, hasGrownTo, simulatorHere, textIn, wholeRowsIn } from './support/simulator.ts';

const RUN = { dictionary: ['heron', 'wren'], games: 20_000, seed: 1 };

async function drain(games) {
  for await (const _ of games);
}

/** Games that stop after the first 10,000, which are more than a writer holds back, until `goOn`. */
function pausing(games) {
  let [reached, goOn] = [];
  const paused = new Promise((resolve) => (reached = resolve));
  const released = new Promise((resolve) => (goOn = resolve));
  async function* slowly() {
    for await (const game of games) {
      if (game.game === 10_000) await Promise.all([reached(), released]);
      yield game;
    }
  }
  return { games: slowly(), paused, goOn };
}

const WRITERS = {
  'a run': (out, through) => drain(through(simulate({ ...RUN, out }))),
  writeResults: (out, through) => writeResults(through(simulate(RUN)), out),
};

async function halfWritten(write) {
  const cwd = scratchFolder();
  const out = join(cwd, 'run.csv');
  let pause: ReturnType<typeof pausing>;
  const done = write(out, (games) => {
    pause = pausing(games);
    return pause.games;
  });
  await pause.paused;
  return { cwd, out, finish: () => Promise.all([pause.goOn(), done]) };
}

describe.each(Object.entries(WRITERS))('while %s writes a file', (_, write) => {
  test('every other writer is refused, and may write once it is done', async () => {
    const { cwd, out, finish } = await halfWritten(write);
    const other = { ...RUN, games: 3, seed: 2 };
    await expect(drain(simulate({ ...other, out, force: true }))).rejects.toThrow('Another run');
    await expect(drain(simulate({ ...RUN, out, resume: true }))).rejects.toThrow('Another run');
    await expect(writeResults(simulate(other), out, { force: true })).rejects.toThrow(
      'Another run',
    );
    await finish();
    expect(wholeRowsIn(textIn(cwd, 'run.csv'))).toBe(20_000);
    await drain(simulate({ ...other, out, force: true }));
    expect(wholeRowsIn(textIn(cwd, 'run.csv'))).toBe(3);
  });
});

test.each([truncateSync, rmSync])('a run stops if its file is taken from it (%#)', async (take) => {
  const { out, finish } = await halfWritten(WRITERS['a run']);
  take(out);
  await expect(finish()).rejects.toThrow('has replaced or deleted');
});

test('a run in another process keeps its file only as long as it lives', async () => {
  const cwd = scratchFolder({ 'dictionary.txt': 'heron\nwren\n' });
  const args = argsOf('-q -n 1000000000 -j 1 --player2 survivor -o run.csv');
  const { child, ended } = start('hangman-simulator', args, { cwd });
  await hasGrownTo(cwd, 1000, 'run.csv');
  const second = () => simulatorHere('-q -n 3 -o run.csv --force', cwd);
  expect(await second()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Another run is writing run.csv'),
  });
  child.kill('SIGKILL');
  await ended;
  expect((await second()).status).toBe(0);
  expect(wholeRowsIn(textIn(cwd, 'run.csv'))).toBe(3);
});
