// The commands `words` and `replay`, bare `compare` on shards, and `--until-sure` on a pipe.
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { inProject, run, scratchFolder, start } from './support/programs.ts';
import { csvOf, played, scoreline, setupOf } from './support/results.ts';

const [FORMAT_1, FORMAT_2] = [1, 2].map((format) =>
  inProject(`packages/results/src/fixtures/format-${format}.csv`),
);

const analyze = (args: string[], files = {}) =>
  run('hangman-analyzer', args, { cwd: scratchFolder(files) });

test('words shows how many games each figure rests on', () => {
  expect(analyze(['words', FORMAT_1]).stdout).toMatch(/Hardest words\n.*Games.*\n +lynx +1 +0.0%/);
  const { stdout } = analyze(['words', FORMAT_1, '--top', '1', '--format', 'csv']);
  expect(stdout).toMatch(
    /^mode,lives,table,word,length,games,meanMisses,meanGuesses,solvedRate,words,/,
  );
  expect(Papa.parse(stdout, { header: true }).data[0]).toMatchObject({ word: 'lynx' });
});

test('words says when its list is some of many ties, and blames no luck where there is none', () => {
  const setup = setupOf({ player2: 'frequency', player3: null, lives: 1 });
  const games = [...'abcde'].map((word, at) => played(setup, { game: at + 1, word, order: 'x' }));
  const { stdout } = analyze(['words', 'a.csv', '--top', '2'], { 'a.csv': csvOf(games) });
  expect(stdout).toContain('These 2 are tied with each other, and with 3 more words');
  expect(stdout).not.toContain('luck');
});

test('replay shows a game guess by guess', () => {
  expect(analyze(['replay', '4', FORMAT_1]).stdout).toBe(
    `Game 4 of run-0000beef: Player 1 (rare) chose a word of 4 letters.
  Player 3 (=bot)                     guesses e   _ _ _ _   miss, 2 lives left
  Player 2 (survivor:width=3,depth=2) guesses a   _ _ _ _   miss, 1 life left
  Player 3 (=bot)                     guesses t   _ _ _ _   miss, 0 lives left
Player 1 (rare) wins: "lynx" was still hidden after 3 guesses.
`,
  );
});

test('replay takes a word, and follows the rules of format 2', () => {
  expect(analyze(['replay', 'Émeu', FORMAT_2]).stdout).toBe(
    `Game 1 of run-0000cafe: Player 1 (shuffle) chose a word of 4 letters.
  Player 2 (ada) guesses e        _ _ e _
  Player 2 (ada) guesses a        _ _ e _   miss, 3 lives left
  Player 3 (bo)  guesses "ámen"   _ _ e _   miss, 1 life left
  Player 2 (ada) guesses "émeu"   é m e u
Player 2 (ada) wins: "émeu" took 4 guesses.
`,
  );
});

test('replay shows the first few games of a word, and names a word that it lacks', () => {
  const files = { 'a.csv': csvOf(scoreline({}, 12)) };
  const { stdout, stderr } = analyze(['replay', 'a', 'a.csv'], files);
  expect(stdout.match(/^Game/gm)).toHaveLength(10);
  expect(stderr).toContain('the first 10 of 12 games');
  expect(analyze(['replay', 'jazz', 'a.csv'], files)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a.csv has no game of the word "jazz"'),
  });
});

test('bare compare takes the shards in results/ as one run', () => {
  const games = scoreline({ runGames: 10 }, 6, 4);
  const { stdout, stderr } = analyze(['compare', '--format', 'json'], {
    'results/1.csv': csvOf(games.slice(0, 5)),
    'results/2.csv': csvOf(games.slice(5)),
    'results/3.csv': csvOf(scoreline({ run: 'other' }, 3, 3)),
  });
  expect(JSON.parse(stdout).runs).toMatchObject([{ games: 10 }, { games: 6 }]);
  expect(stderr).not.toContain('missing');
});

test('--until-sure ends by itself while its input is still open', async () => {
  const { child, ended } = start('hangman-analyzer', ['--until-sure', '-'], {
    cwd: scratchFolder(),
  });
  child.stdout.resume();
  child.stdin.write(csvOf(scoreline({ runGames: 1_000_000 }, 100)));
  expect(await ended).toEqual({ status: 0, stderr: '' });
});
