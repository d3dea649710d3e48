// Which file of a hand-in is the bot, and what a zip may hold.
import { randomBytes } from 'node:crypto';
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { plainModule, plainPython } from '../../../../tests/support/bots.ts';
import { load, play } from '../../../../tests/support/loaded-bots.ts';
import { scratchFolder } from '../../../../tests/support/programs.ts';
import { entryOf } from './entry.ts';
import { codeFile } from './forms.ts';
import { unzipHandIn } from './zip.ts';

const GUESS = 'def guess(pattern, guessed): pass\n';
const READS_ORDER = `const order = [...require('fs').readFileSync('order.txt', 'utf8')];
  const guess = (pattern, guessed) => order.find((letter) => !guessed.includes(letter));`;

const entryIn = (files: Record<string, string>, adapter?) =>
  entryOf(
    Object.entries(files).map(([name, contents]) => ({ name, contents })),
    { role: 'guesser' },
    adapter,
  );
const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

test.each([
  { 'z.py': `import helper\n${GUESS}`, 'helper.py': GUESS },
  { 'z.py': 'def next_letter(board, used): pass', 'main.py': 'def fits(word, size): pass' },
  { 'z.py': GUESS, 'main.py': 'from z import guess\nprint(guess("_", []))' },
  { 'z.py': GUESS, 'test_z.py': `import z\n${GUESS}`, '.ipynb_checkpoints/a.py': GUESS },
  { 'z.py': `import model\n${plainPython()}`, 'model.py': GUESS },
  { 'z.py': `import loop\n${GUESS}`, 'loop.py': plainPython() },
  {
    'hw/z.js': 'exports.guess = (pattern, guessed) => {}',
    '__MACOSX/hw/a.py': GUESS,
    'a.ipynb': '{',
  },
  { 'z.mjs': `import './a.mjs';\n${plainModule()}`, 'a.mjs': 'export function guess(board) {}' },
])('the bot is the first of %j', (files) => {
  expect(entryIn(files)).toMatchObject({ file: { name: Object.keys(files)[0] }, notes: [] });
});

test('where two files could be the bot, a note says so', () => {
  expect(entryIn({ 'old.py': GUESS, 'solver.py': GUESS }).notes).toEqual([
    'Took solver.py as the bot. It could also be old.py.',
  ]);
});

test('with an adapter, the bot is the file that has what the adapter calls', () => {
  const adapter = codeFile('course.py', 'def guess(bot, pattern): return bot.move(pattern)');
  const files = { 'main.py': 'def other(): pass', 'z.py': 'def move(state): pass' };
  expect(entryIn(files, adapter).file.name).toBe('z.py');
});

test('a hand-in with no bot is told what was looked for', () => {
  expect(() => entryIn({ 'answer.txt': '', 'a.py': 'print(1)' })).toThrow(
    /holds no bot: .*guess\(pattern, guessed\).* It has a.py and answer.txt/,
  );
  expect(() => entryIn({ 'a.ipynb': '{' })).toThrow('damaged notebook, a.ipynb');
});

test.each(['../a.py', 'a/../../a.py', '/tmp/a.py', '..\\a.py', 'C:a.py'])(
  'a zip cannot write %s',
  (name) => {
    expect(() => unzipHandIn(zipOf({ [name]: '' }))).toThrow('would lie outside it');
  },
);

test('a zip has a limit of size, and cannot get round it by claiming less', () => {
  const claiming = (size: number) => {
    const zip = Buffer.from(zipSync({ 'a.txt': randomBytes(200_000) }));
    zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  };
  expect(() => unzipHandIn(claiming(101 * 2 ** 20))).toThrow('100 MB');
  expect(unzipHandIn(claiming(10))[0].contents.length).toBeLessThanOrEqual(10);
  expect(() => unzipHandIn(strToU8('no zip'))).toThrow('damaged');
});

test('a zip in a folder runs among its own files, which are gone afterwards', async () => {
  const [folder, temporary] = [scratchFolder(), scratchFolder()];
  writeFileSync(
    join(folder, 'hw.zip'),
    zipOf({ 'hw/bot.js': READS_ORDER, 'hw\\order.txt': 'dcab' }),
  );
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  const bot = await load(`${folder}/`);
  expect(await play(bot)).toBe('dcab');
  await bot.stop();
  expect(readdirSync(temporary)).toEqual([]);
});

test("a module keeps the caller's folder, and gets a second try in its own", async () => {
  const reading = (name: string) =>
    plainModule('', `import { readFileSync } from 'node:fs'; readFileSync('${name}');`);
  for (const name of ['package.json', 'order.txt']) {
    const folder = scratchFolder({ 'bot.mjs': reading(name), 'order.txt': '' });
    expect(await play(await load(`${folder}/`))).toBe('abc');
  }
});

test("a link to a classmate's bot is no bot", async () => {
  const folder = scratchFolder({ 'ann/bot.js': READS_ORDER, 'bo/notes.txt': '' });
  symlinkSync('../ann/bot.js', join(folder, 'bo/bot.js'));
  await expect(load(join(folder, 'bo/'))).rejects.toThrow('holds no bot');
});
