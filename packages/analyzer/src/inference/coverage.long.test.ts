// Many runs with a known truth: do the 95% intervals hold it 95% of the time?
import type { GameRecord, Setup } from '@hangman-lab/results';
import seedrandom from 'seedrandom';
import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import { missing, setupOf, tallyOf, wonBy } from '../../../../tests/support/results.ts';
import { Referee } from '../referee/referee.ts';
import { contrast, type Metric } from '../statistics/contrast.ts';
import { RankedField } from '../statistics/ranked-field.ts';
import { placesByStrategy } from '../statistics/strategies.ts';
import { ALPHA, type Interval, wilson } from './distributions.ts';

const RUNS = 1000;
const DEALS = 120;
/** Player 2's chance on each word of a dictionary. Words that differ so make shared deals matter. */
const CHANCES = [0.05, 0.2, 0.85, 0.9, 0.95, 0.95];
const TRUE_RATE = mean(CHANCES);

const referee = new Referee();
const sectionOf = (games: GameRecord[]) => tallyOf(games, referee).sections[0];
const placesOf = (games: GameRecord[]) => placesByStrategy(sectionOf(games)).get('ada') ?? [];
const holds = (interval: Interval | null, truth: number) =>
  interval !== null && interval[0] <= truth && truth <= interval[1];

/** The share of seeded runs in which each claim is true. */
function shares(seed: string, run: (random: () => number) => boolean[]): number[] {
  const random = seedrandom(seed);
  const outcomes = Array.from({ length: RUNS }, () => run(random));
  return outcomes[0].map((_, claim) => mean(outcomes.map((each) => Number(each[claim]))));
}

/** The uniform chooser: each deal is any word, with repeats. */
const deal = (random: () => number) =>
  Array.from({ length: DEALS }, () => CHANCES[Math.floor(random() * CHANCES.length)]);

function duels(setup: Setup, chances: number[], gamesADeal: number, random: () => number) {
  const [won, lost] = [wonBy(setup, 2, 1), wonBy(setup, 3, 1)];
  const games: GameRecord[] = [];
  for (const [index, chance] of chances.entries()) {
    for (let repeat = 0; repeat < gamesADeal; repeat++) {
      games.push({ ...(random() < chance ? won : lost), game: games.length + 1, deal: index + 1 });
    }
  }
  return games;
}

/** Three standard errors either side, for a thousand runs. */
function expectAbout95(share: number) {
  expect(share).toBeGreaterThan(0.929);
  expect(share).toBeLessThan(0.971);
}

test.each([1, 2, 6])('a win rate, with %d games a deal', (gamesADeal) => {
  const [honest, naive] = shares(`rate ${gamesADeal}`, (random) => {
    const games = duels(setupOf(), deal(random), gamesADeal, random);
    const ada = new RankedField(sectionOf(games)).strategies.find(({ name }) => name === 'ada');
    if (!ada) throw new Error('ada did not play');
    return [holds(ada.interval, TRUE_RATE), holds(wilson(ada.winRate, ada.games), TRUE_RATE)];
  });
  expectAbout95(honest);
  // Taking every game for a sample of its own would fail this test.
  if (gamesADeal > 1) expect(naive).toBeLessThan(0.91);
});

test.each<[Metric, boolean]>([
  ['winRate', true],
  ['winRate', false],
  ['meanMisses', true],
  ['meanMisses', false],
])('a difference in %s, paired: %s', (metric, isPaired) => {
  const [covered, falseAlarms] = shares(`${metric} ${isPaired}`, (random) => {
    const words = deal(random);
    const play = (seed: number, handicap: number) => {
      const chances = (isPaired ? words : deal(random)).map((chance) => chance * handicap);
      const changes = { seed: isPaired ? 1 : seed };
      if (metric === 'winRate') return placesOf(duels(setupOf(changes), chances, 2, random));
      const solo = setupOf({ ...changes, player3: null });
      // Rounding down after adding a uniform draw leaves the mean at ten times the chance.
      const misses = chances.map((chance) => Math.floor(10 * chance + random()));
      return placesOf(misses.map((count, index) => missing(solo, count, index + 1)));
    };
    const base = play(1, 1);
    const weaker = contrast(metric, base, play(2, 0.8));
    expect(weaker.paired).toBe(isPaired);
    const truth = -0.2 * TRUE_RATE * (metric === 'winRate' ? 1 : 10);
    return [holds(weaker.interval, truth), contrast(metric, base, play(3, 1)).p < ALPHA];
  });
  expectAbout95(covered);
  expect(falseAlarms).toBeLessThan(0.071);
  expect(falseAlarms).toBeGreaterThan(0.01);
});

test('a rating, in a tournament whose words favour one strategy or another', () => {
  const strengths = { ada: 0.5, bo: 0, cy: -0.5 };
  const pairs = [
    ['ada', 'bo'],
    ['ada', 'cy'],
    ['bo', 'cy'],
  ] as const;
  const [covered] = shares('ratings', (random) => {
    // One draw decides all of a deal's games: the strongest dependence that there can be.
    const draws = Array.from({ length: DEALS }, random);
    const games = pairs.flatMap(([player2, player3]) => {
      const chance = 1 / (1 + Math.exp(strengths[player3] - strengths[player2]));
      const outcomes = draws.map((draw) => Number(draw < chance));
      return duels(setupOf({ player2, player3 }), outcomes, 2, random);
    });
    const ada = new RankedField(sectionOf(games)).rated.ratings.find(({ name }) => name === 'ada');
    return [holds(ada?.interval ?? null, (strengths.ada * 400) / Math.LN10)];
  });
  expectAbout95(covered);
});
