// The analyzer with no files: text, bytes and games in, and text out.
import { gzipSync } from 'node:zlib';
import { UserError } from '@hangman-lab/messages';
import { recordOf } from '@hangman-lab/results';
import { expect, test, vi } from 'vitest';
import { cellsOf, csvOf, played, scoreline, setupOf } from '../../../tests/support/results.ts';
import { workbookOf } from '../../../tests/support/workbook.ts';
import { analyze, compare, formatResults, parseResults, report } from './index.ts';

const ROWS = scoreline({ player2: 'zoë', runGames: 90 }, 60, 30);
const GAMES = ROWS.map(recordOf);
const TEXT = csvOf(ROWS);
const BYTES = new TextEncoder().encode(TEXT);

async function* inPieces(bytes: Uint8Array) {
  for (let start = 0; start < bytes.length; start += 101) yield bytes.subarray(start, start + 101);
}

async function* oneByOne(games: object[]) {
  yield* games;
}

test.each([
  ['text', () => TEXT],
  ['text with a byte-order mark', () => `\ufeff${TEXT}`],
  ['bytes', () => BYTES],
  ['an ArrayBuffer', () => BYTES.slice().buffer],
  ['a Blob', () => new Blob([BYTES])],
  ['gzip', () => gzipSync(TEXT)],
  ['a workbook', () => workbookOf({ Results: cellsOf(ROWS) })],
  ['a stream', () => ({ name: 'a.csv', content: inPieces(BYTES) })],
  ['a stream of gzip', () => ({ name: 'a.gz', content: inPieces(gzipSync(TEXT, { level: 0 })) })],
  ['several inputs', () => [csvOf(ROWS.slice(0, 9)), GAMES.slice(9)]],
])('%s gives the games', async (_, results) => {
  expect(await parseResults(results(), { onNotice: expect.unreachable })).toEqual(GAMES);
  expect(await analyze(results())).toEqual(await analyze(GAMES));
});

test('text is not decoded again, whatever encoding is named', async () => {
  expect(await parseResults(TEXT, { encoding: 'koi8-r' })).toEqual(GAMES);
});

test('a game that is given twice comes once, with the warning of analyze', async () => {
  const onNotice = vi.fn();
  const twice = { name: 'a.csv', content: csvOf([...ROWS, ROWS[0]]) };
  expect(await parseResults(twice, { onNotice })).toEqual(GAMES);
  expect(onNotice.mock.calls.flat()).toEqual((await analyze(twice)).warnings);
  expect(onNotice).toHaveBeenCalledWith(expect.stringContaining('a.csv, line 92'));
});

test('runs are compared under their names, and progress is told', async () => {
  const onProgress = vi.fn();
  const inputs = [{ name: 'old.csv', content: BYTES }, new File([BYTES], 'new.csv'), TEXT];
  const { runs } = await compare(inputs, { onProgress });
  expect(runs.map(({ file }) => file)).toEqual(['old.csv', 'new.csv', 'input 3']);
  expect(onProgress).toHaveBeenLastCalledWith(90);
});

test('the report is a page with charts', async () => {
  expect(await report(TEXT)).toMatch(/^<!doctype html>.*zoë.*<svg/s);
});

test('games are formatted as the file that they came from', async () => {
  expect(formatResults(GAMES)).toBe(TEXT);
  expect(await formatResults(oneByOne(GAMES))).toBe(TEXT);
});

test('the games of a file that lacks the optional columns can be written and read again', async () => {
  const games = await parseResults(TEXT.replace('run_games,version', 'mine,yours'));
  expect(games[0]).toMatchObject({ runGames: null, version: null });
  expect(await parseResults(formatResults(games))).toEqual(games);
});

const FORFEIT = recordOf(played(setupOf(), { word: 'ab', order: 'a', fault: 'error' }));

test.each([
  [{ winner: 9 }, 'winner must be a whole number from 1 to 3'],
  [{ game: 0 }, 'game must be'],
  [{ lives: Infinity }, 'lives must be'],
  [{ rules: 'no-vowels' }, 'the rule "no-vowels" is unknown'],
  [{ winner: 3 }, 'winner is 3, but player 2'],
  [{ letters: 'aa', guesses: 2 }, '"a" is guessed twice'],
  [{ run: ' ' }, 'run is empty'],
  [{ run: 'a\0' }, 'NUL'],
  [{ run: 'x'.repeat(70_000) }, 'longer than 64 KiB'],
  [{ word: 'Aa', letters: 'Aa', guesses: 2, winner: 3, winnerStrategy: 'bo' }, 'guessed twice'],
  [{ ...FORFEIT, version: '1.0.0' }, 'neither complete'],
])('a game that could not be read is not written: %#', (changes, message) => {
  const format = () => formatResults([GAMES[1], { ...GAMES[0], ...changes }]);
  expect(format).toThrow(message);
  expect(format).toThrow(UserError);
});
