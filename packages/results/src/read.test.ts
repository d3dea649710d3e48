import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { streamBytes } from '@hangman-lab/files/bytes';
import { UserError } from '@hangman-lab/messages';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { cellsOf, csvOf, played, setupOf } from '../../../tests/support/results.ts';
import { type GameRow, NotResultsError, readRows, rowsIn } from './index.ts';

const FORMAT_1 = readFileSync(new URL('fixtures/format-1.csv', import.meta.url), 'utf8');
const CELLS = Papa.parse<string[]>(FORMAT_1.trimEnd()).data;
const LINES = FORMAT_1.trimEnd().split('\n');
const SEEDED = { seed: 7, numRuns: 150 };

type Content = string | Uint8Array | Iterable<Buffer> | AsyncIterable<Buffer>;

async function read(content: Content, encoding?: string) {
  const isWhole = typeof content === 'string' || content instanceof Uint8Array;
  const source = Readable.from(isWhole ? [Buffer.from(content)] : content);
  const warnings: string[] = [];
  const rows = [];
  const warn = (message: string) => warnings.push(message);
  for await (const batch of readRows('a.csv', source, { encoding, warn }))
    rows.push(...rowsIn(batch));
  const games = rows.filter((row): row is GameRow => 'setup' in row);
  return {
    games: games.map(({ line: _, ...game }) => game),
    lines: games.map(({ line }) => line),
    faults: rows.filter((row) => 'problem' in row),
    warnings,
  };
}

const clean = await read(FORMAT_1);
const sheet = (rows: string[][], config: Papa.UnparseConfig = {}) =>
  `${Papa.unparse(rows, { newline: '\n', ...config })}\n`;
const respelt = (change: (cell: string, column: string) => string, config = {}) =>
  sheet(
    [CELLS[0], ...CELLS.slice(1).map((row) => row.map((c, i) => change(c, CELLS[0][i])))],
    config,
  );
const numbers = (write: (value: number) => string, config = {}) =>
  respelt((cell) => (/^\d+$/.test(cell) ? write(Number(cell)) : cell), config);
const withCell = (column: string, value: string) =>
  sheet(CELLS.with(2, CELLS[2].with(CELLS[0].indexOf(column), value)));

function* chunked(bytes: Buffer, size: number) {
  for (let start = 0; start < bytes.length; start += size)
    yield bytes.subarray(start, start + size);
}

test('reads format 1', () => {
  expect(clean).toMatchObject({ lines: [2, 3, 4, 5, 6], faults: [], warnings: [] });
  expect(clean.games.map(({ word }) => word)).toEqual(['cat', 'false', 'émeu', 'lynx', "'tis so"]);
  expect(clean.games[2]).toEqual({
    game: 3,
    word: 'émeu',
    guesses: 4,
    winner: 3,
    winnerStrategy: '=bot',
    letters: 'eumé',
    first: 2,
    deal: 3,
    fault: null,
    setup: {
      player2: 'survivor:width=3,depth=2',
      player3: '=bot',
      chooser: 'rare',
      lives: 3,
      seed: 4_000_000_000,
      dictionary: 'pets.txt@0badcafe',
      known: 'zoo.txt@12345678',
      run: 'run-0000beef',
      runGames: 5,
      version: '1.0.0',
      rules: null,
    },
  });
});

describe('a file in another form gives the same games', () => {
  const semicolons = sheet(CELLS, { delimiter: ';' });
  const reversed = CELLS.map((row) => row.toReversed());
  test.each<[string, Content]>([
    [
      'a spreadsheet',
      `\ufeff${semicolons};;;;\n`.replaceAll('\n', '\r\n').replace('false', 'FALSE'),
    ],
    ['tabs', sheet(CELLS, { delimiter: '\t' })],
    ['bars', sheet(CELLS, { delimiter: '|' })],
    ['a sep= line', `sep=:\n${sheet(CELLS, { delimiter: ':' })}`],
    ['every cell quoted', sheet(CELLS, { delimiter: ';', quotes: true })],
    ['old Mac line ends', FORMAT_1.replaceAll('\n', '\r')],
    ['mixed line ends', LINES.map((line, i) => line + ['\r\n', '\n', '\r'][i % 3]).join('')],
    ['no last line end', FORMAT_1.trimEnd()],
    ['blank lines and comments', `# mine\n${LINES.join('\n\n')}\n# end\n\x1a`],
    ['titles', `My "best run\nword games, monday\n\n${FORMAT_1}`],
    ['moved and added columns', sheet(reversed.map((row, i) => [i ? 'a\nnote' : 'Notes', ...row]))],
    ['prettier names', FORMAT_1.replace(/.*/, (line) => line.toUpperCase().replaceAll('_', ' '))],
    ['a header behind a comment mark', `# ${FORMAT_1}`],
    ['padded cells', respelt((cell) => ` ${cell}\u00a0`)],
    ['capitals', respelt((cell, name) => (/word|letters/.test(name) ? cell.toUpperCase() : cell))],
    ['decomposed accents', FORMAT_1.normalize('NFD')],
    ['decimals', numbers((value) => value.toFixed(1))],
    ['three decimals', numbers((value) => value.toFixed(3))],
    ['German numbers', numbers((value) => value.toLocaleString('de'), { delimiter: ';' })],
    [
      'two files joined',
      `${LINES.slice(0, 3).join('\n')}\n\ufeff${LINES.toSpliced(1, 2).join('\n')}`,
    ],
    [
      'two unlike files joined',
      sheet(CELLS.slice(0, 3)) + sheet(reversed.toSpliced(1, 2), { delimiter: ';', quotes: true }),
    ],
    ['UTF-16', iconv.encode(FORMAT_1, 'utf-16le', { addBOM: true })],
    ['UTF-16 with no mark', iconv.encode(FORMAT_1, 'utf-16be')],
    ['gzip', gzipSync(FORMAT_1)],
  ])('%s', async (_, content) => {
    expect(await read(content)).toMatchObject({ games: clean.games, faults: [], warnings: [] });
  });

  test('Windows-1252, with a notice', async () => {
    const { games, warnings } = await read(iconv.encode(FORMAT_1, 'windows-1252'));
    expect(games).toEqual(clean.games);
    expect(warnings).toEqual([expect.stringMatching(/Windows-1252.*--encoding/)]);
  });

  test('a named encoding', async () => {
    const result = await read(iconv.encode(FORMAT_1, 'macintosh'), 'macintosh');
    expect(result).toMatchObject({ games: clean.games, warnings: [] });
  });

  test("R's NA for an empty cell", async () => {
    const csv = csvOf([played(setupOf({ player3: null }), { word: 'a', order: 'a' })]);
    const { games } = await read(csv.replace(/,(?=,)/g, ',NA'));
    expect(games[0].setup).toMatchObject({ player3: null, lives: Infinity, known: null });
    const named = csvOf([played(setupOf({ player3: 'NA' }), { word: 'a', order: 'a' })]);
    expect((await read(named)).games[0].setup.player3).toBe('NA');
  });
});

describe('a file that was cut short', () => {
  test('loses only its last row, wherever in that row the cut is', async () => {
    const whole = Buffer.from(`${LINES.slice(0, 4).join('\n')}`);
    for (let end = whole.lastIndexOf('\n') + 2; end < whole.length; end++) {
      expect(await read(whole.subarray(0, end))).toMatchObject({
        games: clean.games.slice(0, 2),
        faults: [],
        warnings: ['a.csv, line 4: the last row was cut short, and is left out.'],
      });
    }
  });

  test('is still known for one after a spreadsheet has padded the row', async () => {
    const { games, warnings } = await read(`${FORMAT_1}6,do${','.repeat(16)}\n\n`);
    expect(games).toHaveLength(5);
    expect(warnings).toEqual([expect.stringContaining('line 7')]);
  });

  test.each([1, 20])('gives what it holds if it is a gzip file (of %i parts)', async (parts) => {
    const packed = gzipSync(FORMAT_1.repeat(parts), { level: 0 });
    const { games, warnings } = await read(
      streamBytes('a.csv', Readable.from([packed.subarray(0, -40)])),
    );
    expect(games).toEqual(Array(parts).fill(clean.games).flat().slice(0, -1));
    expect(warnings[0]).toContain('gzip file that was cut short');
  });

  test('does so too where the gzip is unpacked without Node', async () => {
    const { games, warnings } = await read(gzipSync(FORMAT_1.repeat(20)).subarray(0, -10));
    expect(games.slice(0, 10)).toEqual([...clean.games, ...clean.games]);
    expect(warnings[0]).toContain('gzip file that was cut short');
  });
});

describe('a bad row is named by its line, and spoils no other', () => {
  test.each([
    [withCell('guesses', '6.5'), 'guesses is "6.5", not a whole number'],
    [withCell('game', '#REF!'), 'game is "#REF!"'],
    [withCell('winner', '4'), 'winner is "4", not a whole number from 1 to 3'],
    [withCell('game', '1.23E+06'), 'game was rounded to "1.23E+06"'],
    [withCell('lives', '3.000'), 'may or may not be thousands'],
    [withCell('player2', ''), 'player2 is empty'],
    [LINES.with(2, '2,false').join('\n'), 'the header has 18 cells and this row has 2'],
    [LINES.with(2, `${LINES[2]},x`).join('\n'), 'this row has 19'],
    [LINES.with(2, `"${LINES[2]}`).join('\n'), 'quotation marks do not pair up'],
  ])('fault %#', async (content, fault) => {
    const { faults, lines } = await read(content);
    expect(faults).toEqual([{ line: 3, problem: expect.stringContaining(fault) }]);
    expect(lines).toEqual([2, 4, 5, 6]);
  });

  test('lines are counted through cells that span them', async () => {
    expect((await read(withCell('chooser', 'a\nb\nc'))).lines).toEqual([2, 3, 6, 7, 8]);
  });
});

test('a rounded seed is a warning, as no figure of the file depends on it', async () => {
  const { games, warnings } = await read(FORMAT_1.replaceAll('4000000000', '4E+09'));
  expect(games).toEqual(clean.games);
  expect(warnings).toEqual([expect.stringContaining('rounded seed to "4E+09"')]);
});

describe('refusals', () => {
  function* endless(start: string, piece: string) {
    yield Buffer.from(start);
    for (;;) yield Buffer.from(piece.repeat(10_000));
  }

  test.each<[Content, string]>([
    ['', 'a.csv is empty'],
    ['name,age\nAda,36\n', 'a.csv is not a results file'],
    [endless('', 'cat\n'), 'a.csv is not a results file'],
    ['%PDF-1.7', 'a PDF document'],
    [FORMAT_1.replace('letters', 'tries'), 'line 1: the header has no column named letters'],
    [FORMAT_1.replace('version', 'Word'), 'names word twice'],
    [withCell('word', 'é'.repeat(33_000)), 'line 3: the row is longer than 64 KiB'],
    [endless(FORMAT_1, 'x'), 'line 7: the row is longer than 64 KiB'],
    [endless(FORMAT_1, '\n'), 'goes on and on without a game'],
  ])('refusal %#', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  test('some other CSV has an error of its own kind', async () => {
    await expect(read('a,b\n')).rejects.toBeInstanceOf(NotResultsError);
  });
});

describe('properties', () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'ab,;"\'=-@ \n\té字😀'), minLength: 1 })
    .filter((text) => text === text.trim());
  const word = fc.string({ unit: fc.constantFrom(...'abßж𐐨-'), maxLength: 9 }).map((w) => `${w}a`);
  const records = fc
    .tuple(name, fc.option(name), fc.option(fc.integer({ min: 1, max: 4 })), fc.array(word))
    .map(([player2, player3, lives, words]) => {
      const setup = setupOf({ player2, player3, lives });
      return words.map((word, i) => played(setup, { game: 997 * i + 1, word, order: 'xжb𐐨aß' }));
    });
  const withoutLines = (games: GameRow[]) => games.map(({ line: _, ...game }) => game);

  test('what is written reads back the same, however it is respelt and chunked', async () => {
    const form = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t', '|'),
      newline: fc.constantFrom('\n', '\r\n', '\r'),
      quotes: fc.boolean(),
      order: fc.shuffledSubarray([...Array(20).keys()], { minLength: 20 }),
      title: fc.constantFrom('', 'Results\n', '\n'),
      encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'utf-32le'),
      chunk: fc.integer({ min: 5, max: 300 }),
    });
    const property = fc.asyncProperty(records, form, async (games, { order, ...config }) => {
      const rows = cellsOf(games).map((row) => order.map((at) => row[at]));
      const text = config.title + '\n'.repeat(10) + Papa.unparse(rows, config);
      // The padding fills the first chunk, which is always 4 KiB, so that the rest come in pieces.
      const bytes = iconv.encode(`#${' '.repeat(4096)}\n${text}`, config.encoding, {
        addBOM: config.encoding !== 'utf-8',
      });
      const result = await read(chunked(bytes, config.chunk));
      expect(result).toMatchObject({ games: withoutLines(games), faults: [], warnings: [] });
    });
    await fc.assert(property, SEEDED);
  });

  test('any bytes give rows or one of our own errors', async () => {
    const damaged = fc
      .array(fc.tuple(fc.nat(FORMAT_1.length), fc.nat(255)), { maxLength: 12 })
      .map((changes) => {
        const bytes = Buffer.from(FORMAT_1);
        for (const [at, byte] of changes) bytes[at] = byte;
        return bytes;
      });
    const asGzip = fc.uint8Array().map((bytes) => Buffer.from([0x1f, 0x8b, ...bytes]));
    const property = fc.asyncProperty(fc.oneof(fc.uint8Array(), damaged, asGzip), (bytes) =>
      read(bytes).then(
        ({ games }) => games.every(({ game }) => Number.isInteger(game)),
        (error) => error instanceof UserError,
      ),
    );
    await fc.assert(property, { ...SEEDED, numRuns: 600 });
  });
});
