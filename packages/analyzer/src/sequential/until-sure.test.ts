import { type GameRow, type GameSetup, recordOf } from '@hangman-lab/results';
import { expect, test } from 'vitest';
import { missing, played, setupOf, wonBy } from '../../../../tests/support/results.ts';
import { analyze } from '../index.ts';
import { ConfidenceSequence } from './confidence-sequence.ts';

const untilSure = (games: Iterable<GameRow>, margin?: number) =>
  analyze(
    (function* () {
      for (const game of games) yield recordOf(game);
    })(),
    { untilSure: true, margin },
  );

/** Each deal is played both ways, without end. `winnerOf` says who wins a game. */
function* bothWays(winnerOf: (deal: number, first: 2 | 3) => 2 | 3) {
  const setup = setupOf({ runGames: 1_000_000 });
  for (let game = 1; ; game++) {
    const [deal, first] = [Math.ceil(game / 2), game % 2 === 1 ? 2 : 3] as const;
    const order = winnerOf(deal, first) === first ? 'a' : 'xa';
    yield played(setup, { game, deal, first, word: 'a', order });
  }
}

test('the interval ends where the mean of the fortunes is 40', () => {
  const sequence = new ConfidenceSequence();
  for (let count = 0; count < 100; count++) sequence.add(count < 70 ? 1 : -1);
  const [low, high] = sequence.interval();
  const fortune = (chance: number, wins: number) =>
    [0.8, 0.5, 0.3, 0.15, 0.07, 0.03, 0.01, 0.003, 0.001, 0.0003].reduce(
      (sum, stake) =>
        sum + ((1 - stake + stake / chance) ** wins * (1 - stake) ** (100 - wins)) / 10,
      0,
    );
  expect(fortune((1 + low) / 2, 70)).toBeCloseTo(40, 6);
  expect(fortune((1 - high) / 2, 30)).toBeCloseTo(40, 6);
  expect([low - 0.001, low + 0.001].map((gap) => sequence.isAbove(gap))).toEqual([true, false]);
});

test('it stops after a whole deal once one is ahead, and misses no games', async () => {
  const { sequential, games, warnings, verdict } = await untilSure(
    bothWays((deal, first) => (deal % 2 === 0 ? 3 : first)),
  );
  expect(sequential).toMatchObject({
    outcome: 'ahead',
    strategy: 'bo',
    opponent: 'ada',
    deals: games / 2,
  });
  expect(sequential?.interval[0]).toBeGreaterThan(0);
  expect(games).toBeLessThan(60);
  expect(warnings).toEqual([]);
  expect(verdict).toMatch(/^bo beats ada/);
});

test.each([undefined, 5])('equal strategies end level, within a margin of %s', async (margin) => {
  const { sequential } = await untilSure(
    bothWays((_, first) => first),
    margin,
  );
  const bound = (margin ?? 1) / 100;
  expect(sequential).toMatchObject({ outcome: 'level', difference: 0, margin: bound });
  expect(sequential?.interval[1]).toBeLessThanOrEqual(bound);
  expect(sequential?.interval[1]).toBeGreaterThan(0.95 * bound);
});

test('two are not level while the usual test says that one beats the other', async () => {
  const winnerOf = (deal: number, first: 2 | 3) => (deal % 10 === 0 && deal <= 70 ? 2 : first);
  const games = bothWays(winnerOf);
  const { sequential, verdict } = await untilSure(
    Array.from({ length: 2000 }, () => games.next().value),
    5,
  );
  expect(sequential?.interval[1]).toBeLessThan(0.05);
  expect(sequential?.outcome).toBe('undecided');
  expect(verdict).toContain('the usual test, which puts ada ahead on wins');
});

test('a first turn that alternates is not taken for a gap', async () => {
  const setup = setupOf();
  const games = Array.from({ length: 400 }, (_, at) =>
    played(setup, { game: at + 1, first: at % 2 === 0 ? 2 : 3, word: 'a', order: 'a' }),
  );
  expect((await untilSure(games, 5)).sequential).toMatchObject({ outcome: 'level', difference: 0 });
});

test('games that run out leave it undecided, and may then be missing', async () => {
  const setup = setupOf({ runGames: 9 });
  const { sequential, warnings } = await untilSure(
    [1, 2, 3, 4].map((game) => wonBy(setup, 2, game)),
  );
  expect(sequential).toMatchObject({ outcome: 'undecided', deals: 4, difference: 1 });
  expect(warnings).toEqual([expect.stringContaining('missing 5 of its 9 games')]);
});

test('a solo tournament with lives compares the two on each word', async () => {
  const [ada, bo] = ['ada', 'bo'].map((player2) => setupOf({ player2, player3: null, lives: 2 }));
  const games = Array.from({ length: 200 }, (_, at) => [
    missing(ada, 5, 2 * at + 1, at + 1),
    missing(bo, 0, 2 * at + 2, at + 1),
  ]).flat();
  expect((await untilSure(games)).sequential).toMatchObject({ outcome: 'ahead', strategy: 'bo' });
});

test.each<[Partial<GameSetup>[], string]>([
  [[{ player3: null }], 'Play with --lives'],
  [[{ player3: null, lives: 3 }], 'only "ada" played'],
  [[{ player3: 'ada' }], 'both guessers are "ada"'],
  [[{}, { player3: 'cy' }], '"ada", "bo" and "cy" play here'],
  [[{}, { run: 'other' }], 'follows one run'],
])('it refuses %j', async (setups, message) => {
  const games = setups.map((changes, at) => wonBy(setupOf(changes), 2, at + 1));
  await expect(untilSure(games)).rejects.toThrow(message);
});

test('it refuses rows that were sorted, and a margin without it or out of range', async () => {
  const games = [1, 3, 2].map((game) => wonBy(setupOf(), 2, game));
  await expect(untilSure(games)).rejects.toThrow('item 3 deal 2 follows deal 3');
  await expect(untilSure(games, 0)).rejects.toThrow('over 0 and under 100');
  await expect(analyze(games.map(recordOf), { margin: 2 })).rejects.toThrow(
    'goes with --until-sure',
  );
});
