// Copies what the strategies declare of themselves to where a reader of results can find it.
import { CHOOSERS, GUESSERS } from '@hangman-lab/engine';
import { traitsOf } from '@hangman-lab/results/traits';
import { expect, test } from 'vitest';

test('readers of results have the traits that the strategies declare', async () => {
  const declared = [...GUESSERS, ...CHOOSERS].map(({ name, traits }) => [name, traits]);
  await expect(`${JSON.stringify(Object.fromEntries(declared), null, 2)}\n`).toMatchFileSnapshot(
    '../packages/results/src/traits.json',
  );
});

test('a strategy is known by its name, with any parameters, and a bot is not', () => {
  expect(traitsOf('survivor:width=2')?.isRandom).toBe(false);
  expect(traitsOf('evil')?.cheats).toBe(true);
  expect(['survivor2', 'constructor', ''].map(traitsOf)).toEqual([undefined, undefined, undefined]);
});
