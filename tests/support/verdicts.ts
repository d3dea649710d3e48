// Real games for the tests of verdicts, played in memory on a few hundred words.
import { readFileSync } from 'node:fs';
import { simulate, tournament } from '@hangman-lab/simulator/node';
import { NO_COLOURS } from '@hangman-lab/terminal';
import { render } from '../../packages/analyzer/src/cli/commands.ts';
import type { ResultView } from '../../packages/analyzer/src/render/document.ts';
import { inProject } from './programs.ts';

const dictionary = readFileSync(inProject('dictionary.txt'), 'utf8').trim().split(/\r?\n/);

export const WORDS = dictionary.filter((_, index) => index % 27 === 0);
export const SHORT_WORDS = dictionary.filter(({ length }) => length === 4).slice(0, 400);

const DEFAULTS = { dictionary: WORDS, seed: 1, games: 200 };

async function all<Game>(games: AsyncIterable<Game>) {
  const list: Game[] = [];
  for await (const game of games) list.push(game);
  return list;
}

export const match = (options: object) => all(simulate({ ...DEFAULTS, ...options }));

export const field = (guessers: string[], options: object = {}) =>
  all(tournament({ ...DEFAULTS, guessers, ...options }));

/** A strategy as `a`, against itself as `b`. */
export const copies = (strategy: string) => ({
  player2: `a=${strategy}`,
  player3: `b=${strategy}`,
  allowSame: true,
});

export const textOf = <Result extends object>(result: Result, view: ResultView<Result>) =>
  render(result, view, 'text', NO_COLOURS);
