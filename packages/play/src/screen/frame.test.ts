// A scene fits a terminal of any size, and keeps what the player needs for longest.
import { NO_COLOURS } from '@hangman-lab/terminal';
import { widthOf } from '@hangman-lab/terminal/layout';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ending } from '../pictures/skynet.ts';
import { scoreTable } from '../scores/score-table.ts';
import { frameOf, numbered, spacedOut } from './frame.ts';

const score = {
  name: '長い名前'.repeat(7),
  date: '01.03.2025 12:00',
  seconds: 5,
  tries: 2,
  word: 'OSLO',
};
const scene = {
  title: 'TITLE',
  art: ending(false, NO_COLOURS),
  board: 'B_ND_R S_R_ B_G_W_N',
  facts: ['Lives: 0'],
  news: ['No, that is not the capital.'],
  table: scoreTable(Array(12).fill(score), NO_COLOURS),
};

test('nothing overflows, whatever the size', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 4, max: 120 }),
      fc.nat(40),
      fc.boolean(),
      (columns, rows, isNumbered) => {
        const lines = frameOf({ ...scene, isNumbered }, { columns, rows }, NO_COLOURS);
        expect(lines.length).toBeLessThanOrEqual(rows);
        expect(lines.filter((line) => widthOf(line) > columns)).toEqual([]);
      },
    ),
    { seed: 9, numRuns: 40 },
  );
});

test('an ordinary terminal shows the ending and all ten scores together', () => {
  const text = frameOf(scene, { columns: 79, rows: 23 }, NO_COLOURS).join('\n');
  expect(text).toContain(scene.art[2].trim());
  expect(text).toMatch(/^10 {2}長い/m);
});

test('a tiny terminal keeps the board, the lives and the news', () => {
  expect(frameOf({ ...scene, table: undefined }, { columns: 30, rows: 4 }, NO_COLOURS)).toEqual([
    'B _ N D _ R   S _ R _',
    'B _ G _ W _ N',
    'Lives: 0',
    'No, that is not the capital.',
  ]);
});

test('a word that is too long for a line is marked where it breaks', () => {
  expect(spacedOut('AB___F', 9)).toEqual(['A B _ _ \\', '_ F']);
});

test('a mark stays on its letter', () => {
  expect(spacedOut('कि_', 80)).toEqual(['कि _']);
});

test('only letters and blanks are numbered, and the numbers follow them onto the next line', () => {
  expect(numbered('S__-_A_ _____', 23)).toEqual([
    ['S  _  _  -  _  A  _', '1  2  3     4  5  6'],
    ['_  _  _  _  _', '7  8  9  10 11'],
  ]);
});
