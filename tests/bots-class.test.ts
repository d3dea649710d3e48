// A class's hand-ins at the command line: a folder or a zip for each student.
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { CAB, hasPython, plainModule } from './support/bots.ts';
import { run, scratchFolder } from './support/programs.ts';
import { columnOf, csvOf, rowsOf, simulator } from './support/simulator.ts';

const GUESS = 'const guess = (pattern, guessed) => [..."dcab"].find((c) => !guessed.includes(c));';
const CLASS = {
  ...CAB,
  'handins/ann/solver.js': GUESS,
  'handins/ann/helpers.js': 'function other() {}',
  'handins/bo.zip': zipSync({ 'hw/solver.js': strToU8(GUESS) }),
  'handins/cy/answer.txt': '',
};

test('each hand-in enters under its name, and one with no bot stops nobody', () => {
  const { status, stdout, stderr } = simulator(
    'tournament handins --solo -n 1 -o -',
    scratchFolder(CLASS),
  );
  expect([status, rowsOf(stdout).map(({ player2, letters }) => `${player2} ${letters}`)]).toEqual([
    0,
    ['ann dcab', 'bo dcab'],
  ]);
  expect(stderr).toMatch(
    /Add --sandbox.*\nann: Playing with guess.*cy holds no bot.*It is left out/s,
  );
});

test('check gives JSON, with the whole of an error', () => {
  const cwd = scratchFolder({
    ...CLASS,
    'handins/di.js': 'const guess = (pattern, guessed) => null.x;',
  });
  const { status, stdout } = simulator('check handins --subfolders --format json', cwd);
  const { ok, bots } = JSON.parse(stdout);
  expect([status, ok, bots.map(({ name }) => name)]).toEqual([1, false, ['ann', 'bo', 'cy', 'di']]);
  expect(bots[3].problems).toMatchObject([
    { kind: 'error', detail: expect.stringMatching(/^TypeError.*\n +at /) },
  ]);
});

test.skipIf(!hasPython)('an adapter serves every hand-in, and is checked before any is run', () => {
  const cwd = scratchFolder({
    ...CAB,
    'handins/ann/main.py': 'def move(state): return "dcab"[len(state)]',
    'handins/bo/hw.py': 'def move(state): return "abc"[len(state)]',
    'course.py': 'def guess(bot, pattern, guessed): return bot.move(guessed)',
  });
  const args = 'tournament handins --solo -n 1 --adapter';
  expect(columnOf(csvOf(`${args} course.py`, cwd), 'letters')).toEqual(['dcab', 'abc']);
  expect(simulator(`${args} dictionary.txt`, cwd).stderr).toMatch(
    /^Error: The adapter dictionary.txt must be/,
  );
});

test("bots of one name are told apart by their files' names", () => {
  const cwd = scratchFolder({
    ...CAB,
    'ann.mjs': plainModule(),
    'bo.mjs': plainModule(),
    'a/solver.js': GUESS,
    'b/solver.js': GUESS,
  });
  expect(
    columnOf(
      csvOf('tournament ann.mjs bo.mjs a/solver.js b/solver.js --solo -n 1', cwd),
      'player2',
    ),
  ).toEqual(['ann', 'bo', 'a/solver', 'b/solver']);
});

test.each([
  ['hangman-simulator', 'tournament handins'],
  ['hangman-simulator', 'check handins'],
  ['hangman-simulator', '--player2 handins/ann/'],
  ['hangman', 'duel --against handins/bo.zip'],
])('with no bubblewrap, %s %s --sandbox refuses', (program, args) => {
  const cwd = scratchFolder(CLASS);
  const { status, stderr } = run(program, [...args.split(' '), '--sandbox'], {
    cwd,
    env: { PATH: cwd },
  });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^Error: --sandbox needs bubblewrap/),
  ]);
});
