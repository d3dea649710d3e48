// The built-in guessers on one thread, beside the game written the obvious way.
import { bundledFile } from '@hangman-lab/files/installation';
import { grouped } from '@hangman-lab/messages';
import {
  type Bench,
  measure,
  scratchOf,
  simulator,
  type TableLine,
  times,
  type WordFile,
  whole,
} from '../bench.ts';

interface Case {
  readonly list: WordFile;
  readonly player2: string;
  readonly player3?: 'random';
  readonly games: number;
  /** Few enough to take the plain code seconds. */
  readonly plainGames: number;
}

function casesOf({ small, large }: Bench): Case[] {
  const player3 = 'random';
  return [
    { list: small, player2: 'frequency', player3, games: 3_000_000, plainGames: 300_000 },
    { list: small, player2: 'candidate', player3, games: 500_000, plainGames: 3000 },
    { list: large, player2: 'candidate', games: large.words.length, plainGames: 150 },
    { list: large, player2: 'candidate', player3, games: 150_000, plainGames: 150 },
    ...['survivor', 'tactician', 'ngram'].map(
      (player2): Case => ({
        list: small,
        player2,
        player3,
        games: small.words.length,
        plainGames: 3000,
      }),
    ),
  ];
}

export function games(bench: Bench): TableLine[] {
  const out = scratchOf(bench);
  return casesOf(bench).map(({ list, player2, player3, games, plainGames }) => {
    const options = `--player2 ${player2} --player3 ${player3 ?? 'none'} -n ${games} --jobs 1`;
    // The plain code plays `candidate` in place of the guessers that it does not have.
    const names = [player2 === 'frequency' ? player2 : 'candidate', ...(player3 ? [player3] : [])];
    const args = [bundledFile('build/plain-games.js'), list.path, out, `${plainGames}`, ...names];
    const work = simulator(out, list.path, options);
    const { ours, yardsticks, cells } = measure(bench, work, [{ args }]);
    const [rate, plainRate] = [games / ours.seconds, yardsticks[0].printed];
    return {
      'One thread': `${player2} ${player3 ? `v ${player3}` : 'solo'}`,
      Words: list.name,
      Games: grouped(games),
      'Games/s': whole(rate),
      Plain: whole(plainRate),
      Ratio: times(rate / plainRate),
      ...cells,
    };
  });
}
