import { expect, test } from 'vitest';
import { formatResults, tournament } from '../../../library/src/core.ts';
import { reportOf } from '../findings/report.ts';
import { tallyGames } from './read.ts';
import { tallyAsTheyCome } from './so-far.ts';

const dictionary = ['heron', 'wren', 'finch', 'swift', 'owl', 'jay', 'robin', 'lark', 'crow'];

test('each look gives the figures of the games so far, and looking changes nothing', async () => {
  const guessers = ['random', 'frequency', 'candidate'];
  const text = await formatResults(
    tournament({ guessers, dictionary, lives: 5, games: 1000, seed: 1 }),
  );
  const sourceOf = (games: number) => [
    { name: 'a.csv', content: `${text.split('\n', games + 1).join('\n')}\n` },
  ];
  const looks = new Map();
  const last = await tallyAsTheyCome(sourceOf(3000), {}, {}, (soFar) => {
    looks.set(soFar.games, structuredClone(reportOf(soFar)));
  });

  expect(looks.size).toBeGreaterThan(3);
  for (const [games, look] of looks) {
    const alone = await tallyGames(sourceOf(games), {});
    expect(look).toEqual(reportOf({ ...alone, warnings: [] }));
  }
  expect(reportOf(last)).toEqual(reportOf(await tallyGames(sourceOf(3000), {})));
});
