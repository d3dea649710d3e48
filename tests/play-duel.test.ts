// `hangman duel`, through scripted play against strategies and bots.
import { join } from 'node:path';
import { GUESSERS } from '@hangman-lab/engine';
import { expect, test } from 'vitest';
import { every, play, sitDown } from './support/play.ts';
import { scratchFolder } from './support/programs.ts';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

function duel(against: string, lines: string[], args: string[] = [], files = {}) {
  const command = ['duel', '--against', against, '-d', 'words', ...args];
  return play(command, lines, { words: 'cab', ...files });
}

const moves = (text: string) => every(text, /^(\S+ guessed .)/).join(', ');

/** A program that introduces itself, and then runs `onGuess` for each request. */
function programBot(onGuess: string) {
  const source = `require('readline').createInterface(process.stdin).on('line', (line) => {
    const ask = JSON.parse(line);
    if (ask.type === 'start') console.log('{"name":"outsider"}'); else { ${onGuess} }
  });`;
  return `exec:"${process.execPath}" "${join(scratchFolder({ 'bot.cjs': source }), 'bot.cjs')}"`;
}

test('the turn passes after a hit, the last letter wins, and the opener alternates', async () => {
  const { stdout } = await duel('alphabetical', ['C', 'b', 'y', 'x', 'z', 'n']);
  expect(moves(stdout)).toBe(
    'You guessed c, alphabetical guessed a, You guessed b, ' +
      'alphabetical guessed a, You guessed x, alphabetical guessed b, You guessed z, alphabetical guessed c',
  );
  expect(every(stdout, /^(.* wins?: .*)/)).toEqual([
    'You win: "cab" took 3 guesses.',
    'alphabetical wins: "cab" took 5 guesses.',
  ]);
  expect(stdout).toMatch(/Score: you 1, alphabetical 1\n$/);
});

test.each(['', '7', '?', 'ab', 'a', 'ж'])('%j does not pass the turn', async (entry) => {
  const { stdout } = await duel('alphabetical', ['c', entry, 'b']);
  expect(stdout).toMatch(/It is still your turn.*You win/s);
});

test('the lives are shared, and the word shows when they run out', async () => {
  const { stdout } = await duel('alphabetical', ['z'], ['--lives', '2'], { words: 'owl' });
  expect(stdout).toContain('neither wins. The word was "owl".');
  expect(stdout).toMatch(/you 0, alphabetical 0, unsolved 1\n$/);
});

test('leaving in mid-game reveals nothing and scores nothing', async () => {
  const { stdout } = await duel('alphabetical', ['x', ':quit']);
  expect(stdout).not.toMatch(/c ?a ?b/);
  expect(stdout).toMatch(/you 0, alphabetical 0\n$/);
});

test.each(GUESSERS.map(({ name }) => name))(
  '%s plays to the end, the same for a seed',
  async (name) => {
    const again = () => duel(name, ALPHABET, ['--seed', '3'], { words: 'gull\ntern\nwren\nteal' });
    const { stdout } = await again();
    expect(stdout).toMatch(/wins?: "\w{4}" took/);
    expect((await again()).stdout).toBe(stdout);
  },
);

test('a module and a program can be the opponent', async () => {
  const pick = `[...'bca'].find((letter) => !ask.guessed.includes(letter))`;
  const source = `export default { name: 'insider', create: () => ({ guess: (ask) => ${pick} }) };`;
  const insider = await duel('bot.mjs', ['x'], [], { 'bot.mjs': source });
  expect(moves(insider.stdout)).toBe('You guessed x, insider guessed b');
  const program = programBot(`console.log(JSON.stringify({ letter: ${pick} }))`);
  expect(moves((await duel(`v2=${program}`, ['b'])).stdout)).toBe('You guessed b, v2 guessed c');
});

test('a bot that breaks the rules is named, with the game, the word and the board', async () => {
  const { stderr, status } = await duel(programBot(`console.log('{"letter":"a"}')`), ['a']);
  expect(stderr).toContain(
    'In game 1, on the word "cab" with the board "_a_", the bot outsider repeated the letter "a".',
  );
  expect(status).toBe(1);
});

test('Ctrl-C does not wait for a silent bot', async () => {
  const args = ['duel', '--against', programBot(''), '--bot-timeout', '1000'];
  const { stdin, sees, status } = sitDown(args, { columns: 80, rows: 24 });
  stdin.write('e\r');
  await sees('outsider is thinking');
  stdin.write('\x03');
  expect(await status).toBe(130);
});

test('a misspelt strategy gets a suggestion', async () => {
  const { stdout, stderr, status } = await duel('entropi', []);
  expect(stderr).toMatch(/^Error: .*Did you mean "entropy"\?\n$/);
  expect([stdout, status]).toEqual(['', 1]);
});
