import type { GameRecord } from '@hangman-lab/results';
import fc from 'fast-check';
import { mean, median, sampleStandardDeviation } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { played, setupOf, tallyOf } from '../../../../tests/support/results.ts';
import { missing, scoreline, wonBy } from '../../../../tests/support/scorelines.ts';
import { wilson } from '../inference/distributions.ts';
import { Referee } from '../referee/referee.ts';
import { summaryView } from '../views/summary.ts';
import { summarise } from './summary.ts';

const referee = new Referee();
const summaryOf = (games: GameRecord[]) =>
  summarise({ tally: tallyOf(games, referee), skipped: 0, warnings: [] });
const sectionOf = (games: GameRecord[]) => summaryOf(games).sections[0];
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 5));
const meeting = (player2: string, player3: string, wins: number, losses: number) =>
  scoreline({ player2, player3, run: player2 + player3, seed: wins }, wins, losses);

test('figures that can be counted by hand', () => {
  const setup = setupOf();
  const section = sectionOf([
    played(setup, { game: 1, word: 'cat', order: 'cxayt' }),
    played(setup, { game: 2, word: 'cat', order: 'xcat', first: 3 }),
    played(setup, { game: 3, word: 'ox', order: 'xo' }),
    played(setup, { game: 4, word: 'sea cow', order: 'xyzseacow', first: 3 }),
  ]);
  expect(section).toMatchObject({
    games: 4,
    guesses: { mean: 5, median: 4.5, min: 2, max: 9, most: { game: 4 }, fewest: { word: 'ox' } },
    mostWins: [2, 3],
    firstGuesser: { wins: 2, games: 4 },
    words: { distinct: 3 },
  });
  expect(section.strategies[0]).toMatchObject({
    name: 'ada',
    wins: 2,
    meanGuesses: 10 / 4,
    meanMisses: 1 / 4,
    hitRate: 9 / 10,
    longestHitRun: 3,
    meanWinLength: 4.5,
  });
  expect(section.byLength[1]).toMatchObject({ length: 3, games: 2, meanGuesses: 4.5 });
  expect(section.letters.mostMissed[0]).toEqual({ letter: 'x', guesses: 4, misses: 3 });
  expect(section.words.longest[0]).toEqual({ word: 'sea cow', length: 6, games: 1 });
  expect(section.words.mostChosen[0].word).toBe('cat');
});

describe('the verdict', () => {
  test('names the winner, by the exact binomial test', () => {
    const { verdict, headToHead } = sectionOf(scoreline({}, 32, 68));
    expect(verdict).toBe(
      'bo beats ada: it won 68.0% of 100 games. Allowing for luck, its true share is likely 58.3% to 76.3% (the 95% interval).',
    );
    expect(headToHead[0].p).toBeCloseTo(0.000408777, 9);
  });

  test('says when it cannot tell, and how many games would', () => {
    // The textbook size for telling 55% from 50% with 80% power is 785.
    expect(sectionOf(scoreline({}, 55, 45)).verdict).toMatch(/cannot tell.*About 790 games/);
  });

  test("leaves out the chooser's wins, which a win rate keeps", () => {
    const section = sectionOf(scoreline({ lives: 2 }, 68, 32, 100));
    expect(section.verdict).toMatch(/68.0% of the 100 games that a guesser won.*chooser.*50.0%/);
    expect(section.strategies[0].winRate).toBe(0.34);
    expect(section.players[2]).toMatchObject({ player: 1, wins: 100 });
  });

  test('is not given for a strategy against itself', () => {
    const { verdict, strategies } = sectionOf(scoreline({ player3: 'ada' }, 90, 10));
    expect(verdict).toContain('no verdict');
    expect(strategies).toMatchObject([{ games: 200, wins: 100 }]);
  });

  test('is not swayed by three deals played twice', () => {
    const winners = [2, 2, 2, 2, 2, 2, 2, 3] as const;
    const games = winners.map((winner, i) => wonBy(setupOf(), winner, i + 1, (i >> 1) + 1));
    expect(sectionOf(games).headToHead[0].p).toBeCloseTo(0.25, 9);
  });
});

describe('shared deals', () => {
  const run = scoreline({}, 68, 32);
  const intervalWith = (changes: object) =>
    sectionOf([...run, ...scoreline({ run: 'again', ...changes }, 68, 32)]).strategies[0].interval;

  test('are one sample across runs, even if the dictionary was renamed', () => {
    expect(intervalWith({ dictionary: 'renamed.txt@0badcafe' })).toEqual(
      near(...wilson(0.68, 100)),
    );
  });

  test.each([{ seed: 2 }, { chooser: 'rare' }, { dictionary: 'pets.txt@ffffffff' }])(
    'are not shared with %o',
    (changes) => expect(intervalWith(changes)).toEqual(near(...wilson(0.68, 200))),
  );

  test('count as their number where every deal came out alike', () => {
    const games = run.map((_, i) => wonBy(setupOf(), i % 2 ? 2 : 3, i + 1, (i >> 1) + 1));
    expect(sectionOf(games).strategies[0].effectiveGames).toBe(50);
  });
});

describe('ratings', () => {
  test('are the Bradley-Terry fit', () => {
    const { ratings, ratingGroups, verdict } = sectionOf([
      ...meeting('a', 'b', 70, 30),
      ...meeting('c', 'a', 10, 90),
      ...meeting('b', 'c', 65, 35),
    ]);
    expect(ratings?.map(({ name, elo }) => `${name} ${elo.toFixed(2)}`)).toEqual([
      'a 165.99',
      'b -14.19',
      'c -151.81',
    ]);
    expect(verdict).toMatch(
      /^a is the strongest of 3 strategies: it won 80.0% of its 200 games, and b/,
    );
    expect(ratingGroups?.[0].lead.elo).toBeCloseTo(180.18, 2);
  });

  test('say when the best two are too close to call', () => {
    const { verdict } = sectionOf([
      ...meeting('a', 'c', 71, 29),
      ...meeting('b', 'c', 70, 30),
      ...meeting('a', 'b', 51, 49),
    ]);
    expect(verdict).toMatch(
      /^The games cannot tell which of 3 .* it may be a or b.* About [\d,]+ games in all/,
    );
  });

  test('stay finite for a strategy that won everything', () => {
    const { ratings, notes } = sectionOf([...meeting('a', 'b', 50, 0), ...meeting('b', 'c', 9, 9)]);
    expect(ratings?.[0].name).toBe('a');
    expect(ratings?.flatMap(({ interval }) => interval).every(Number.isFinite)).toBe(true);
    expect(notes).toEqual([
      expect.stringContaining('Only 2 of the 3 pairs met'),
      expect.stringContaining('won or lost every game'),
    ]);
  });

  test("follow the wins where the chooser wins most games, and leave a pair's share as it is", () => {
    const meet = (player2: string, player3: string, ...wins: number[]) =>
      scoreline({ player2, player3, lives: 2, run: player2 + player3, seed: wins[2] }, ...wins);
    // These are the games to be expected of strengths 4, 2 and 1, with 10 for the chooser.
    const { ratings } = sectionOf([
      ...meet('a', 'b', 4, 2, 10),
      ...meet('a', 'c', 8, 2, 20),
      ...meet('b', 'c', 6, 3, 30),
    ]);
    const doubling = 400 * Math.log10(2);
    expect(ratings?.map(({ elo }) => elo)).toEqual(near(doubling, 0, -doubling));
  });

  test('keep apart groups that never met', () => {
    const section = sectionOf([...meeting('a', 'b', 70, 30), ...meeting('c', 'd', 11, 9)]);
    expect(section.verdict).toMatch(/2 groups that never met.* a beats b.*cannot tell c and d/);
    expect(section.ratings?.map(({ name, group }) => name + group)).toEqual([
      'a1',
      'c2',
      'd2',
      'b1',
    ]);
  });

  test('do not hide that the leader loses to someone', () => {
    const { verdict } = sectionOf([
      ...meeting('a', 'b', 990, 10),
      ...meeting('c', 'a', 600, 400),
      ...meeting('b', 'c', 700, 300),
    ]);
    expect(verdict).toMatch(/^a is the strongest.*a loses to c\.$/);
  });
});

test('solo strategies are ranked by misses, with the share that each limit would solve', () => {
  const solo = (player2: string, misses: number[]) =>
    misses.map((count, i) => missing(setupOf({ player2, player3: null }), count, i + 1));
  const [ada, bo] = [
    [5, 6, 8, 7],
    [0, 0, 2, 1],
  ];
  // Four words all go one way by luck one time in eight, however large the gap.
  expect(sectionOf([...solo('ada', ada), ...solo('bo', bo)]).verdict).toContain('cannot tell');
  const section = sectionOf([...solo('ada', [...ada, ...ada]), ...solo('bo', [...bo, ...bo])]);
  expect(section.verdict).toMatch(/^bo is the best of 2.*leads ada by 5.75 misses a game/);
  expect(section.strategies[0].solvedWithLives?.map(({ rate }) => rate)).toEqual([0.5, 0.75, 1]);
});

test('different rules are never averaged, and unlike runs never silently', () => {
  const summary = summaryOf([
    ...scoreline({ lives: 6, run: 'a' }, 1),
    ...scoreline({ run: 'b' }, 2),
    ...scoreline({ run: 'c', chooser: 'evil' }, 2).map((game) => ({
      ...game,
      word: `${game.word}!`,
    })),
  ]);
  expect(summary).toMatchObject({
    games: 5,
    guesses: null,
    players: null,
    strategies: null,
    sections: [
      { rules: { lives: null }, games: 4, notes: [expect.stringContaining('differ in chooser')] },
      { rules: { lives: 6 }, games: 1, guesses: { sd: null } },
    ],
  });
});

describe('for any games', () => {
  const name = fc.constantFrom('a', 'b', 'c', 'd');
  const anyGames = fc
    .array(
      fc.record({
        player2: name,
        player3: fc.option(name),
        lives: fc.constantFrom(null, 2),
        seed: fc.nat(1),
        misses: fc.nat(4),
        deal: fc.constantFrom(1, 2, 3, 5000),
      }),
      { minLength: 1, maxLength: 30 },
    )
    .map((games) =>
      games.map(({ misses, deal, ...setup }, i) => missing(setupOf(setup), misses, i + 1, deal)),
    );
  const forAll = (check: (games: GameRecord[]) => void) =>
    fc.assert(fc.property(anyGames, check), { seed: 3, numRuns: 200 });

  test('no figure is NaN or infinite', () =>
    forAll((games) => {
      const summary = summaryOf(games);
      const text = JSON.stringify([summary, summaryView.blocks(summary)], (_, value) =>
        typeof value === 'number' ? String(value) : value,
      );
      expect(text).not.toMatch(/NaN|Infinity|undefined/);
    }));

  test('the order of the rows makes no difference', () =>
    forAll((games) => {
      expect(summaryOf(games.toReversed()).sections).toEqual(summaryOf(games).sections);
    }));

  test('the histogram gives the figures of the games themselves', () =>
    forAll((all) => {
      const games = all.map(({ guesses }, i) => missing(setupOf(), guesses, i + 1));
      const lengths = games.map(({ guesses }) => guesses);
      expect(sectionOf(games).guesses).toMatchObject({
        mean: expect.closeTo(mean(lengths), 9),
        median: median(lengths),
        sd: lengths.length > 1 ? expect.closeTo(sampleStandardDeviation(lengths), 9) : null,
      });
    }));
});
