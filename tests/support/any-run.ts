// Runs with any words, players, labels, rules and faults, and what must hold for all of them.
import { join } from 'node:path';
import { analyze, writeResults } from '@hangman-lab/analyzer/node';
import { CHOOSERS, GUESSERS } from '@hangman-lab/engine';
import { simulate } from '@hangman-lab/simulator/node';
import fc from 'fast-check';
import { expect } from 'vitest';
import { scratchFolder } from './programs.ts';
import { rowsOf, textIn } from './simulator.ts';

const GAMES = 60;
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });

const awkward = fc.string({
  unit: fc.constantFrom(...`abcdeßéİıςжё語𐐀 -'"=+@,;7[]\u0301`),
  maxLength: 6,
});
const word = fc.oneof(
  fc.tuple(awkward, fc.constantFrom(...'aeñж'), awkward).map((parts) => parts.join('')),
  fc.constantFrom('na', 'n/a', 'nan', 'null', 'true', '#n/a', '\\n', 'a', '1e5'),
);
const words = fc.array(fc.tuple(word, fc.integer({ min: 1, max: 50 })), {
  minLength: 1,
  maxLength: 30,
  size: 'max',
});

/** Text that a spreadsheet or a reader might take for a number, a gap, a comment or a heading. */
const name = fc.oneof(
  fc.constantFrom(
    'NA',
    'N/A',
    '#N/A',
    'NaN',
    'NULL',
    '\\N',
    'none',
    'TRUE',
    '007',
    '1,234',
    '4.2E+01',
  ),
  fc.constantFrom(
    'a, "b"',
    '+1',
    "'x",
    "'",
    '=a',
    '#',
    'player3',
    'sep=;',
    '名',
    'e\u0301',
    '__proto__',
  ),
  fc
    .string({ unit: 'grapheme', minLength: 1, maxLength: 5 })
    .filter((text) => text === text.trim()),
);

/** A bot that now and then throws, breaks a rule or names a word, right or wrong. */
const unrulyBot = (botName: string) => ({
  name: botName,
  create: ({ alphabet }) => ({
    guess(view) {
      const pick = (items: string[]) => items[Math.floor(view.random() * items.length)];
      const roll = view.random();
      if (roll < 0.02) throw new Error('oops');
      if (roll < 0.04) return pick(alphabet);
      if (roll < 0.14) return pick(view.candidates());
      if (roll < 0.24) return view.pattern.replace(/_/g, () => pick(alphabet));
      return pick(alphabet.filter((letter) => !view.guessed.includes(letter)));
    },
  }),
});

/** A label cannot hold every character, so a name that it cannot hold goes to a bot. */
const playerCalled = (label: string, strategy: string) =>
  strategy === 'bot' || /[=:/\\]/.test(label) ? unrulyBot(label) : `${label}=${strategy}`;

const strategy = fc.constantFrom('bot', 'bot', ...GUESSERS.map((guesser) => guesser.name));

const anyRun = fc
  .record({
    names: fc.uniqueArray(name, { minLength: 3, maxLength: 3 }),
    strategies: fc.tuple(strategy, strategy),
    solo: fc.boolean(),
    chooser: fc.constantFrom(...CHOOSERS.map((chooser) => chooser.name)),
    first: fc.constantFrom('2', '3', 'alternate', 'both'),
    dictionary: words,
    known: maybe(words),
    weighted: fc.boolean(),
    lives: maybe(fc.integer({ min: 1, max: 12 })),
    hitAgain: fc.boolean(),
    wrongWordCost: maybe(fc.integer({ min: 1, max: 4 })),
    seed: fc.nat(),
  })
  .map(({ names, strategies, solo, chooser, first, ...options }) => ({
    name: names[0],
    options: {
      ...options,
      player2: playerCalled(names[0], strategies[0]),
      player3: solo ? 'none' : playerCalled(names[1], strategies[1]),
      chooser: /[=:/\\]/.test(names[2]) ? chooser : `${names[2]}=${chooser}`,
      first: solo ? undefined : first,
      games: GAMES,
      allowSame: true,
      onFault: 'forfeit',
    },
  }));

export const analyzerAcceptsEveryRow = fc.asyncProperty(anyRun, async ({ name, options }) => {
  const folder = scratchFolder();
  const [rows, records] = [join(folder, 'rows.csv'), join(folder, 'records.csv')];
  // With `out`, the rows are written as the program writes them.
  await writeResults(simulate({ ...options, out: rows }), records);
  const csv = textIn(folder, 'rows.csv');
  expect(textIn(folder, 'records.csv')).toBe(csv);

  const { games, strategies } = await analyze(rows);
  const wins = rowsOf(csv).filter(({ winner }) => winner === '2').length;
  expect(games).toBe(GAMES);
  expect(strategies).toContainEqual(expect.objectContaining({ name, wins }));
});
