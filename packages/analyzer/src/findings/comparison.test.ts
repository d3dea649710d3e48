import type { GameRecord, Setup } from '@hangman-lab/results';
import { expect, test } from 'vitest';
import { setupOf, tallyOf } from '../../../../tests/support/results.ts';
import { missing, scoreline, wonBy } from '../../../../tests/support/scorelines.ts';
import { compareRuns } from './comparison.ts';

const compare = (...runs: GameRecord[][]) =>
  compareRuns({
    runs: runs.map((games, i) => ({ file: `${i + 1}.csv`, tally: tallyOf(games) })),
    skipped: 0,
    warnings: [],
  });
const pairings = (...runs: GameRecord[][]) =>
  compare(...runs).differences.map(
    ({ from, to }) => `${from.strategy}${from.run} ${to.strategy}${to.run}`,
  );
const duel = (player2: string, player3: string) => scoreline({ player2, player3 }, 3, 2);
const solo = (changes: Partial<Setup>, misses: number[]) =>
  misses.map((count, i) => missing(setupOf({ player3: null, ...changes }), count, i + 1));

test('each difference is taken against the earliest run that allows it, and the run before', () => {
  expect(pairings(duel('a', 'x'), duel('b', 'x'), duel('x', 'c'), duel('b', 'y'))).toEqual([
    'a1 b2',
    'x1 x2',
    'a1 c3',
    'x1 x3',
    'b2 c3',
    'x2 x3',
    'x2 y4',
    'b2 b4',
  ]);
});

test('a newcomer is set against each strategy of a tournament, on the opponent that they share', () => {
  const tournament = [...duel('a', 'b'), ...duel('a', 'x'), ...duel('b', 'x')];
  expect(pairings(tournament, duel('n', 'x'))).toEqual(['a1 n2', 'b1 n2', 'x1 x2']);
  expect(compare(tournament, duel('n', 'x')).differences[0].from.games).toBe(5);
  expect(pairings(tournament, tournament)).toEqual(['a1 a2', 'b1 b2', 'x1 x2']);
});

test("runs on the same deals get McNemar's exact test, corrected only for what is stated", () => {
  // Player 2 gains 30 deals and loses 15.
  const setup = setupOf({ player2: 'cy' });
  const after = scoreline({}, 100).map(({ game }) =>
    wonBy(setup, game > 15 && game <= 80 ? 2 : 3, game),
  );
  const [difference] = compare(scoreline({}, 50, 50), after).differences;
  expect(difference).toMatchObject({
    from: { file: '1.csv', strategy: 'ada', value: 0.5 },
    to: { file: '2.csv', strategy: 'cy', value: 0.65 },
    metric: 'winRate',
    difference: 0.15,
    paired: true,
    p: expect.closeTo(0.0356978, 7),
    pAdjusted: expect.closeTo(0.0356978, 7),
    ahead: 'to',
  });
  // A third run makes three differences.
  const [corrected] = compare(scoreline({}, 50, 50), after, after).differences;
  expect(corrected).toMatchObject({ pAdjusted: expect.closeTo(3 * 0.0356978, 6), ahead: null });
  expect(corrected.gamesNeeded).toBeGreaterThan(100);
  expect(corrected.sentence).toMatch(/cannot tell.*About \d+ games each/);
});

test("runs on other deals get Newcombe's interval", () => {
  // The first worked example of Newcombe's paper: 56 of 70 against 48 of 80.
  const [ada] = compare(scoreline({}, 48, 32), scoreline({ seed: 2 }, 56, 14)).differences;
  expect(ada).toMatchObject({ paired: false, ahead: 'to' });
  expect(ada.interval).toEqual([expect.closeTo(0.0524, 4), expect.closeTo(0.3339, 4)]);
  expect(ada.sentence).toMatch(
    /^Against bo, ada \(run 2\) is ahead of ada \(run 1\): it wins more/,
  );
});

test('a longer run is paired on the deals that both played', () => {
  const [ada] = compare(scoreline({}, 10), scoreline({}, 10, 990)).differences;
  expect(ada).toMatchObject({ paired: true, difference: 0, p: 1, to: { games: 10 } });
});

test('identical runs are called that', () => {
  const { differences, differsIn, cautions } = compare(duel('a', 'b'), duel('a', 'b'));
  expect({ differsIn, cautions }).toEqual({ differsIn: [], cautions: [] });
  expect(differences[0]).toMatchObject({ difference: 0, pAdjusted: 1, gamesNeeded: null });
  expect(differences[0].sentence).toContain('the same on each of the 5 words dealt to both');
});

test('solo runs are compared by misses too, and fewer is ahead', () => {
  const runs = (lives: number | null) => [
    solo({ lives }, [4, 5, 7, 6, 5, 4]),
    solo({ lives, player2: 'cy' }, [1, 3, 3, 2, 3, 1]),
  ];
  expect(compare(...runs(9)).differences.map(({ metric }) => metric)).toEqual([
    'winRate',
    'meanMisses',
  ]);
  // Six leads all go one way by luck one time in 32. They have mean -3 and variance 0.8.
  const reach = 2.570582 * Math.sqrt(0.8 / 6);
  expect(compare(...runs(null)).differences).toMatchObject([
    {
      metric: 'meanMisses',
      difference: -3,
      interval: [expect.closeTo(-3 - reach, 5), expect.closeTo(-3 + reach, 5)],
      p: expect.closeTo(1 / 32, 9),
      ahead: 'to',
    },
  ]);
});

test('a few games that happen to be alike are not taken for certain', () => {
  const many = solo(
    {},
    Array.from({ length: 300 }, (_, game) => game % 5),
  );
  expect(compare(many, solo({ seed: 2 }, [0, 0])).differences[0].ahead).toBeNull();
  expect(compare(many, solo({ seed: 2 }, Array(10).fill(0))).differences[0].ahead).toBe('to');
  expect(compare(solo({}, [5, 5, 6]), solo({ run: 'b' }, [1, 1, 1])).differences[0].p).toBeCloseTo(
    0.25,
    9,
  );
});

test('one game a run decides nothing', () => {
  const { differences } = compare(solo({ lives: 3 }, [0]), solo({ lives: 3, seed: 2 }, [9]));
  expect(differences).toMatchObject([
    { p: 1, ahead: null },
    { p: 1, interval: null },
  ]);
});

test('it says what differs, and cautions only for what makes runs unlike', () => {
  const unlike = scoreline({ lives: 6, chooser: 'evil', dictionary: 'b.txt@ffffffff' }, 1);
  const { differsIn, cautions } = compare(scoreline({}, 1), scoreline({ seed: 2 }, 1), unlike);
  expect(differsIn).toEqual(['dictionary', 'chooser', 'rules', 'seed']);
  expect(cautions).toEqual([expect.stringMatching(/^Runs 1 and 3 are not like for like/)]);
});
