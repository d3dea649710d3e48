// Users' bots in the simulator: the examples, what a bot is told, and what a fault costs.
import { describe, expect, test } from 'vitest';
import { CAB, hasPython, moduleBot, PROGRAM, programBot, solo } from './support/bots.ts';
import { inProject, scratchFolder } from './support/programs.ts';
import { csvOf, rowsOf, simulator, textIn, wholeRowsIn } from './support/simulator.ts';

const EXAMPLE = inProject('examples/vowels-first.mjs');
const STANDARD = { hitAgain: false, wholeWord: false, wrongWordCost: 1 };
const lettersOf = (csv: string) => rowsOf(csv).map(({ letters }) => letters);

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
    const python = inProject('examples/vowels_first.py');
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
    const cwd = scratchFolder({ ...CAB, 'bot.mjs': spy });
    const { stdout, stderr } = simulator(
      solo('bot.mjs', '-n', '3', '--lives', '4', '-o', '-'),
      cwd,
    );
    expect(wholeRowsIn(stdout)).toBe(3);
    expect(JSON.parse(/^\[.*/m.exec(stderr)?.[0] ?? '')).toEqual([
      ['pattern', 'guessed', 'livesLeft', 'solo', 'wrongWords', 'rules', 'candidates', 'random'],
      { pattern: '_a_', guessed: ['a'], livesLeft: 4, solo: true, wrongWords: [], rules: STANDARD },
      ['cab'],
    ]);
  });

  test('a program gets protocol 1, and its standard error passes through', () => {
    const bot = programBot().replace('const message', 'console.error(line); const message');
    const { stderr } = simulator(
      solo(PROGRAM, '-n', '1'),
      scratchFolder({ ...CAB, 'bot.mjs': bot }),
    );
    const [first, , second] = (stderr.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));
    expect(first).toEqual({
      type: 'start',
      protocol: 1,
      alphabet: [...'abcdefghijklmnopqrstuvwxyz'],
      words: ['cab'],
      knownShare: 1,
      options: {},
    });
    expect(second).toEqual({
      type: 'guess',
      game: 1,
      pattern: '_a_',
      guessed: ['a'],
      livesLeft: null,
      solo: true,
      wrongWords: [],
      rules: STANDARD,
      seed: expect.any(Number),
    });
  });
});

test('a module that exits stops the run, and the earlier games are kept', () => {
  const cwd = scratchFolder({ ...CAB, 'bot.mjs': moduleBot('process.exit(0);') });
  const { status, stderr } = simulator(solo('bot.mjs', '-q', '-n', '9'), cwd);
  expect([status, wholeRowsIn(textIn(cwd))]).toEqual([1, 2]);
  expect(stderr).toMatch(/mine exited with status 0 in game 3 .* --on-fault forfeit/);
});

test('under forfeit a program that exits loses one game, and is started again', () => {
  const cwd = scratchFolder({ ...CAB, 'bot.mjs': programBot('process.exit(3);') });
  const rows = rowsOf(csvOf(solo(PROGRAM, '-n', '4', '--on-fault', 'forfeit'), cwd));
  expect(rows.map(({ letters, winner, fault }) => `${letters} ${winner} ${fault}`)).toEqual([
    'abc 2 ',
    'abc 2 ',
    'a 1 error',
    'abc 2 ',
  ]);
});
