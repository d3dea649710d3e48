import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { csvOf, played, setupOf, tournament } from '../../../tests/support/results.ts';
import { CellReader } from './cells.ts';
import type { GameRow } from './columns.ts';
import { ResultsParser } from './parser.ts';
import { rowsIn } from './scanned-rows.ts';

function parse(text: string, size: number, mayUseFastPath: boolean) {
  const warnings: string[] = [];
  const parser = new ResultsParser('a.csv', (warning) => warnings.push(warning), mayUseFastPath);
  const rows = [];
  try {
    for (let start = 0; start < text.length; start += size) {
      rows.push(...rowsIn(parser.push(text.slice(start, start + size))));
    }
    return { rows: [...rows, ...rowsIn(parser.end())], warnings };
  } catch (error) {
    return { error: String(error), warnings };
  }
}

const name = fc.constantFrom('ada', 'a,b', 'say "hi",', '=bot', 'NA', '007', '字😀', 'x\ny', '#');
const setups = fc.record({
  player2: name,
  player3: fc.option(name),
  chooser: name,
  lives: fc.option(fc.integer({ min: 1, max: 4 })),
  version: fc.constantFrom('1.0.0', '1.1.0'),
  hitAgain: fc.boolean(),
  wholeWord: fc.constant(true),
});
const plans = fc.record({
  word: fc.constantFrom('ab', 'baa', 'a-b', 'a,b', "'ab", 'é𐐨', 'AB', 'a b'),
  order: fc.constantFrom('xab', 'b[zz]a', '[ab]', 'é𐐨', '', 'x'),
  first: fc.constantFrom(2 as const, 3 as const),
  fault: fc.constantFrom('error' as const, 'timeout' as const, 'illegal' as const),
  game: fc.integer({ min: 1, max: 10_000_000_000 }),
});
const files = fc
  .tuple(fc.array(setups, { minLength: 1, maxLength: 3 }), fc.array(plans, { minLength: 20 }))
  .map(([changes, games]) =>
    csvOf(games.map((plan, at) => played(setupOf(changes[at % changes.length]), plan))).replace(
      /,1\.0\.0,.*/g,
      ',1.0.0',
    ),
  );
const guesser = fc.constantFrom('ada', 'b.o', 'c=1', '-d', 'NA', 'NaN', ' e', 'f,g');
const tournaments = fc
  .tuple(setups, fc.array(fc.tuple(guesser, fc.option(guesser), plans), { minLength: 20 }))
  .map(([run, games]) =>
    csvOf(
      games.map(([player2, player3, plan]) =>
        played(setupOf({ ...run, version: '1.1.0', player2, player3 }), plan),
      ),
    ),
  );
const edits = fc.array(
  fc.tuple(
    fc.double({ min: 0.1, max: 1, noNaN: true }),
    fc.nat(2),
    fc.constantFrom('', ',', '"', '\n', '0', '4', '9999999', ' ', 'E', '.', '\0', ']'),
  ),
  { maxLength: 5 },
);

test('the fast path and papaparse agree on any file, whole or damaged', () => {
  const property = fc.property(
    fc.oneof(files, tournaments),
    edits,
    fc.integer({ min: 50, max: 600 }),
    (file, changes, size) => {
      const text = changes.reduce((sofar, [share, length, insert]) => {
        const at = Math.floor(share * sofar.length);
        return sofar.slice(0, at) + insert + sofar.slice(at + length);
      }, file);
      expect(parse(text, size, true)).toEqual(parse(text, size, false));
    },
  );
  fc.assert(property, { seed: 16, numRuns: 800 });
});

test('they agree on every change of one character in a row', () => {
  const setup = setupOf({ player2: 'a,b', lives: 3 });
  const [header, row] = csvOf([played(setup, { word: 'ab', order: 'xab' })]).split(/(?<=\n)/);
  for (let at = 0; at < row.length; at++) {
    for (const insert of ['', ',', '"', '\n', '0', '4', 'X']) {
      const changed = row.slice(0, at) + insert + row.slice(at + 1);
      const text = (header + row).padStart(400, '\n') + changed + row;
      expect(parse(text, 400, true)).toEqual(parse(text, 400, false));
    }
  }
});

test('a last row that was cut short is seen as such, after rows of two runs in turn', () => {
  const runs = ['run-1', 'run-2'].map((run) => setupOf({ run, hitAgain: true }));
  const games = Array.from({ length: 9 }, (_, at) =>
    played(runs[at % 2], { word: 'a', order: 'a' }),
  );
  const text = csvOf([...games, games[0]]).replace(/,[^,]*,\n$/, '');
  for (let size = 50; size < 400; size += 10) {
    expect(parse(text, size, true).warnings).toEqual([expect.stringContaining('cut short')]);
  }
});

test('the fast path takes pairings that it has not seen, in any order, with one setup each', () => {
  const names = [...'abcde'];
  const pairings = names.flatMap((player2) =>
    names.map((player3) => setupOf({ player2, player3 })),
  );
  const games = fc
    .sample(fc.constantFrom(...pairings), { seed: 1, numRuns: 200 })
    .map((setup, at) => played(setup, { game: at + 1, word: 'ab', order: 'xab' }));
  const slowly = vi.spyOn(CellReader.prototype, 'read');
  const { rows = [] } = parse(csvOf(games), 500, true);
  expect(slowly.mock.calls.length).toBeLessThan(5);
  slowly.mockRestore();
  const setupsIn = (list: readonly object[]) => new Set(list.map((row) => (row as GameRow).setup));
  expect([...setupsIn(rows)]).toEqual([...setupsIn(games)]);
});

test('once it has seen each pairing, the fast path takes the rows of a tournament', () => {
  const games = tournament(['a', 'b,c', 'd']).sort((a, b) => a.game - b.game);
  const slowly = vi.spyOn(CellReader.prototype, 'read');
  expect(parse(csvOf(games), 500, true).rows).toHaveLength(180);
  expect(slowly.mock.calls.length).toBeLessThan(15);
  slowly.mockRestore();
});

test('a file that comes in one piece goes to the fast path after its first few rows', () => {
  const setup = setupOf({});
  const games = Array.from({ length: 200 }, (_, at) =>
    played(setup, { game: at + 1, word: 'ab', order: 'xab' }),
  );
  const slowly = vi.spyOn(CellReader.prototype, 'read');
  expect(parse(csvOf(games), Number.MAX_SAFE_INTEGER, true).rows).toEqual(games);
  expect(slowly.mock.calls.length).toBeLessThan(10);
  slowly.mockRestore();
});

test('a text that is longer than the scanner can hold is read whole', () => {
  const setup = setupOf({ player2: '字😀' });
  const games = Array.from({ length: 9000 }, (_, at) =>
    played(setup, { game: at + 1, word: at % 7 ? 'ab' : 'é𐐨', order: 'xé𐐨ab' }),
  );
  const text = csvOf(games);
  expect(parse(text, Math.ceil(text.length / 2), true).rows).toEqual(games);
});

test('two parsers that take turns do not spoil each other’s rows', () => {
  const files = ['ab', 'cab'].map((word) =>
    [1, 2, 3].map((game) => played(setupOf({ run: word }), { game, word, order: 'xabc' })),
  );
  const batches = files.map((games) => {
    const parser = new ResultsParser('a.csv', () => {});
    const [header, first, ...others] = csvOf(games).split(/(?<=\n)/);
    return [...parser.push(header + first), ...parser.push(others.join(''))];
  });
  expect(batches.map(({ length }) => length)).toEqual([2, 2]);
  expect(batches.map(rowsIn)).toEqual(files);
});
