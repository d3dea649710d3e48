// --resume: a stopped run ends as an unbroken one would, and any other file is left alone.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/programs.ts';
import { csvHere, plodder, simulatorHere, textIn } from './support/simulator.ts';

const FILES = {
  'dictionary.txt': 'apple\nbanana\ncherry\nfig\nkiwi\nñame\n',
  'other.txt': 'plum\npear\n',
  'bot.mjs': plodder(),
};
const folderWith = (csv: string | Uint8Array) => scratchFolder({ ...FILES, 'run.csv': csv });
const wholeRun = (args: string) => csvHere(args, scratchFolder(FILES));
const resume = (args: string, cwd: string) => simulatorHere(`${args} --resume -o run.csv`, cwd);
const firstLines = (csv: string, count: number) => `${csv.split('\n', count).join('\n')}\n`;

test.each([
  ['-q --first both --hit-again --holdout 0.5', '-n 31 -s 7'],
  ['-q --player2 a,"b=candidate --whole-word --chooser evil', '-n all -s 7'],
  ['-q --shard 2/3', '-n 40 -s 7'],
  ['tournament random frequency entropy --lives 4', '-n 6 -s 7'],
  ['tournament --gauntlet random frequency entropy', '-n 6 -s 7'],
])('%s is finished byte for byte, wherever it was cut', async (args, size) => {
  const whole = await wholeRun(`${args} ${size}`);
  const bytes = Buffer.from(whole);
  const firstRowEnd = Buffer.byteLength(firstLines(whole, 2));
  const header = whole.indexOf('\n') + 1;
  for (const cut of [0, 9, header, header + 5, firstRowEnd, firstRowEnd + 1, bytes.length - 1]) {
    const cwd = folderWith(bytes.subarray(0, cut));
    // The seed and the number of games come from the file, once it has a row to give them.
    const { status, stderr } = await resume(cut < firstRowEnd ? `${args} ${size}` : args, cwd);
    expect([status, textIn(cwd, 'run.csv')], stderr).toEqual([0, whole]);
  }
});

test('a missing file is begun, and a finished one is not touched, even with --force', async () => {
  const cwd = scratchFolder(FILES);
  await resume('-q -n 9 -s 1', cwd);
  const { mtimeMs } = statSync(join(cwd, 'run.csv'));
  expect(await resume('-n 9 -s 1 --force', cwd)).toEqual({
    status: 0,
    stdout: '',
    stderr: 'run.csv is already finished, with 9 games.\n',
  });
  expect(textIn(cwd, 'run.csv')).toBe(await wholeRun('-n 9 -s 1'));
  expect(statSync(join(cwd, 'run.csv')).mtimeMs).toBe(mtimeMs);
});

test('the same words under another file name finish the run under the first', async () => {
  const whole = await wholeRun('-n 9 -s 1');
  const cwd = folderWith(firstLines(whole, 4));
  writeFileSync(join(cwd, 'copy.txt'), FILES['dictionary.txt']);
  await resume('-q -d copy.txt', cwd);
  expect(textIn(cwd, 'run.csv')).toBe(whole);
});

async function expectRefusal(args: string, csv: string, reason: string, bot = FILES['bot.mjs']) {
  const cwd = scratchFolder({ ...FILES, 'run.csv': csv, 'bot.mjs': bot });
  const { status, stderr } = await resume(args, cwd);
  expect([status, textIn(cwd, 'run.csv')]).toEqual([1, csv]);
  expect(stderr).toContain(reason);
}

test.each([
  ['-q', '-s 2', 'the seed (--seed) was 1 and is now 2'],
  ['-q', '-n 30', '(--games) was 20 and is now 30'],
  ['--lives 6', '-q', '(--lives) was 6 and is now unlimited'],
  ['-q', '--hit-again', 'rules was the standard game and is now hit-again'],
  ['-q', '--chooser rare', '(--chooser) was shuffle and is now rare'],
  ['-q', '-d other.txt', 'is now other.txt@'],
  ['-q', '--min-length 4', 'the dictionary of words was dictionary.txt@'],
  ['-q', '--known other.txt', '(--known) was the dictionary and is now other.txt@'],
  ['--word fig', '--word kiwi', '(--word) was fig and is now kiwi'],
  ['-q', '--player3 none', 'was frequency against random and is now frequency alone'],
  ['-q', '--first both', '--first'],
  ['--shard 2/2', '-q', 'it has games 11 to 15, and this command is for games 1 to 20'],
  ['-q', '--shard 1/5', 'it has games 1 to 5, and this command is for games 1 to 4'],
  ['tournament random entropy', 'tournament random entropy candidate', 'random against candidate'],
  ['--player2 a=survivor:width=1', '--player2 a=survivor:width=2', "a strategy's parameters"],
])('a run with %s is not finished with %s', async (before, now, reason) => {
  const cut = `${firstLines(await wholeRun(`${before} -n 20 -s 1`), 6)}6,app`;
  await expectRefusal(now, cut, reason);
});

test('nor with a bot that has been edited since', async () => {
  const cut = firstLines(await wholeRun('--player2 bot.mjs -n 9 -s 1'), 4);
  await expectRefusal('--player2 bot.mjs', cut, "a bot's code", plodder('"edited"'));
});

test.each<[string, (csv: string) => string, string]>([
  ['a row deleted', (csv) => csv.replace(/^2,.*\n/m, ''), 'rows have been changed'],
  ['itself joined on', (csv) => csv + csv, 'rows have been changed'],
  ['a note at its end', (csv) => `${csv}my note`, 'rows have been changed'],
  ['a word changed', (csv) => csv.replace(/^2,[^,]*/m, '2,zzz'), 'at line 3, '],
  ['a count that is no number', (csv) => csv.replace(/^(2,[^,]*),\d+/m, '$1,x'), 'at line 3, '],
  [
    'a player renamed',
    (csv) => csv.replace(/^2,.*/m, (row) => row.replaceAll('random', 'me')),
    'line 3 has been changed',
  ],
  [
    'two rows swapped',
    (csv) => csv.replace(/^(2,.*\n)(3,.*\n)/m, '$2$1'),
    'line 3 has been changed',
  ],
  ['CRLF line ends', (csv) => csv.replaceAll('\n', '\r\n'), 'a spreadsheet'],
  ['format 1', (csv) => csv.replace(',rules,fault', ''), 'version 1.0.0'],
])('a file with %s is refused', async (_, change, reason) => {
  await expectRefusal('-q', change(firstLines(await wholeRun('-n 9 -s 1'), 5)), reason);
});
