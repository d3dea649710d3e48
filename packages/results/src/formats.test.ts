// Format 2, alone and beside format 1, and workbooks of either.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { csvOf, played, setupOf } from '../../../tests/support/results.ts';
import { workbookOf } from '../../../tests/support/workbook.ts';
import { readRows, recordOf, rowsIn } from './index.ts';

const [FORMAT_1, FORMAT_2] = [1, 2].map((format) =>
  readFileSync(new URL(`fixtures/format-${format}.csv`, import.meta.url), 'utf8'),
);
const cellsIn = (text: string) => Papa.parse<string[]>(text.trimEnd()).data;
const rowsOf = (text: string) => text.replace(/.*\n/, '');
const withColumns = (text: string, names: string, cells: string) =>
  text.replace(/\n/g, `,${cells}\n`).replace(/.*/, `${text.split('\n')[0]},${names}`);

async function read(content: string | Uint8Array) {
  const warnings: string[] = [];
  const games = [];
  const options = { warn: (text: string) => warnings.push(text) };
  for await (const batch of readRows('a.csv', content, options)) {
    for (const row of rowsIn(batch)) {
      if ('problem' in row) throw new Error(`line ${row.line}: ${row.problem}`);
      games.push(recordOf(row));
    }
  }
  return { games, warnings };
}

const [{ games: old }, { games: current }] = [await read(FORMAT_1), await read(FORMAT_2)];

test('reads format 2', () => {
  expect(current.map(({ letters, fault }) => [letters, fault])).toEqual([
    ['ea[ámen][émeu]', null],
    ['[dog][owl]', null],
    ['le', 'illegal'],
    ['', 'timeout'],
    ['owl', null],
  ]);
  expect(current[3]).toMatchObject({ guesses: 0, known: null, rules: 'hit-again whole-word=2' });
  expect(old[0]).toMatchObject({ rules: null, fault: null });
});

test.each([
  ['1 joined to 2', FORMAT_1 + FORMAT_2, [...old, ...current]],
  ['2 joined to 1', FORMAT_2 + FORMAT_1, [...current, ...old]],
  ['rows of 2 under the header of 1', FORMAT_1 + rowsOf(FORMAT_2), [...old, ...current]],
  ['rows of 1 under the header of 2', FORMAT_2 + rowsOf(FORMAT_1), [...current, ...old]],
  ["1 with its user's own columns", withColumns(FORMAT_1, 'rules,fault', 'house,mine'), old],
  ['1 with two of one name', withColumns(FORMAT_1, 'Fault,fault', 'yes,error'), old],
  ['2 with decomposed accents', FORMAT_2.normalize('NFD'), current],
  ["2 with R's NA", FORMAT_2.replace(/,(?=[,\n])/g, ',NA'), current],
  ['2 without its empty last cells', FORMAT_2.replace(/,\n/g, '\n'), current],
  ['2 with no last line end', FORMAT_2.trimEnd(), current],
])('reads %s', async (_, content, games) => {
  expect(await read(content)).toEqual({ games, warnings: [] });
});

test.each([
  [FORMAT_2.replace('hit-again', 'vowels-cost'), 'line 2: the rule "vowels-cost" is unknown'],
  [FORMAT_2.replace('illegal', 'rude'), 'line 4: fault is "rude", not error, timeout or illegal'],
  [withColumns(FORMAT_2, 'Rules', 'mine'), 'the header names rules twice'],
])('refusal %#', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('a file cut within its last cells loses only its last row', async () => {
  const whole = FORMAT_2.split('\n').slice(0, 4).join('\n');
  for (let end = whole.lastIndexOf('\n') + 2; end < whole.length; end++) {
    // Cut just there, the row is whole but for its fault. The referee finds the game unfinished.
    if (whole.slice(end) === 'illegal') continue;
    expect(await read(whole.slice(0, end))).toEqual({
      games: current.slice(0, 2),
      warnings: [expect.stringContaining('line 4: the last row was cut short')],
    });
  }
});

describe.each([
  'NA',
  'N/A',
  '#N/A',
  'NaN',
  'NULL',
  'null',
  '\\N',
  '007',
  '1e3',
  '#x',
  "'a",
  '-1',
  'sep=;',
])('the label %s', (label) => {
  const full = { known: 'k.txt@1', lives: 6, player2: label, player3: label, chooser: label };
  test.each([{}, { hitAgain: true }, { version: '1.0.0' }])(
    'is kept in a full row: %j',
    async (changes) => {
      const setup = setupOf({ ...full, ...changes, runGames: 2 });
      const games = ['', 'xa'].map((order) =>
        played(setup, { word: 'a', order: order || (changes.version ? 'a' : ''), fault: 'error' }),
      );
      const { player2, player3, chooser } = full;
      expect((await read(csvOf(games))).games).toMatchObject(
        games.map(() => ({ player2, player3, chooser })),
      );
    },
  );
});

test('NA is an empty cell in a solo file of format 1 that has no other', async () => {
  const setup = setupOf({
    player3: null,
    known: 'k.txt@1',
    lives: 6,
    runGames: 1,
    version: '1.0.0',
  });
  const text = csvOf([played(setup, { word: 'a', order: 'xa' })]).replace(
    /,(rules,fault|,)$/gm,
    '',
  );
  expect((await read(text.replace(',,', ',NA,'))).games).toMatchObject([{ player3: null }]);
});

describe('a workbook', () => {
  test.each([
    [FORMAT_1, old],
    [FORMAT_2, current],
  ])('gives the games of its results sheet: format %#', async (text, games) => {
    const workbook = workbookOf({ Notes: [['mine']], Results: [['My run'], [], ...cellsIn(text)] });
    expect(await read(workbook)).toEqual({ games, warnings: [] });
  });

  test('names a bad row by its number in the sheet', async () => {
    const rows = [[], [], ...cellsIn(FORMAT_2.replace('illegal', 'rude'))];
    await expect(read(workbookOf({ Sheet1: rows }))).rejects.toThrow('line 6: fault is "rude"');
  });

  test('says which sheet is read, if several hold results', async () => {
    expect(await read(workbookOf({ New: cellsIn(FORMAT_2), Old: cellsIn(FORMAT_1) }))).toEqual({
      games: current,
      warnings: [expect.stringContaining('only the sheet "New" is read. To use "Old"')],
    });
  });

  test('of something else is no results file', async () => {
    await expect(read(workbookOf({ Sheet1: [['eggs', '6']] }))).rejects.toThrow(
      'not a results file',
    );
  });
});
