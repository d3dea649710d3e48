import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '@hangman-lab/messages';
import { recordOf } from '@hangman-lab/results';
import { describe, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../../tests/support/programs.ts';
import { csvOf, played, scoreline, setupOf } from '../../../../tests/support/results.ts';
import { Tallies } from '../tally/runs.ts';
import { analyze, compare, leaderboard, readResults, words, writeResults } from './index.ts';

const ROWS = scoreline({ runGames: 30 }, 20, 10);
const GAMES = ROWS.map(recordOf);

const saved = (text: string) => join(scratchFolder({ 'a.csv': text }), 'a.csv');

test.each([analyze, leaderboard, words])(
  'games, paths and a mix give one result: %#',
  async (of) => {
    const result = await of(saved(csvOf(ROWS)));
    expect(result).toMatchObject({ sections: [{ rules: { mode: 'duel' } }], warnings: [] });
    expect(await of(GAMES)).toEqual(result);
    expect(await of(Buffer.from(csvOf(ROWS)))).toEqual(result);
    expect(await of([GAMES.slice(9), saved(csvOf(ROWS.slice(0, 9)))])).toEqual(result);
    expect(await of(readResults(saved(csvOf(ROWS))))).toEqual(result);
  },
);

test('readResults gives the games up to a bad row, and then its error', async () => {
  const games = [];
  const reading = async () => {
    const path = saved(csvOf(ROWS.with(2, { ...ROWS[2], winner: 3 })));
    for await (const game of readResults(path)) games.push(game);
  };
  await expect(reading()).rejects.toThrow('line 4: winner is 3');
  expect(games).toEqual(GAMES.slice(0, 2));
});

test('warnings go to onNotice, and invalid games can be left out', async () => {
  const onNotice = vi.fn();
  const { skipped, warnings } = await analyze([...GAMES, null], { skipInvalid: true, onNotice });
  expect({ skipped, warnings }).toEqual({ skipped: 1, warnings: onNotice.mock.calls.flat() });
  expect(warnings[0]).toContain('item 31: it is not a game');
});

test.each<[() => Promise<unknown>, string]>([
  [() => analyze([]), 'no games in the input'],
  [() => analyze(42), 'Give the path of a results file'],
  [() => analyze([{ ...GAMES[0], guesses: '1' }]), 'item 1: guesses must be a whole number'],
  [() => analyze([{ ...GAMES[0], run: undefined }]), 'run must be a name'],
  [() => analyze([{ ...GAMES[0], rules: 'no-vowels' }]), 'the rule "no-vowels" is unknown'],
  [() => analyze([{ ...GAMES[0], winner: 3 }]), 'winner is 3, but player 2'],
  [() => analyze(GAMES, { untilsure: true }), 'Did you mean "untilSure"'],
  [() => compare(GAMES), 'an array of runs'],
  [() => words(GAMES, { top: 0 }), '"top" must be a whole number'],
  [() => words(GAMES, { strategy: 'adda' }), 'Did you mean "ada"'],
])('refusal %#', async (call, message) => {
  await expect(call()).rejects.toThrow(message);
  await expect(call()).rejects.toBeInstanceOf(UserError);
});

test('a signal ends the reading, and with it the source', async () => {
  const controller = new AbortController();
  let given = 0;
  function* games() {
    for (const game of GAMES) {
      if (++given === 5) controller.abort(new Error('enough'));
      yield game;
    }
  }
  await expect(analyze(games(), { signal: controller.signal })).rejects.toThrow('enough');
  expect(given).toBe(5);
});

test('compare takes shards as one run, and a file that is given twice as two', async () => {
  const [a, b] = [ROWS.slice(0, 11), ROWS.slice(11)].map((rows) => saved(csvOf(rows)));
  const { runs, warnings } = await compare([b, GAMES, a]);
  expect(runs).toMatchObject([
    { file: b, games: 30 },
    { file: 'input 2', games: 30, strategies: runs[0].strategies },
  ]);
  expect(warnings).toEqual([]);
});

test('words can be ranked for one guesser of a duel', async () => {
  const games = [
    played(setupOf(), { game: 1, word: 'ab', order: 'xayb' }),
    played(setupOf(), { game: 2, word: 'cd', order: 'cxd' }),
    played(setupOf({ player2: 'cy' }), { game: 3, word: 'ef', order: 'ef' }),
  ].map(recordOf);
  expect((await words(games, { strategy: 'ada' })).sections[0].hardest).toMatchObject([
    { word: 'ab', solvedRate: 0, meanMisses: 2, meanGuesses: 2 },
    { word: 'cd', solvedRate: 1, meanMisses: 0, meanGuesses: 2 },
  ]);
});

describe('on several threads', () => {
  const setups = ['bo', 'cy'].map((player3) => setupOf({ player3, lives: 5, runGames: 3000 }));
  const rows = Array.from({ length: 3000 }, (_, at) => {
    const deal = 1 + (at >> 2);
    const word = ['ab', 'cab', 'dace', 'é', 'faced'][deal % 5];
    const order = 'xyéabcdefgh'.slice(at % 3, at % 97 === 0 ? 2 : undefined);
    return played(setups[at % 2], {
      game: at + 1,
      deal,
      word,
      order,
      first: at & 2 ? 3 : 2,
      fault: 'error',
    });
  });
  const text = csvOf(rows);
  const late = (change: object) => csvOf(rows.with(2500, { ...rows[2500], ...change }));

  test.each([
    ['plain games', text, 2],
    ['CRLF and a last row cut short', text.replaceAll('\n', '\r\n').slice(0, -40), 2],
    ['an invalid row', late({ guesses: 99 }), 1],
    ['a game of the first part again', late({ game: 7 }), 1],
    ['a cell over two lines', late({ setup: { ...setups[0], dictionary: 'a\nb@1' } }), 1],
  ])('the result is the same for %s', async (_, content, partsTaken) => {
    const path = saved(content);
    const merge = vi.spyOn(Tallies.prototype, 'merge');
    const shared = await analyze(path, { jobs: 3, skipInvalid: true });
    expect(merge).toHaveBeenCalledTimes(partsTaken);
    merge.mockRestore();
    expect(shared).toEqual(await analyze(path, { jobs: 1, skipInvalid: true }));
  });
});

test('a refused write leaves an old file whole, and a new one with the games before', async () => {
  const [old, spoilt] = [saved('earlier'), { ...GAMES[2], winner: 9 }];
  const games = [...GAMES.slice(0, 2), spoilt];
  await expect(writeResults(games, old, { force: true })).rejects.toThrow('Item 3');
  await expect(writeResults([spoilt], `${old}.none`)).rejects.toThrow('Item 1');
  expect([readdirSync(dirname(old)), readFileSync(old, 'utf8')]).toEqual([['a.csv'], 'earlier']);
  await expect(writeResults(games, `${old}.new`)).rejects.toThrow('Item 3');
  expect(readFileSync(`${old}.new`, 'utf8')).toBe(csvOf(ROWS.slice(0, 2)));
});
