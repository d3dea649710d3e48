// --until-sure on the simulator's own games: how often it errs, and how soon it knows.
import { readFileSync } from 'node:fs';
import { median } from 'simple-statistics';
import { expect, test } from 'vitest';
import { analyze } from '../packages/analyzer/src/index.ts';
import { simulate, tournament } from '../packages/simulator/src/node/index.ts';
import { inProject } from './support/programs.ts';

const WORDS = readFileSync(inProject('dictionary.txt'), 'utf8').trim().split('\n');
const FEW_WORDS = WORDS.filter((_, place) => place % 50 === 0);

test('in 1,000 seeded runs, equal strategies are called ahead at most 5% of the time', async () => {
  const [player2, player3] = ['a=random', 'b=random'];
  const outcomes = { ahead: 0, level: 0, undecided: 0 };
  for (let seed = 1; seed <= 1000; seed++) {
    const options = { dictionary: FEW_WORDS, allowSame: true, games: 2000, seed };
    const games =
      seed % 4 === 0
        ? tournament({
            ...options,
            guessers: [player2, player3],
            solo: true,
            lives: 16,
            games: 1000,
          })
        : simulate({ ...options, player2, player3, first: seed % 2 ? 'both' : 'alternate' });
    const { sequential } = await analyze(games, { untilSure: true });
    outcomes[sequential?.outcome ?? 'undecided']++;
  }
  expect(outcomes.ahead).toBeLessThanOrEqual(50);
  // An interval that never excluded anything would pass the line above.
  expect(outcomes.ahead).toBeGreaterThan(0);
}, 600_000);

test('frequency against random typically takes under 300 games', async () => {
  const lengths = [];
  for (let seed = 1; seed <= 41; seed++) {
    const games = simulate({ dictionary: WORDS, first: 'both', games: 100_000, seed });
    const summary = await analyze(games, { untilSure: true });
    expect(summary.sequential).toMatchObject({ outcome: 'ahead', strategy: 'frequency' });
    lengths.push(summary.games);
  }
  expect(median(lengths)).toBeLessThan(300);
}, 600_000);
