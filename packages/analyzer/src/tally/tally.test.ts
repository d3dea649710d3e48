import type { GameRow, GameSetup } from '@hangman-lab/results';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { played, scoreline, setupOf, tallyOf } from '../../../../tests/support/results.ts';
import { summarise } from '../findings/summary.ts';
import { Referee } from '../referee/referee.ts';
import { rankWords } from '../statistics/words.ts';
import { Counts, FEW, Few } from './counts.ts';
import { DealIndex } from './deal-index.ts';
import { Dealing } from './dealing.ts';
import {
  dealPages,
  dealtOtherWords,
  missesPerGame,
  placesOf,
  tellDeals,
  winsPerGame,
} from './deals.ts';
import type { Tally } from './tally.ts';
import { WordIds } from './word-ids.ts';

const referee = new Referee();
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const placesIn = (games: GameRow[]) => placesOf(tallyOf(games, referee).sections[0].matchups);

function deals(...quantities: Parameters<typeof dealPages>) {
  const rows = [];
  for (const page of dealPages(...quantities)) {
    rows.push(
      ...Array.from(page[0], (_, at) => [page.wordAt(at), ...page.map((each) => each[at])]),
    );
  }
  return rows;
}

test('a count may outgrow its byte without harming its neighbours', () => {
  const counts = new Counts();
  counts.add(101, 7);
  for (const amount of [200, 200, 70_000, 2 ** 32]) counts.add(100, amount);
  expect([3, 100, 101, 5000].map((at) => counts.at(at))).toEqual([0, 2 ** 32 + 70_400, 7, 0]);
});

test('counts of any size are pasted in whole, and no further than they are meant to reach', () => {
  const [counts, other] = [new Counts(), new Counts()];
  counts.add(0, 300);
  for (const [slot, amount] of [70_000, 5, 256, 999].entries()) other.add(slot, amount);
  counts.paste(structuredClone(other), 3, 40);
  expect([0, 39, 40, 41, 42, 43].map((at) => counts.at(at))).toEqual([300, 0, 70_000, 5, 256, 0]);
});

test('deals keep their words when there are more of those than two bytes can number', () => {
  const setup = setupOf();
  const words = Array.from({ length: 70_000 }, (_, id) => ({ word: `w${id}`, length: 1 }));
  const met = [];
  const [dealing, merged] = [new Dealing(setup, met), new Dealing(setup, words)];
  for (const [id, word] of words.entries()) {
    met.push(word);
    dealing.add(id + 1, id);
  }
  merged.merge(dealing, [...words.keys()]);
  for (const each of [dealing, merged]) {
    expect(words.filter((word, id) => each.wordOf(id + 1) !== word)).toEqual([]);
  }
});

test('words of any length and letters are numbered as they are met', () => {
  const word = fc.string({
    unit: fc.constantFrom(...'aaaazz{`é'),
    minLength: 1,
    maxLength: 20,
    size: 'max',
  });
  const words = fc.sample(word, { seed: 1, numRuns: 3000 });
  const places = new Map([...new Set(words)].map((each, place) => [each, place]));
  const ids = new WordIds();
  const twice = [...words, ...words];
  expect(twice.map((each) => ids.idOf(each))).toEqual(twice.map((each) => places.get(each)));
});

test('deals far apart, out of order or across pages are each read back once', () => {
  const setup = setupOf({ player3: null });
  const numbers = [9_000_000_000, ...Array.from({ length: 5000 }, (_, at) => at + 3), 1, 4000];
  const games = numbers.map((deal, at) =>
    played(setup, { game: at + 1, deal, word: ALPHABET[deal % 26], order: ALPHABET }),
  );
  const { amount, games: count } = missesPerGame(placesIn(games));
  expect(deals(amount, count)).toEqual(
    [...new Set(numbers)]
      .sort((a, b) => a - b)
      .map((deal) => [
        ALPHABET[deal % 26],
        ...[deal % 26, 1].map((n) => n * (deal === 4000 ? 2 : 1)),
      ]),
  );
});

describe('two runs with one seed', () => {
  const run = (changes: Partial<GameSetup>, words: string[]) =>
    placesIn(
      words.map((word, at) =>
        played(setupOf({ player3: null, ...changes }), { game: at + 1, word, order: ALPHABET }),
      ),
    );
  const lengths = Array.from({ length: 30 }, (_, at) => 1 + (at % 5));
  const [as, bs] = ['a', 'b'].map((letter) => lengths.map((length) => letter.repeat(length)));

  test.each<[string, string, string[], string[], boolean]>([
    ['the same words', 'uniform', ['ab', 'cd', 'ef'], ['ab', 'cd'], true],
    ['another fixed word', 'fixed', Array(40).fill('jazz'), Array(40).fill('fuzz'), false],
    ['one other word', 'uniform', ['ab', 'cd', 'ef'], ['ab', 'cd', 'gh'], false],
    ['the words of evil', 'evil', ['ab', 'cde'], ['fg', 'hij'], true],
    ['evil with a rounded seed', 'evil', ['ab', 'cde'], ['fgh', 'ij'], false],
    ['the words of evil under a label', 'sly', as, bs, true],
  ])('share their deals or not, given %s', (_, chooser, first, second, isShared) => {
    const [a, b] = [run({ chooser }, first), run({ chooser, run: 'other' }, second)];
    const shared = deals(winsPerGame(a).games, winsPerGame(b).games).filter(([, x, y]) => x && y);
    expect(shared).toHaveLength(isShared ? second.length : 0);
    expect(dealtOtherWords(a[0].matchup, b[0].matchup)).toBe(!isShared);
  });
});

test('a forfeit is a loss, and stays out of the figures on guesses', () => {
  const setup = setupOf({ hitAgain: true });
  const [section] = tallyOf([
    played(setup, { game: 1, word: 'abc', order: 'abxyc', first: 3 }),
    played(setup, { game: 2, word: 'dog', order: 'doz', fault: 'illegal' }),
    {
      ...played(setup, { game: 3, word: 'dog', order: '', fault: 'timeout' }),
      winner: 1,
      winnerStrategy: 'uniform',
    },
  ]).sections;
  const [{ games, forfeits, seats }] = section.matchups;
  expect({ games, forfeits, seats }).toMatchObject({
    games: 3,
    forfeits: 2,
    seats: [{ wins: 1, wentFirst: 2 }, { wins: 1 }],
  });
  expect(seats.map(({ strategy }) => section.strategy(strategy))).toMatchObject([
    {
      winsPlayedOut: 0,
      guesses: 1,
      hits: 0,
      faults: { illegal: 0, timeout: 1 },
      lostGames: [{ game: 1 }],
    },
    {
      guesses: 4,
      hits: 3,
      longestHitRun: 2,
      faults: { illegal: 1, timeout: 1 },
      lostGames: [{ game: 2 }],
    },
  ]);
  expect(section.gamesByGuesses).toEqual([0, 0, 0, 0, 0, 1]);
  expect(section.letters.flatMap((_, code) => String.fromCodePoint(code)).join('')).toBe('abcxy');
});

test('tallies give the same figures however the games are ordered and divided', () => {
  const setups = [
    setupOf({ lives: 4, wholeWord: true }),
    setupOf({ lives: 4, wholeWord: true, player3: 'cy' }),
    setupOf({ player3: null, chooser: 'evil' }),
  ];
  const plan = fc.record({
    setup: fc.constantFrom(...setups),
    deal: fc.integer({ min: 1, max: 12 }),
    word: fc.constantFrom('ab', 'cd', 'ea', 'жb', 'da'),
    order: fc.shuffledSubarray([...'abcdeж']).map((letters) => letters.join('')),
    first: fc.constantFrom(2 as const, 3 as const),
    part: fc.nat(2),
    rank: fc.nat(),
  });
  const figures = (tally: Tally) => ({
    summary: summarise({ tally, skipped: 0, warnings: [] }).sections,
    words: tally.sections.map((section) => rankWords(section, { top: 5, minGames: 1 })),
    seats: tally.sections.flatMap(({ matchups }) =>
      placesOf(matchups).map((place) => deals(winsPerGame([place]).amount)),
    ),
    strategies: tally.sections.map(({ strategies }) => Object.fromEntries(strategies)),
  });
  const property = fc.property(
    fc.array(plan, { minLength: 1, maxLength: 60, size: 'max' }),
    (plans) => {
      const games = plans.map(({ setup, first, ...rest }, at) => ({
        ...rest,
        row: played(setup, {
          ...rest,
          first: setup.player3 ? first : 2,
          game: at + 1,
          fault: 'error',
        }),
      }));
      const shuffled = games.toSorted((a, b) => a.rank - b.rank);
      const [merged, ...others] = [0, 1, 2].map((part) =>
        tallyOf(
          shuffled.filter((game) => game.part === part).map(({ row }) => row),
          referee,
        ),
      );
      for (const other of others) merged.merge(structuredClone(other));
      expect(figures(merged)).toEqual(
        figures(
          tallyOf(
            games.map(({ row }) => row),
            referee,
          ),
        ),
      );
    },
  );
  fc.assert(property, { seed: 16, numRuns: 60 });
});

test('a forfeit is kept as a lost game before any win, however many misses those took', () => {
  const setup = setupOf({ player3: null });
  const wins = ['b', 'e', 'c', 'd', 'e'].map((word, at) =>
    played(setup, { game: at + 1, word, order: ALPHABET }),
  );
  const forfeit = played(setup, { game: 6, word: 'z', order: 'a', fault: 'error' });
  const { lostGames } = tallyOf([...wins, forfeit]).sections[0].strategy(setup.player2);
  expect(lostGames.map(({ game, badness }) => [game, badness])).toEqual([
    [6, 0],
    [2, 4],
    [4, 3],
  ]);
});

test.each([3, 16, 17, FEW - 1, FEW, 3 * FEW])(
  'of %i different things, the first few are kept',
  (count) => {
    const few = new Few<number>();
    for (let step = 0; step < 2 * count; step++) few.add(step % count);
    expect(few.size).toBe(Math.min(count, FEW));
    expect([...few.items]).toEqual(Array.from({ length: Math.min(count, FEW) }, (_, at) => at));
  },
);

test.each([
  [5, 4],
  [100, 100],
])('a matchup that ended %i to %i is told deal by deal as its pages give it', (wins, losses) => {
  const ratio = winsPerGame(placesIn(scoreline({}, wins, losses).reverse()).slice(0, 1));
  const told: number[][] = [];
  tellDeals(ratio, {
    addAll: (won, games, count) =>
      told.push(...Array.from({ length: count }, (_, at) => [won[at], games[at]])),
  });
  expect(told.reduce((sum, [won]) => sum + won, 0)).toBe(wins);
  expect(told).toEqual(deals(ratio.amount, ratio.games).map(([, ...amounts]) => amounts));
});

test('indexes are equal only if they have the same deals', () => {
  const lists = [
    [1, 2, 3],
    [2, 3, 4],
    [1, 3, 4],
    [1, 2, 4],
    [3, 4],
    [3, 2, 4],
  ];
  const indexOf = (numbers: number[]) => {
    const index = new DealIndex();
    for (const deal of numbers) index.enter(deal);
    return index;
  };
  for (const a of lists) {
    expect(lists.filter((b) => indexOf(a).equals(indexOf(b)))).toEqual([a]);
  }
});

test('long stretches of deals add up across seats and matchups', () => {
  const games = ['bo', 'cy'].flatMap((player3) => scoreline({ player3 }, 100, 100));
  const places = placesIn(games).filter(({ seat }) => seat.player === 2);
  const { amount, games: all } = winsPerGame(places);
  const [[wins, totals]] = dealPages(amount, all);
  const perDeal = games.filter(({ deal }) => deal === 1).length;
  expect(new Set(totals)).toEqual(new Set([perDeal]));
  expect(wins.reduce((sum, each) => sum + each)).toBe(200);
});
