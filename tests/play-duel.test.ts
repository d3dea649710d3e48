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

const moduleBot = (guess: string) => ({
  'bot.mjs': `export default { name: 'insider', create: ({ options }) => ({ guess: (view) => { ${guess} } }) };`,
});

test('a module that exits is reported', async () => {
  const { stderr, status } = await duel('bot.mjs', ['x'], [], moduleBot('process.exit(0);'));
  expect(stderr).toMatch(/In game 1, .* the bot insider .*status 0/);
  expect(status).toBe(1);
});

test('what a module prints waits until the screen is gone', async () => {
  const folder = scratchFolder(moduleBot(`console.log('psst'); return 'q';`));
  const args = ['duel', '--against', join(folder, 'bot.mjs')];
  const { stdin, stdout, stderr, sees, status } = sitDown(args, { columns: 80, rows: 24 });
  Object.assign(stderr, { isTTY: true });
  stdin.write('e\r');
  await sees('insider guessed q');
  expect(stderr.text).toBe('');
  stdin.write(':quit\r');
  await status;
  expect(stdout.text).not.toContain('psst');
  expect(stderr.text).toMatch(/The bot printed:\npsst\n$/);
});

test('a bot gets its options and the rules, and may name the word', async () => {
  const folder = scratchFolder(
    moduleBot(`return view.rules.wholeWord && view.wrongWords[0] === 'cob' ? options.say : 'z';`),
  );
  const { stdout } = await duel(`${join(folder, 'bot.mjs')}:say=cab`, ['cob'], ['--whole-word']);
  expect(stdout).toContain('insider:say=cab guessed "cab": right.');
});

test('with --hit-again, the turn passes only after a miss', async () => {
  const { stdout } = await duel('alphabetical', ['c', 'x'], ['--hit-again']);
  expect(moves(stdout)).toBe(
    'You guessed c, You guessed x, alphabetical guessed a, alphabetical guessed b',
  );
});

test('a wrong word costs its lives and the turn, but only once, and the right one wins', async () => {
  const args = ['--wrong-word-cost', '3', '--lives', '9'];
  const { stdout } = await duel('alphabetical', ['cob', 'COB', 'cabs', 'c-ab'], args);
  expect(every(stdout, /^Shared lives: (\d+)/)).toEqual(['9', '6', '6']);
  expect(every(stdout, /^(.*) It is still your turn/)).toEqual([
    '"cob" was already tried.',
    'The word has 3 letters: type one, or all.',
  ]);
  expect(stdout).toMatch(/Wrong words: cob\n.*You win: "cab" took 3 guesses/s);
});

test('the lengths narrow the words, and the counts decide how often each comes', async () => {
  const words = 'owl 1000000\nemu 1\nheron 1000000000';
  const args = ['--weighted', '--max-length', '3', '--lives', '1', '--seed', '1'];
  const { stdout } = await duel('alphabetical', ['z', 'y', 'y', 'z', 'y'], args, { words });
  expect(every(stdout, /The word was "(\w+)"/)).toEqual(['owl', 'owl', 'owl', 'owl']);
});

test('the picture shows the two closing in, and who is left standing', async () => {
  const { stdout } = await duel('alphabetical', ['c', 'b']);
  const [apart, near] = every(stdout, /\+---( *)--\+/);
  expect(near.length).toBeLessThan(apart.length);
  expect(stdout).toMatch(/You win.*\[x x\]/s);
});

test.each(['duel', 'solve'])(
  '%s counts all of a-z towards the limit of 128 letters',
  async (name) => {
    const others = Array.from({ length: 110 }, (_, index) => String.fromCodePoint(0x4e00 + index));
    const args = [name, ...(name === 'solve' ? ['_'] : []), '-d', 'words'];
    const { stderr, status } = await play(args, [], { words: ['a', ...others].join('\n') });
    expect(stderr).toContain('136 different letters');
    expect(status).toBe(1);
  },
);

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
