// The simulator with no Node in it, against the one that has files and threads.
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { UserError } from '@hangman-lab/messages';
import { simulate } from '@hangman-lab/simulator';
import {
  simulate as simulateInNode,
  tournament as tournamentInNode,
} from '@hangman-lab/simulator/node';
import { IN_MEMORY } from '@hangman-lab/simulator/platform';
import { simulation } from '@hangman-lab/simulator/simulation';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { inProject } from './support/programs.ts';
import { botGuessing } from './support/simulator.ts';

async function all(games) {
  const gathered = [];
  for await (const game of games) gathered.push(game);
  return gathered;
}

/** The simulator as a page gets it, among only those globals that a browser has too. */
async function bundled() {
  const { outputFiles } = await build({
    entryPoints: [inProject('packages/simulator/src/index.ts')],
    bundle: true,
    platform: 'browser',
    globalName: 'simulator',
    write: false,
  });
  const timers = { setTimeout, setInterval, clearInterval, performance };
  const globals = {
    ...timers,
    TextEncoder,
    TextDecoder,
    AbortController,
    MessageChannel,
    Uint8Array,
  };
  return runInNewContext(`self = globalThis; ${outputFiles[0].text}; simulator`, globals);
}

test('bundled for a browser, it gives the rows that Node gives from the same file', async () => {
  const underNode = { simulate: simulateInNode, tournament: tournamentInNode };
  const inPage = await bundled();
  const path = inProject('dictionary.txt');
  const dictionary = { name: 'dictionary.txt', content: readFileSync(path) };
  for (const [command, options] of [
    ['simulate', { games: 50 }],
    ['simulate', { games: 6, player2: botGuessing(['e']), lives: 6, holdout: 0.1 }],
    ['tournament', { games: 4, guessers: ['candidate', 'random', 'entropy'], wholeWord: true }],
  ]) {
    const expected = await all(underNode[command]({ ...options, dictionary: path, seed: 7 }));
    expect(expected.length).toBeGreaterThan(5);
    expect(await all(inPage[command]({ ...options, dictionary, seed: 7 }))).toEqual(expected);
  }
});

test('text, bytes and an array of the same words give the same run', async () => {
  const lists = ['heron\nwren\n', new TextEncoder().encode('heron\nwren\n'), ['wren', 'heron']];
  const [first, ...others] = await Promise.all(
    lists.map((dictionary) => all(simulate({ dictionary, games: 4, seed: 1, jobs: 2 }))),
  );
  expect(first).toHaveLength(4);
  expect(others).toEqual([first, first]);
});

test.each([
  [{ dictionary: undefined }, 'A word list is needed'],
  [{ dictionary: 'words.txt' }, 'files cannot be opened here'],
  [{ player2: './bot.py' }, './bot.py'],
  [{ chooser: 'exec:ruby bot.rb' }, 'exec:ruby bot.rb'],
  [{ out: 'results.csv' }, 'has no files'],
  [{ resume: true }, 'has no files'],
])('%j is refused, as it needs files or processes', async (options, message) => {
  const error = await all(simulate({ dictionary: ['wren'], ...options })).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(message);
});

test('a platform may start bots in a way of its own', async () => {
  const stopped: string[] = [];
  const launch = async ({ reference }) => ({
    source: 'the code',
    bot: {
      name: 'in-a-worker',
      guess: async ({ guessed }) => ({ letter: 'wren'[guessed.length] }),
      stop: async () => void stopped.push(reference.target),
    },
  });
  const options = { dictionary: ['wren'], player2: 'mine.py', player3: 'none', games: 1 };
  const games = await all(simulation({ kind: 'match', options }, { ...IN_MEMORY, launch }));
  expect(games).toMatchObject([{ player2: 'in-a-worker', letters: 'wren', winner: 2 }]);
  expect(stopped).toEqual(['mine.py']);
});
