// The bot log beside a results file: it is written, moved and carried on along with the rows.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBotLog } from '@hangman-lab/results/node/bot-log';
import { expect, test, vi } from 'vitest';
import * as core from '../packages/library/src/core.ts';
import { simulate, tournament, writeResults } from '../packages/library/src/index.ts';
import { plainBot, plainModule } from './support/bots.ts';
import { scratchFolder } from './support/programs.ts';
import { simulatorHere, textIn } from './support/simulator.ts';

const dictionary = ['ab', 'cab', 'face', 'faded'];
const never = () => new Promise(() => {});
const shaky = plainBot('shaky', (view) => (view.pattern.length === 3 ? view.no.such : undefined));

async function drain(games) {
  for await (const _ of games);
}

function cutTo(games: number, cwd: string) {
  const lines = textIn(cwd, 'run.csv').split('\n', games + 1);
  writeFileSync(join(cwd, 'run.csv'), `${lines.join('\n')}\n`);
}

test('has every hand-in, and goes with its results when they are renamed', async () => {
  const cwd = scratchFolder({
    'dictionary.txt': dictionary.join('\n'),
    'class/broken.mjs': plainModule('', 'throw new Error("no data");'),
    'class/shaky.mjs': plainModule('if (view.pattern.length === 3) throw new Error("three");'),
  });
  await simulatorHere('tournament class random --solo -n 4 -s 1 --max-length 9', cwd);
  const log = await readBotLog(join(cwd, 'results/results.csv'));
  expect(textIn(cwd)).toContain(log.run);
  expect(log).toMatchObject({
    games: 8,
    words: { dictionary: join(cwd, 'dictionary.txt'), chooser: 'shuffle', maxLength: 9 },
    bots: [
      { name: 'broken', leftOut: { reason: expect.stringContaining('no data') } },
      {
        name: 'shaky',
        source: join('class', 'shaky.mjs'),
        faults: { error: 1 },
        firstFault: { word: 'cab', detail: expect.stringMatching(/Error: three\n +at .*shaky/) },
      },
    ],
  });

  await simulatorHere('-q -n 1', cwd);
  const [kept, ...others] = readdirSync(join(cwd, 'results')).sort();
  expect(others).toEqual([kept.replace('.bots.json', '.csv'), 'results.csv']);
  expect(await readBotLog(join(cwd, 'results', others[0]))).toEqual(log);
});

test('is the same in memory, from writeResults and from the run, and goes when its run does', async () => {
  const cwd = scratchFolder();
  const options = { dictionary, player2: shaky, games: 4, seed: 1, onFault: 'forfeit' };
  const untimed = (log) =>
    JSON.stringify(log, (key, value) => (/milli|detail/.test(key) ? 0 : value));
  const inMemory = core.simulate(options);
  expect(inMemory.botLog()).toBeUndefined();
  await drain(inMemory);
  await drain(simulate({ ...options, out: join(cwd, 'a.csv') }));
  await writeResults(simulate(options), join(cwd, 'b.csv'));
  for (const name of ['a.csv', 'b.csv'])
    expect(untimed(await readBotLog(join(cwd, name)))).toBe(untimed(inMemory.botLog()));

  await drain(simulate({ dictionary, out: join(cwd, 'a.csv'), force: true }));
  expect(await readBotLog(join(cwd, 'a.csv'))).toBeUndefined();
});

test('is there while the run goes on, and after it is stopped', async () => {
  const out = join(scratchFolder(), 'run.csv');
  const stop = new AbortController();
  const options = { dictionary, player2: shaky, games: 1e9, onFault: 'forfeit', out };
  async function untilFault() {
    for await (const { fault } of simulate({ ...options, signal: stop.signal })) {
      if (fault === null) continue;
      expect((await readBotLog(out)).bots[0].firstFault.word).toBe('cab');
      stop.abort(new Error('enough'));
    }
  }
  await expect(untilFault()).rejects.toThrow('enough');
  expect((await readBotLog(out)).games).toBe(textIn(out, '').split('\n').length - 2);
});

test('keeps the fault that stopped a run', async () => {
  const out = join(scratchFolder(), 'run.csv');
  await expect(drain(simulate({ dictionary, player2: shaky, games: 4, out }))).rejects.toThrow();
  expect((await readBotLog(out)).bots[0].firstFault).toMatchObject({ kind: 'error', word: 'cab' });
});

test('--resume remembers a withdrawal, and counts each fault of the file once', async () => {
  const cwd = scratchFolder();
  const out = join(cwd, 'run.csv');
  const waits = vi.fn(never);
  const guessers = [plainBot('hangs', waits), shaky, 'random'];
  const options = {
    dictionary,
    guessers,
    games: 16,
    seed: 1,
    onFault: 'forfeit',
    botTimeout: 0.1,
    out,
  };
  await drain(tournament(options));
  const [csv, { bots }] = [textIn(cwd, 'run.csv'), await readBotLog(out)];
  expect(bots).toMatchObject([
    { withdrawn: true, faults: { timeout: 32 } },
    { faults: { error: 4 } },
  ]);

  cutTo(20, cwd);
  waits.mockClear();
  const notices = [];
  await drain(tournament({ ...options, resume: true, onNotice: (notice) => notices.push(notice) }));
  expect([waits.mock.calls, textIn(cwd, 'run.csv')]).toEqual([[], csv]);
  expect(notices).toContain('The bot hangs stays withdrawn.');
  expect(await readBotLog(out)).toMatchObject({
    games: 48,
    bots: bots.map(({ faults, withdrawn, firstFault }) => ({
      faults,
      withdrawn,
      firstFault: { game: firstFault.game },
    })),
  });
});
