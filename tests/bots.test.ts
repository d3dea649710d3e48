// Users' bots: the examples, what a bot is told, and every way that one can misbehave.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inProject, scratchFolder, start } from './support/programs.ts';
import {
  csvOf,
  eventually,
  hasGrownTo,
  rowsOf,
  simulator,
  textIn,
  wholeRowsIn,
} from './support/simulator.ts';

const hasPython = spawnSync('python3', ['--version']).status === 0;
const EXAMPLE = inProject('examples/vowels-first.mjs');
const PROGRAM = `exec:"${process.execPath}" bot.mjs`;
const WORDS = { 'dictionary.txt': 'cab\n' };
const solo = (bot: string, ...more: string[]) => [
  '--player2',
  bot,
  '--player3',
  'none',
  '-s',
  '1',
  ...more,
];
const lettersOf = (csv: string) => rowsOf(csv).map(({ letters }) => letters);

/** A module that wins "cab" in three guesses a game. `fault` runs at the second guess of game 3. */
const moduleBot = (fault = '') => `let guesses = 0;
export default { name: 'mine', create: ({ alphabet }) => ({ guess(view) {
  if (++guesses === 8) { ${fault} }
  return alphabet[view.guessed.length];
} }) };`;

/** The same as a program. `first` runs before anything else. */
const programBot = (fault = '', first = '') => `import { createInterface } from 'node:readline';
${first}
const say = (reply) => console.log(JSON.stringify(reply));
createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.type === 'start') return say({ name: 'mine', extra: 1 });
  if (message.game === 3 && message.guessed.length === 1) { ${fault} }
  say({ letter: 'abc'[message.guessed.length] });
});`;

describe('the examples', () => {
  test('the JavaScript bot tries the vowels first', () => {
    const rows = rowsOf(csvOf(solo(EXAMPLE, '-n', '50')));
    expect(rows).toHaveLength(50);
    for (const row of rows)
      expect(row).toMatchObject({
        player2: 'vowels-first',
        letters: expect.stringMatching(/^aeiou/),
      });
  });

  test.skipIf(!hasPython)('the Python bot makes the same moves', () => {
    const python = `exec:python3 "${inProject('examples/vowels_first.py')}"`;
    expect(lettersOf(csvOf(solo(python, '-n', '50')))).toEqual(
      lettersOf(csvOf(solo(EXAMPLE, '-n', '50'))),
    );
  });
});

describe('what a bot is told', () => {
  test('a module sees the view and nothing more, and its printing stays out of the results', () => {
    const spy = moduleBot(
      'console.log(JSON.stringify([Object.keys(view), view, view.candidates()]));',
    );
    const cwd = scratchFolder({ ...WORDS, 'bot.mjs': spy });
    const { stdout, stderr } = simulator(
      solo('bot.mjs', '-n', '3', '--lives', '4', '-o', '-'),
      cwd,
    );
    expect(wholeRowsIn(stdout)).toBe(3);
    expect(JSON.parse(/^\[.*/m.exec(stderr)?.[0] ?? '')).toEqual([
      ['pattern', 'guessed', 'livesLeft', 'solo', 'candidates', 'random'],
      { pattern: '_a_', guessed: ['a'], livesLeft: 4, solo: true },
      ['cab'],
    ]);
  });

  test('a program gets protocol 1, and its standard error passes through', () => {
    const bot = programBot().replace('const message', 'console.error(line); const message');
    const { stderr } = simulator(
      solo(PROGRAM, '-n', '1'),
      scratchFolder({ ...WORDS, 'bot.mjs': bot }),
    );
    const [first, , second] = (stderr.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));
    expect(first).toEqual({
      type: 'start',
      protocol: 1,
      alphabet: [...'abcdefghijklmnopqrstuvwxyz'],
      words: ['cab'],
    });
    expect(second).toEqual({
      type: 'guess',
      game: 1,
      pattern: '_a_',
      guessed: ['a'],
      livesLeft: null,
      solo: true,
      seed: expect.any(Number),
    });
  });

  test('a CommonJS bot that uses random() is fixed by the seed, and its source is part of the run', () => {
    const bot = `module.exports = { name: 'dice', create: ({ alphabet }) => ({ guess(view) {
      const open = alphabet.filter((letter) => !view.guessed.includes(letter));
      return open[Math.floor(view.random() * open.length)];
    } }) };`;
    const play = (source: string) =>
      csvOf(solo('bot.cjs', '-n', '20'), scratchFolder({ 'bot.cjs': source }));
    const [csv, edited] = [play(bot), play(`${bot}\n// edited`)];
    expect(play(bot)).toBe(csv);
    expect(lettersOf(edited)).toEqual(lettersOf(csv));
    expect(rowsOf(edited)[0].run).not.toBe(rowsOf(csv)[0].run);
  });
});

test.each([
  ['bot.mjs', moduleBot('throw new TypeError("oops");'), 'threw TypeError: oops (at its line 3)'],
  ['bot.mjs', moduleBot('throw null;'), 'threw null'],
  ['bot.mjs', moduleBot('process.exit(0);'), 'exited with status 0'],
  ['bot.mjs', moduleBot('return "a";'), 'repeated the letter "a"'],
  ['bot.mjs', moduleBot('return "7";'), 'named "7"'],
  ['bot.mjs', moduleBot('return "bc";'), 'named "bc"'],
  ['bot.mjs', moduleBot('return "\\x1b[2J";'), 'named "\\x1b[2J"'],
  ['bot.mjs', moduleBot('return;'), 'named undefined'],
  ['bot.mjs', moduleBot('return Promise.reject(1);'), 'returned a promise'],
  [PROGRAM, programBot('process.exit(3);'), 'exited with status 3'],
  [PROGRAM, programBot('return say({ letter: "a" });'), 'repeated the letter "a"'],
  [PROGRAM, programBot('return say({ letter: 5 });'), 'named 5'],
  [PROGRAM, programBot('return say({});'), 'no "letter"'],
  [
    PROGRAM,
    programBot('return console.log("thinking");'),
    'wrote "thinking", which is not a JSON object',
  ],
  [PROGRAM, programBot('return process.stdout.write("x".repeat(1e6));'), 'more than 64 KiB'],
  [PROGRAM, programBot('for (;;);'), 'stayed silent for 3 seconds'],
])('misbehaviour %# stops the run and keeps the earlier games', (bot, source, fault) => {
  const cwd = scratchFolder({ ...WORDS, 'bot.mjs': source });
  const { status, stderr } = simulator(solo(bot, '-q', '-n', '9', '--bot-timeout', '3'), cwd);
  expect([status, wholeRowsIn(textIn(cwd))]).toEqual([1, 2]);
  expect(stderr).toContain(fault);
  expect(stderr).toMatch(
    /Error: The bot mine .* in game 3 \(word "cab", board "_a_", guessed a\)\. Kept 2 games/,
  );
});

test('a program that answers twice is stopped', () => {
  const twice = programBot('return console.log(`{"letter":"b"}\\n{"letter":"c"}`);');
  const { status, stderr } = simulator(
    solo(PROGRAM, '-n', '9'),
    scratchFolder({ ...WORDS, 'bot.mjs': twice }),
  );
  expect({ status, stderr }).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('without being asked'),
  });
});

test.each([
  ['missing.mjs', '', 'Cannot read missing.mjs'],
  ['bot.mjs', 'export default {', 'SyntaxError'],
  ['bot.mjs', '\nconst letters = [1;\n', "Unexpected token ';' (at its line 2)"],
  ['./bot.ts', '', 'Compile it to JavaScript'],
  ['bot.mjs', 'export const name = "mine";', 'must have a default export'],
  ['bot.mjs', 'export default { create() {} };', 'gave undefined as its name'],
  ['bot.mjs', 'export default { name: "a\\nb", create() {} };', 'as its name'],
  ['bot.mjs', 'export default { name: "mine", create() {} };', 'must return an object'],
  [
    'bot.mjs',
    'export default { name: "mine", create() { throw new Error("no"); } };',
    'threw Error: no',
  ],
  ['bot.mjs', moduleBot().replace('mine', 'random'), 'both be recorded as "random"'],
  ['exec:no-such-program-here', '', 'exited with status 127'],
  ['exec:', '', 'needs a command'],
  [PROGRAM, 'console.log("{}");', 'gave undefined as its name'],
  [PROGRAM, 'console.log("hello");', 'not a JSON object'],
])('a bad start %# touches no file', (bot, source, fault) => {
  const cwd = scratchFolder({ ...WORDS, 'bot.mjs': source });
  const { status, stderr } = simulator(['--player2', bot], cwd);
  expect([status, existsSync(join(cwd, 'results'))]).toEqual([1, false]);
  expect(stderr).toContain(fault);
});

test('a program that is slow to give its name gets a notice, and then plays', () => {
  const slow = programBot('', 'await new Promise((resolve) => setTimeout(resolve, 5000));');
  const cwd = scratchFolder({ ...WORDS, 'bot.mjs': slow });
  const { status, stderr } = simulator(solo(PROGRAM, '-n', '1'), cwd);
  expect({ status, stderr }).toMatchObject({ status: 0, stderr: expect.stringContaining('flush') });
});

test.each(['bot.mjs', PROGRAM])('--force does not replace the file of %s', (bot) => {
  const source = bot === PROGRAM ? programBot() : moduleBot();
  const cwd = scratchFolder({ ...WORDS, 'bot.mjs': source });
  expect(simulator(solo(bot, '--force', '-o', 'bot.mjs'), cwd).status).toBe(1);
  expect(textIn(cwd, 'bot.mjs')).toBe(source);
});

describe('no child process outlives the run', () => {
  // The bot starts a child that ignores polite signals and listens on a socket for as long as it lives.
  const clinger = `for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
    require('node:net').createServer().listen('alive.sock', () => console.log('up'));`;
  const parent = `import { spawn } from 'node:child_process';
    await new Promise((up) => spawn(process.execPath, ['clinger.cjs']).stdout.once('data', up));`;

  const isAlive = (cwd: string) =>
    new Promise((resolve) => {
      const socket = connect(join(cwd, 'alive.sock'));
      socket
        .on('error', () => resolve(false))
        .on('connect', () => resolve(Boolean(socket.destroy())));
    });

  test.each([
    ['a normal end', '', undefined],
    ['a fault', 'process.exit(1);', undefined],
    ['Ctrl-C', 'for (;;);', 'SIGINT'],
    ['a kill', 'for (;;);', 'SIGKILL'],
  ] as const)('after %s', async (_, fault, signal) => {
    const cwd = scratchFolder({
      ...WORDS,
      'clinger.cjs': clinger,
      'bot.mjs': programBot(fault, parent),
    });
    const { child, ended } = start('hangman-simulator', solo(PROGRAM, '-q', '-n', '5'), { cwd });
    await hasGrownTo(cwd, 0);
    if (signal !== undefined) {
      expect(await isAlive(cwd)).toBe(true);
      child.kill(signal);
    }
    await ended;
    expect(existsSync(join(cwd, 'alive.sock'))).toBe(true);
    await eventually(async () => expect(await isAlive(cwd)).toBe(false));
  });
});
