// On a terminal the screen is redrawn in place, and the terminal is left as it was found.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sitDown } from './support/play.ts';
import { scratchFolder } from './support/programs.ts';

const ENTER = '\x1b[?1049h';
const LEAVE = '\x1b[?1049l';
const HOME = '\x1b[H';
const RED = '\x1b[31m';

async function atTerminal(env = {}) {
  const words = join(scratchFolder({ words: 'int' }), 'words');
  const sitting = sitDown(['tech', '--file', words], { columns: 80, rows: 24 }, env);
  await sitting.sees('the whole word:');
  return { ...sitting, frame: () => sitting.stdout.text.split(HOME).at(-1) ?? '' };
}

test.each([
  [':quit', ':quit\r', 0],
  ['Ctrl-D', '\x04', 0],
  ['Ctrl-C', 'abc\x03', 130],
])('%s restores the terminal, and then gives the tally', async (_, keys, expected) => {
  const { stdin, stdout, stderr, signals, status } = await atTerminal();
  expect([stdout.text.startsWith(ENTER), stdin.isRaw, stderr.text]).toEqual([true, true, '']);
  stdin.write(keys);
  expect(await status).toBe(expected);
  expect(stdout.text.split(LEAVE)[1]).toMatch(/^Thanks for playing/);
  expect([stdin.isRaw, signals.eventNames()]).toEqual([false, []]);
  expect(stderr.text).toContain('Read 1 word');
});

test('the notice of a short list, which quotes its words, waits until the end', async () => {
  const { stdin, stdout, stderr, status } = await atTerminal();
  stdin.write(':quit\r');
  await status;
  expect(stdout.text).not.toContain('"int"');
  expect(stderr.text).toContain('"int"');
});

test('a request to terminate restores the terminal too', async () => {
  const { stdout, signals, status } = await atTerminal();
  signals.emit('SIGTERM');
  await status;
  expect(stdout.text).toContain(LEAVE);
});

test.each([
  [{}, true],
  [{ NO_COLOR: '1' }, false],
])('with %j, colour is %s', async (env, isColoured) => {
  const { stdin, frame, sees } = await atTerminal(env);
  stdin.write('x\r');
  await sees('No, X is not');
  expect(frame().includes(RED)).toBe(isColoured);
});

test('a dumb terminal gets plain text', async () => {
  expect((await atTerminal({ TERM: 'dumb' })).stdout.text).not.toContain('\x1b');
});

test('a resize redraws the screen, with what was being typed', async () => {
  const { stdin, stdout, frame, sees } = await atTerminal();
  stdin.write('qzx\x7f');
  await sees('word: qzx');
  Object.assign(stdout, { columns: 30, rows: 8 }).emit('resize');
  expect(frame().split('\r\n').length).toBeLessThanOrEqual(8);
  expect(frame()).toContain('_ _ _');
  expect(frame()).toContain('> qz\x1b');
});

test('a notice breaks between its words, where standard error is a terminal', async () => {
  const { stdin, stderr, status } = await atTerminal();
  Object.assign(stderr, { columns: 12 });
  stdin.write(':quit\r');
  await status;
  expect(stderr.text.split('\n').filter((line) => line.length > 12)).toEqual([]);
  expect(stderr.text.replaceAll('\n', ' ')).toMatch(/^Read 1 word .*"int"/s);
});
