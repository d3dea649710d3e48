// Runs that go on whatever the bots do, and signals that come while a bot is thinking.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  CAB,
  hasPython,
  isRunning,
  PROGRAM,
  plainModule,
  plainPython,
  programBot,
  solo,
} from './support/bots.ts';
import { run, scratchFolder, start } from './support/programs.ts';
import { argsOf, csvOf, eventually, rowsOf, simulator, textIn } from './support/simulator.ts';

const IS_WINDOWS = process.platform === 'win32';
const IMPORTS = `import { execFileSync, spawn } from 'node:child_process'; import { writeFileSync } from 'node:fs';`;
/** Blocks in a system call, on a child that writes down its id. */
const BLOCK = `execFileSync(process.execPath, ['-e', 'fs.writeFileSync("pid", "" + process.pid); setTimeout(() => {}, 6e5)']);`;
const onFourLetters = (fault: string) => plainModule(`if (view.pattern.length === 4) { ${fault} }`);

const pidIn = async (cwd: string) => {
  await eventually(() => expect(textIn(cwd, 'pid')).not.toBe(''));
  return Number(textIn(cwd, 'pid'));
};

/** For each guesser, the faults that it lost games by, each with the word if it was played. */
function lossesIn(csv: string) {
  const losses = {};
  for (const { winner, player2, player3, fault, word } of rowsOf(csv).filter((row) => row.fault)) {
    const losers = { 1: [player2, player3], 2: [player3], 3: [player2] }[winner];
    for (const loser of losers)
      losses[loser] = [...new Set([...(losses[loser] ?? []), `${fault} ${word}`])].sort();
  }
  return losses;
}

test.each(['1', '2'])(
  "a class's faults are each charged to their own bot, with %s jobs",
  (jobs) => {
    const cwd = scratchFolder({
      'dictionary.txt': 'cab\nface\n',
      'class/steady.mjs': plainModule(),
      'class/throws.mjs': onFourLetters('throw new Error("four");'),
      'class/quits.mjs': onFourLetters('process.exit(0);'),
      'class/stray.mjs': onFourLetters('return new Promise(() => setTimeout(() => no.such));'),
      'class/shouts.mjs': onFourLetters('return "A";'),
      'class/spins.mjs': plainModule('for (;;);'),
      'class/unfinished.mjs': 'export default {',
    });
    const { status, stderr } = simulator(
      `tournament class -n 4 -s 1 --bot-timeout 2 -j ${jobs}`,
      cwd,
    );
    expect(status, stderr).toBe(0);
    expect(stderr).toMatch(/unfinished.*SyntaxError/);
    expect(lossesIn(textIn(cwd))).toEqual({
      throws: ['error face'],
      quits: ['error face'],
      stray: ['error face'],
      shouts: ['illegal face'],
      spins: ['timeout cab', 'timeout face'],
    });
    expect(run('hangman-analyzer', [], { cwd }).status).toBe(0);
  },
);

test('a bot that is withdrawn on one thread is withdrawn on all', () => {
  const hangs = plainModule(
    `appendFileSync('asked', '?'); for (;;);`,
    `import { appendFileSync } from 'node:fs';`,
  );
  const cwd = scratchFolder({ ...CAB, 'bot.mjs': hangs });
  const args = solo('bot.mjs', ...argsOf('-n 250000 -j 2 --on-fault forfeit --bot-timeout 1'));
  expect(csvOf(args, cwd).match(/,timeout\n/g)).toHaveLength(250_000);
  // The other thread may be waiting for it when the third timeout comes.
  expect(textIn(cwd, 'asked')).toMatch(/^\?{3,4}$/);
});

test('a module that runs out of memory loses that game alone', () => {
  const hog = onFourLetters('for (const all = []; ; ) all.push(new Array(1e5).fill(0.5));');
  const cwd = scratchFolder({
    'dictionary.txt': 'cab\nface\n',
    'hog.mjs': hog,
    'lean.mjs': plainModule(),
  });
  const args = argsOf(
    '--player2 hog=hog.mjs --player3 lean.mjs -n 2 -q --on-fault forfeit --bot-timeout 100',
  );
  const { stderr } = run('hangman-simulator', args, {
    cwd,
    env: { NODE_OPTIONS: '--max-old-space-size=100' },
  });
  expect(lossesIn(textIn(cwd))).toEqual({ hog: ['error face'] });
  expect(stderr).toContain('ran out of memory');
});

test('the time to start a bot again is not in its time a guess', () => {
  const slowStart = 'await new Promise((resolve) => setTimeout(resolve, 2000));';
  const cwd = scratchFolder({ ...CAB, 'bot.mjs': plainModule('process.exit(1);', slowStart) });
  const { stderr } = simulator(solo('bot.mjs', ...argsOf('-q -n 3 --on-fault forfeit')), cwd);
  expect(stderr).toMatch(/^bot +[\d.]+ ms +3 error$/m);
});

test('a module plays the same games under stop and under forfeit', () => {
  const cwd = scratchFolder({
    'bot.mjs': plainModule(`const fitting = view.candidates();
      if (view.random() < 0.3) return fitting[Math.floor(view.random() * fitting.length)];`),
  });
  const [stop, forfeit] = ['stop', 'forfeit'].map((onFault) =>
    rowsOf(csvOf(solo('bot.mjs', '-n', '200', '--whole-word', '--on-fault', onFault), cwd)).map(
      ({ letters }) => letters,
    ),
  );
  expect(forfeit).toEqual(stop);
  expect(stop.join('')).toContain('[');
});

test('under stop a slow module is named, and waited for', () => {
  const slow = plainModule(
    'if (view.guessed.length === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);',
  );
  const { status, stderr } = simulator(
    solo('slow=bot.mjs', '-n', '1', '--bot-timeout', '0.1'),
    scratchFolder({ ...CAB, 'bot.mjs': slow }),
  );
  expect([status, stderr.match(/Warning: the bot slow has been thinking/g)?.length]).toEqual([
    0, 1,
  ]);
});

describe.skipIf(IS_WINDOWS)('on a system with signals', () => {
  test('a program is timed even if a child that has left its group holds its output open', async () => {
    const leave = `const { pid } = spawn('sleep', ['600'], { detached: true, stdio: ['ignore', 1, 'ignore'] });
      writeFileSync('pid', '' + pid); for (;;);`;
    const cwd = scratchFolder({ ...CAB, 'bot.mjs': programBot(leave, IMPORTS) });
    const { ended } = start(
      'hangman-simulator',
      solo(PROGRAM, '-q', '-n', '5', '--bot-timeout', '2'),
      { cwd },
    );
    const pid = await pidIn(cwd);
    onTestFinished(() => void process.kill(pid));
    expect(await ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('did not answer'),
    });
  });

  test.each([
    ['SIGINT', 'stop', 'bot.mjs'],
    ['SIGTERM', 'stop', 'bot.mjs'],
    ['SIGINT', 'forfeit', 'bot.mjs'],
    ['SIGINT', 'stop', PROGRAM],
  ] as const)(
    '%s under %s stops and names a blocked %s, and its child',
    async (signal, onFault, bot) => {
      const source = bot === PROGRAM ? programBot(BLOCK, IMPORTS) : plainModule(BLOCK, IMPORTS);
      const cwd = scratchFolder({ ...CAB, 'bot.mjs': source });
      const args = solo(
        `blocker=${bot}`,
        ...argsOf(`-q -n 5 --bot-timeout 600 --on-fault ${onFault}`),
      );
      const { child, ended } = start('hangman-simulator', args, { cwd });
      const pid = await pidIn(cwd);
      await delay(300);
      child.kill(signal);
      expect(await ended).toMatchObject({
        status: 130,
        stderr: expect.stringMatching(/Stopped.*blocker/),
      });
      await eventually(() => expect(isRunning(pid)).toBe(false));
    },
  );

  test("Ctrl-C is the simulator's to act on, even if it reaches a module's process", () => {
    const cwd = scratchFolder({
      ...CAB,
      'bot.mjs': plainModule('process.kill(process.pid, "SIGINT");'),
    });
    expect(rowsOf(csvOf(solo('bot.mjs', '-n', '5'), cwd))).toHaveLength(5);
  });

  test.skipIf(!hasPython)('a suspension longer than the time limit is no timeout', async () => {
    const wait = `open("pid", "w").write(str(os.getpid())); [time.sleep(0.01) for _ in iter(lambda: os.path.exists("go"), True)]`;
    const cwd = scratchFolder({ ...CAB, 'bot.py': plainPython(wait) });
    const { child, ended } = start(
      'hangman-simulator',
      solo('bot.py', '-q', '-n', '1', '--bot-timeout', '3'),
      { cwd },
    );
    await pidIn(cwd);
    child.kill('SIGSTOP');
    await delay(4000);
    child.kill('SIGCONT');
    await delay(300);
    writeFileSync(join(cwd, 'go'), '');
    expect(await ended).toMatchObject({ status: 0 });
  });
});
