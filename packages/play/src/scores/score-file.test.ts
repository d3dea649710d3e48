// Scores read right in every form, and none is lost in writing.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { cleanName, ranked, scoreDate } from '@hangman-lab/games/scores';
import { UserError } from '@hangman-lab/messages';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../../tests/support/programs.ts';
import { appendToLog, readLog } from './log-file.ts';
import { SCORES } from './score-file.ts';

const appendScore = (path: string, score) => appendToLog(path, SCORES, score);
async function readScores(path: string) {
  const { items, notices } = await readLog(path, SCORES);
  return { scores: items, notices };
}

const fileWith = (content: string | Uint8Array) =>
  join(scratchFolder({ 'scores.txt': content }), 'scores.txt');

const FORMAT_1 = fileURLToPath(new URL('fixtures/format-1.txt', import.meta.url));
const WIN = { name: 'Zoë', date: '04.02.2025 07:05', seconds: 17, tries: 6, word: 'REYKJAVÍK' };
const LINE = 'Zoë | 04.02.2025 07:05 | 17 | 6 | REYKJAVÍK';

test('format 1 is read, and written again byte for byte', async () => {
  const { scores, notices } = await readScores(FORMAT_1);
  expect(notices).toEqual([]);
  expect(scores[1]).toEqual(WIN);
  expect(ranked(scores).map((score) => score.name)).toEqual(['=Max', 'Zoë', 'Ines']);
  const copy = join(scratchFolder(), 'new', 'folder', 'scores.txt');
  for (const score of scores) await appendScore(copy, score);
  expect(readFileSync(copy)).toEqual(readFileSync(FORMAT_1));
});

test('a date is written day first, in local time', () => {
  expect(scoreDate(new Date(2025, 1, 4, 7, 5, 59))).toBe('04.02.2025 07:05');
});

test('a file that does not exist has no scores', async () => {
  expect(await readScores(join(scratchFolder(), 'none'))).toEqual({ scores: [], notices: [] });
});

describe('forms of the same score', () => {
  test.each<[string, string | Uint8Array]>([
    ['padding, a mark and CRLF', `\ufeff${LINE.replaceAll('|', '\t|  ')}\r\n\r\n`],
    ['tabs', LINE.replaceAll(' | ', '\t')],
    ['semicolons and an empty row', `${LINE.replaceAll(' | ', ';')};\n;;;;`],
    ['quoted commas', `"${LINE.replaceAll(' | ', '","')}"`],
    ['a line in quotation marks', `"${LINE}"`],
    ['a header', `name | date | guessing_time | guessing_tries | guessed_word\n${LINE}`],
    ['moved columns', 'Word,Tries,Time,Name,Date\nREYKJAVÍK,6,17,Zoë,04.02.2025 07:05'],
    ['a date that lost its format', 'Zoë;45692,29514;17;6,0;REYKJAVÍK'],
    ['Windows-1252', iconv.encode(LINE, 'windows-1252')],
  ])('%s', async (_, content) => {
    expect(await readScores(fileWith(content))).toEqual({ scores: [WIN], notices: [] });
  });
});

test.each([
  ['17.5', '|', 17.5],
  ['17,5', ';', 17.5],
  ['17 s', '|', 17],
  ['1:05', '|', 65],
  ['01:00:02.25', '|', 3602.25],
  ['2 min 3 sec', '|', 123],
  ['1.7E+01', ',', 17],
  ['1 450', ';', 1450],
  ['1.450,5', ';', 1450.5],
  ['"1,450"', ',', 1450],
  ['1.450', '|', 1.45],
  ['1.450', ';', undefined],
  ['1,450', '|', undefined],
  ['-3', '|', undefined],
  ['NaN', '|', undefined],
  ['', '|', undefined],
])('the time %j between %j is %s', async (time, separator, seconds) => {
  const line = ['Zoë', '2025-02-04', time, '6', 'OSLO'].join(separator);
  const { scores, notices } = await readScores(fileWith(line));
  expect(scores[0]?.seconds).toBe(seconds);
  expect(notices).toHaveLength(seconds === undefined ? 1 : 0);
});

test('a score without tries ranks after one of the same time with them', async () => {
  const { scores } = await readScores(fileWith(`Old | 2019-01-02 | 17 | Oslo\n${LINE}`));
  expect(ranked(scores).map((score) => score.tries)).toEqual([6, undefined]);
});

describe('adding a score', () => {
  test.each<[string, Buffer, number]>([
    ['a line that is cut short', Buffer.from(`${LINE}\nInes | 03.02.2025 18:40 | 52 | 9`), 1],
    ['the zeros that a crash leaves', Buffer.from(`${LINE}\n\0\0\0\0`), 1],
    ['UTF-16', iconv.encode(LINE, 'utf-16le', { addBOM: true }), 0],
    ['Windows-1252', iconv.encode(LINE, 'windows-1252'), 0],
    [
      'moved columns',
      Buffer.from('name|date|tries|time|word\nZoë|04.02.2025 07:05|6|17|REYKJAVÍK'),
      0,
    ],
  ])('keeps %s', async (_, before, warnings) => {
    const path = fileWith(before);
    await appendScore(path, WIN);
    expect(readFileSync(path).subarray(0, before.length)).toEqual(before);
    const { scores, notices } = await readScores(path);
    expect(scores).toEqual([WIN, WIN]);
    expect(notices).toEqual(Array(warnings).fill(expect.stringContaining('line 2 is skipped')));
  });

  test('loses none of many at once', async () => {
    const path = fileWith(LINE);
    const times = Array.from({ length: 40 }, (_, index) => 100 + index);
    await Promise.all(times.map((seconds) => appendScore(path, { ...WIN, seconds })));
    const { scores, notices } = await readScores(path);
    expect(ranked(scores).map((score) => score.seconds)).toEqual([17, ...times]);
    expect(notices).toEqual([]);
  });

  test.each([Buffer.from('%PDF-1.4\n'), gzipSync(LINE)])(
    'spares what is not text',
    async (bytes) => {
      const path = fileWith(bytes);
      await expect(appendScore(path, WIN)).rejects.toThrow('not a score file');
      expect(readFileSync(path)).toEqual(bytes);
    },
  );
});

test.each([
  ['a|b', 'a/b'],
  ['\x1b[31mred\x07\u202e', 'red'],
  [' \t ', 'Anonymous'],
  ['x'.repeat(99), 'x'.repeat(30)],
])('the name %j is kept as %j', (typed, name) => expect(cleanName(typed)).toBe(name));

describe('properties', () => {
  test('a score under any name reads back the same', async () => {
    const path = fileWith('');
    const awkward = fc.constantFrom(...'|"\'=#;,\t\n\0 \u2028\ufeff', '%PDF-', '```', 'sep=');
    const name = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: awkward }));
    await fc.assert(
      fc.asyncProperty(name, fc.nat(10 ** 6), fc.nat(99), async (typed, seconds, tries) => {
        rmSync(path);
        const score = { ...WIN, name: typed, seconds, tries };
        await appendScore(path, score);
        expect(readFileSync(path, 'utf8')).toMatch(/^[^=+\-@][^\p{Cc}]*\n$/u);
        const scores = [{ ...score, name: cleanName(typed) }];
        expect(await readScores(path)).toEqual({ scores, notices: [] });
      }),
      { seed: 6, numRuns: 250 },
    );
  });

  test('any bytes give scores or one of our errors', async () => {
    const path = fileWith('');
    const field = fc.constantFrom(
      '',
      'a',
      '"',
      '7',
      '1:02',
      '1e9',
      '45692',
      '1.2.2020',
      '\x1b',
      'name',
    );
    const line = fc.tuple(
      fc.array(field, { minLength: 3, maxLength: 6 }),
      fc.constantFrom(...'|;,'),
    );
    const text = fc.array(line).map((lines) => lines.map(([a, by]) => a.join(by)).join('\n'));
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.uint8Array(), text), async (content) => {
        writeFileSync(path, content);
        const list = await readScores(path).catch((error) => {
          expect(error).toBeInstanceOf(UserError);
        });
        for (const { name, date, seconds, word } of list?.scores ?? []) {
          expect(seconds).toBeGreaterThanOrEqual(0);
          expect(name + date + word).not.toMatch(/\p{Cc}|NaN/u);
        }
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});
