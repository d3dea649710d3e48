// The simulator when something goes wrong around it: signals, full disks, closed pipes, company.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plainModule } from './support/bots.ts';
import { inProject, run, scratchFolder, start } from './support/programs.ts';
import { argsOf, eventually, hasGrownTo, textIn, wholeRowsIn } from './support/simulator.ts';

/** Windows has no signals to send, and no `sh`. */
const onUnix = test.skipIf(process.platform === 'win32');
const ENDLESS = '-q -n 10000000000';
const begin = (args: string, cwd: string) => start('hangman-simulator', argsOf(args), { cwd });
const keptIn = (stderr: string) =>
  Number(/Kept ([\d,]+) games?/.exec(stderr)?.[1].replaceAll(',', ''));

/** Runs it where no file may pass about a megabyte, which fails writes as a full disk does. */
function withLittleRoom(args: string, cwd: string) {
  const script = `trap '' XFSZ; ulimit -f 2000; exec "$0" "$1" ${args}`;
  return spawnSync('sh', ['-c', script, process.execPath, inProject('dist/hangman-simulator.js')], {
    cwd,
    encoding: 'utf8',
  });
}

onUnix.each(['SIGINT', 'SIGTERM'] as const)(
  '%s leaves whole rows, and says how many',
  async (signal) => {
    const cwd = scratchFolder();
    const { child, ended } = begin(ENDLESS, cwd);
    await hasGrownTo(cwd, 1e6);
    child.kill(signal);
    const { status, stderr } = await ended;
    expect([status, wholeRowsIn(textIn(cwd))]).toEqual([130, keptIn(stderr)]);
  },
);

onUnix('Ctrl-C stops a guesser that never returns', async () => {
  const cwd = scratchFolder({
    'stuck.mjs': `export default { name: 'stuck', create: () => ({ guess() { for (;;); } }) };`,
  });
  const { child, ended } = begin('--player2 stuck.mjs', cwd);
  await hasGrownTo(cwd, 0);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({
    status: 130,
    stderr: expect.stringContaining('Kept 0 games'),
  });
});

onUnix('Ctrl-C stops a run whose reader has stalled', async () => {
  const { child } = begin(`${ENDLESS} -o -`, scratchFolder());
  await eventually(() => expect(child.stdout.readableLength).toBeGreaterThan(10_000));
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
});

test('after a kill, the analyzer reads all that was written', async () => {
  const cwd = scratchFolder();
  const { child, ended } = begin(ENDLESS, cwd);
  await hasGrownTo(cwd, 1e6);
  child.kill('SIGKILL');
  await ended;
  const { games } = JSON.parse(run('hangman-analyzer', ['--format', 'json'], { cwd }).stdout);
  expect(games).toBe(textIn(cwd).split('\n').length - 2);
});

onUnix('a disk that fills is an error, and the file keeps whole rows', () => {
  const cwd = scratchFolder();
  const { status, stderr } = withLittleRoom('-q -n 100000', cwd);
  expect([status, wholeRowsIn(textIn(cwd))]).toEqual([1, keptIn(stderr)]);
  expect(stderr).toContain('Cannot write results/results.csv');
});

onUnix('so too when the rows go to a file through standard output', () => {
  const { status, stderr } = withLittleRoom('-n 100000 -o - > out.csv', scratchFolder());
  expect([status, stderr.match(/Cannot write standard output/g)?.length]).toEqual([1, 1]);
});

test('a closed pipe ends --out - without an error', async () => {
  const { child, ended } = begin(`${ENDLESS} -o -`, scratchFolder());
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining('Error') });
});

test('when the reader of the printed games leaves, the file is still completed', async () => {
  const cwd = scratchFolder();
  const { child, ended } = begin('-n 20000 --show all', cwd);
  child.stdout.once('data', () => child.stdout.destroy());
  expect([(await ended).status, wholeRowsIn(textIn(cwd))]).toEqual([0, 20_000]);
});

test('simulators started at once in one folder each keep all their rows in one file', async () => {
  const cwd = scratchFolder();
  const sizes = [50_001, 50_002, 50_003, 50_004];
  const endings = await Promise.all(sizes.map((games) => begin(`-q -n ${games}`, cwd).ended));
  expect(endings.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
  const files = readdirSync(join(cwd, 'results'));
  expect(files.map((name) => wholeRowsIn(textIn(cwd, `results/${name}`))).sort()).toEqual(sizes);
});

test('a thread that dies is an error, leaves no gap, and keeps its stack', () => {
  // The guess waits for the error, so the run cannot go on without it.
  const doom = `if (++guesses === 50000) return new Promise(() => setImmediate(function blue() { throw new Error('out of the blue'); }));`;
  const cwd = scratchFolder({ 'doomed.mjs': plainModule(doom, 'let guesses = 0;') });
  const args = argsOf('-q -n 300000 -j 2 --player2 doomed.mjs');
  const { status, stderr } = run('hangman-simulator', args, { cwd, env: { HANGMAN_DEBUG: '1' } });
  expect([status, wholeRowsIn(textIn(cwd))]).toEqual([1, keptIn(stderr)]);
  expect(stderr).toMatch(/running the bot doomed\.mjs.* --on-fault forfeit/);
  expect(stderr).toMatch(/died: out of the blue.*at \S*blue .*doomed\.mjs:3/s);
});
