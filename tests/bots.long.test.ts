// Every way that a user's bot can misbehave, in the simulator as a process.
import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CAB, moduleBot, PROGRAM, programBot, solo } from './support/bots.ts';
import { scratchFolder, start } from './support/programs.ts';
import {
  csvOf,
  eventually,
  hasGrownTo,
  rowsOf,
  simulator,
  textIn,
  wholeRowsIn,
} from './support/simulator.ts';

const IS_WINDOWS = process.platform === 'win32';
const lettersOf = (csv: string) => rowsOf(csv).map(({ letters }) => letters);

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

test.each([
  ['bot.mjs', moduleBot('throw new TypeError("oops");'), 'threw TypeError: oops (at its line 3)'],
  ['bot.mjs', moduleBot('throw null;'), 'threw null'],
  ['bot.mjs', moduleBot('process.exit(0);'), 'exited with status 0'],
  ['bot.mjs', moduleBot('return "a";'), 'repeated the letter "a"'],
  ['bot.mjs', moduleBot('return "7";'), 'named "7"'],
  ['bot.mjs', moduleBot('return "bc";'), 'named "bc"'],
  ['bot.mjs', moduleBot('return "\\x1b[2J";'), 'named "\\x1b[2J"'],
  ['bot.mjs', moduleBot('return;'), 'named undefined'],
  ['bot.mjs', moduleBot('return Promise.reject(1);'), 'threw 1'],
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
  [PROGRAM, programBot('for (;;);'), 'did not answer within 3 seconds'],
])('misbehaviour %# stops the run and keeps the earlier games', (bot, source, fault) => {
  const cwd = scratchFolder({ ...CAB, 'bot.mjs': source });
  const { status, stderr } = simulator(solo(bot, '-q', '-n', '9', '--bot-timeout', '3'), cwd);
  expect([status, wholeRowsIn(textIn(cwd))]).toEqual([1, 2]);
  expect(stderr).toContain(fault);
  expect(stderr).toMatch(
    /Error: The bot mine .* in game 3 \(word "cab", board "_a_", guessed a\)\..* Kept 2 games/,
  );
});

test('a program that answers twice is stopped', () => {
  const twice = programBot('return console.log(`{"letter":"b"}\\n{"letter":"c"}`);');
  const { status, stderr } = simulator(
    solo(PROGRAM, '-n', '9'),
    scratchFolder({ ...CAB, 'bot.mjs': twice }),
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
  ['UP.MJS', '', 'must be renamed to end in .mjs'],
  ['./bot.ts', '', 'Compile it to JavaScript'],
  ['bot.mjs', 'export const name = "mine";', 'or else a default export like { name, create }'],
  ['bot.mjs', 'export default { create() {} };', 'gave undefined as its name'],
  ['bot.mjs', 'export default { name: "a\\nb", create() {} };', 'as its name'],
  ['bot.mjs', 'export default { name: "mine", create() {} };', 'must return an object'],
  [
    'bot.mjs',
    'export default { name: "mine", create() { throw new Error("no"); } };',
    'threw Error: no',
  ],
  ['bot.mjs', moduleBot().replace('mine', 'random'), 'both be recorded as "random"'],
  ['exec:no-such-program-here', '', `exited with status ${IS_WINDOWS ? 1 : 127}`],
  ['exec:', '', 'needs a command'],
  [PROGRAM, 'console.log("{}");', 'gave undefined as its name'],
  [PROGRAM, 'console.log("hello");', 'not a JSON object'],
])('a bad start %# touches no file', (bot, source, fault) => {
  const cwd = scratchFolder({ ...CAB, 'UP.MJS': source, 'bot.mjs': source });
  const { status, stderr } = simulator(['--player2', bot], cwd);
  expect([status, existsSync(join(cwd, 'results'))]).toEqual([1, false]);
  expect(stderr).toContain(fault);
});

test('a program that is slow to give its name gets a notice, and then plays', () => {
  const slow = programBot('', 'await new Promise((resolve) => setTimeout(resolve, 5000));');
  const cwd = scratchFolder({ ...CAB, 'bot.mjs': slow });
  const { status, stderr } = simulator(solo(PROGRAM, '-n', '1'), cwd);
  expect({ status, stderr }).toMatchObject({ status: 0, stderr: expect.stringContaining('flush') });
});

test.each(['bot.mjs', PROGRAM])('--force does not replace the file of %s', (bot) => {
  const source = bot === PROGRAM ? programBot() : moduleBot();
  const cwd = scratchFolder({ ...CAB, 'bot.mjs': source });
  expect(simulator(solo(bot, '--force', '-o', 'bot.mjs'), cwd).status).toBe(1);
  expect(textIn(cwd, 'bot.mjs')).toBe(source);
});

describe.skipIf(IS_WINDOWS)('no child process outlives the run', () => {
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

  const endings = [
    ['a normal end', '', undefined],
    ['a fault', 'process.exit(1);', undefined],
    ['Ctrl-C', 'for (;;);', 'SIGINT'],
    ['a kill', 'for (;;);', 'SIGKILL'],
  ] as const;
  const bots = [
    [PROGRAM, 'stop'],
    ['bot.mjs', 'stop'],
    ['bot.mjs', 'forfeit'],
  ];

  test.each(bots.flatMap((bot) => endings.map((ending) => [...bot, ...ending])))(
    'of %s under %s after %s',
    async (bot, onFault, _, fault, signal) => {
      const cwd = scratchFolder({
        ...CAB,
        'clinger.cjs': clinger,
        'bot.mjs': bot === PROGRAM ? programBot(fault, parent) : `${parent}\n${moduleBot(fault)}`,
      });
      const { child, ended } = start(
        'hangman-simulator',
        solo(bot, '-q', '-n', '3', '--on-fault', onFault),
        { cwd },
      );
      await hasGrownTo(cwd, 0);
      if (signal !== undefined) {
        expect(await isAlive(cwd)).toBe(true);
        child.kill(signal);
      }
      await ended;
      expect(existsSync(join(cwd, 'alive.sock'))).toBe(true);
      await eventually(async () => expect(await isAlive(cwd)).toBe(false));
    },
  );
});
