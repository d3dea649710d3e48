// Files that define a guessing function, run for real in both languages.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasPython, plainModule } from '../../../../tests/support/bots.ts';
import { fileOf, load, play, WORDS } from '../../../../tests/support/loaded-bots.ts';
import { inProject, scratchFolder } from '../../../../tests/support/programs.ts';
import { loadChooser } from '../node/index.ts';
import { NAMES } from './conventions.ts';

const NEXT = (tried = 'guessed') => `next(c for c in "dcab" if c not in ${tried})`;
const GUESS = `def guess(pattern, guessed):\n    return ${NEXT()}\n`;
const JS_NEXT = `[...'dcab'].find((c) => !guessed.includes(c))`;
const JS_GUESS = `function guess(pattern, guessed) { return ${JS_NEXT}; }\n`;

const notebook = (...cells: string[]) =>
  JSON.stringify({ cells: cells.map((source) => ({ cell_type: 'code', source: [source] })) });

describe.runIf(hasPython)('in Python', () => {
  test('a list and a set beside `mask`, and an answer in upper case', async () => {
    const source = `def bigram_guesser(mask, guessed, counts=None, **more):
    print(mask + [], guessed - set(), end="")
    return ${NEXT()}.upper()`;
    const bot = await load(fileOf('models.py', source));
    expect(await play(bot)).toBe('dcab');
    expect([bot.name, bot.notes]).toEqual([
      'models',
      ['Playing with bigram_guesser(mask, guessed, counts) from models.py.'],
    ]);
  });

  test('a class gets a spaced board and its letters, and starts each game afresh', async () => {
    const source = `class Player:
    def __init__(self, words, path="words.txt"):
        assert len(words) == 4 and path == "words.txt"
        self.boards = []
    def guess(self, word):
        self.boards.append(word)
        assert self.boards == ["_ _ _ ", "_ _ _ ", "c _ _ ", "c a _ "][:len(self.guessed_letters) + 1]
        return ${NEXT('self.guessed_letters')}`;
    const bot = await load(fileOf('bot.py', source));
    expect([await play(bot), await play(bot, 'cab', { solo: true }, 2)]).toEqual(['dcab', 'dcab']);
  });

  test.each([
    ['that it has trained plays', 'def train(self): self.order = "dcab"', 'player.train()'],
    ['that is left from a demonstration does not', 'order = "dcab"', 'player.order = ""'],
  ])("the file's own object %s", async (_, member, last) => {
    const source = `class Player:
    ${member}
    def guess(self, pattern, guessed):
        return next(c for c in self.order if c not in guessed)
class Game:
    def guess(self, letter): pass
player = Player()
${last}`;
    expect(await play(await load(fileOf('bot.py', source)))).toBe('dcab');
  });

  test('each name gets its input, in the type of its annotation', async () => {
    const source = `from __future__ import annotations
def solve(word_list: Unknown, board: list[str], wrong_letters, tried: str, unused=7, *, lives=0):
    if len(tried) == 2:
        raise ValueError(f"{len(word_list)} {board} {wrong_letters} {tried} {unused} {lives}")
    return ${NEXT('tried')}`;
    await expect(
      play(await load(fileOf('bot.py', source)), 'cab', { solo: true, lives: 6 }),
    ).rejects.toMatchObject({
      kind: 'error',
      message: "threw ValueError: 4 ['c', '_', '_'] ['d'] dc 7 5 (at its line 4)",
      detail: expect.stringMatching(
        /^Traceback .*\n {2}File "bot.py", line 4, in solve\n.*\nValueError: 4 .* 5\n$/,
      ),
    });
  });

  test('statements that fail are skipped, and `input()` takes no question', async () => {
    const source = `import absent\n${GUESS}while True:\n    print(guess(input("Board: "), []))\nexit(3)\n`;
    const bot = await load(fileOf('bot.py', source));
    expect(await play(bot)).toBe('dcab');
    expect(bot.notes.slice(1)).toEqual([
      expect.stringMatching(/No module named 'absent' in .*python.*line 1/i),
      expect.stringMatching(/nobody to ask.*line 5/),
      expect.stringMatching(/SystemExit: 3.*line 6/),
    ]);
  });

  test('a notebook plays without its magic and its broken cells', async () => {
    const source = notebook(
      '%matplotlib inline\n!pip install x\nn = (7\n% 4)',
      'if',
      `assert n == 3\n${GUESS}`,
    );
    const bot = await load(fileOf('Homework 2.ipynb', source));
    expect(await play(bot)).toBe('dcab');
    expect(bot.notes.slice(1)).toEqual([expect.stringMatching(/SyntaxError.*line 1 of cell 2/)]);
  });

  test('of several, the last is taken and the others named, and # picks one', async () => {
    const path = fileOf(
      'two.py',
      `${GUESS.replace('guess', 'old_guesser').replace('dcab', 'abc')}${GUESS.replace('guess', 'new_guesser')}def fits(pattern, guessed): pass`,
    );
    const [last, picked] = [await load(path), await load(`${path}#old_guesser`)];
    expect([await play(last), await play(picked), picked.name]).toEqual([
      'dcab',
      'abc',
      'two#old_guesser',
    ]);
    expect(last.notes[0]).toMatch(/could also be old_guesser: pick one as in "two.py#old_guesser"/);
    expect(last.recipe).not.toBe(picked.recipe);
  });

  test.each([
    [
      'print("hello", file=__import__("os").sys.stderr)',
      /exited with status 0. It needs a function like guess\(pattern, guessed\)/,
    ],
    ['def guess(pattern, guessed, model): pass', /no telling what to give as model/],
    ['def guess(pattern, guessed)\n    pass', /SyntaxError.* \(at its line 1\)/],
  ])('%j is told why it is no bot', async (source, message) => {
    await expect(load(fileOf('bot.py', source))).rejects.toThrow(message);
  });

  test('a constructor goes on after its call to a server has failed', async () => {
    const source = `class Api:
    def __init__(self, token=None):
        self.url = self.find_server()
        self.order = "dcab"
    def guess(self, word):
        return next(c for c in self.order if c not in self.guessed_letters)`;
    const bot = await load(fileOf('bot.py', source));
    expect([await play(bot), bot.notes[1]]).toEqual([
      'dcab',
      expect.stringMatching(/find_server.*line 3/),
    ]);
  });

  test('a file that reports to a server in JSON is still a function', async () => {
    const source = `import json\n${GUESS}post(json.dumps({"name": "ann", "word": input("Word: ")}))`;
    expect(await play(await load(fileOf('bot.py', source)))).toBe('dcab');
  });

  test('a program whose loop is in another file stays a program', async () => {
    const folder = scratchFolder({
      'bot.py': `from loop import serve\n${GUESS}if __name__ == "__main__":\n    serve(guess)`,
      'loop.py': `import json, sys
def serve(guess):
    for m in map(json.loads, sys.stdin):
        print(json.dumps({"letter": guess("", m["guessed"])} if "guessed" in m else {"name": "served"}))`,
    });
    const bot = await load(join(folder, 'bot.py'));
    expect([bot.name, await play(bot)]).toEqual(['served', 'dcab']);
  });
});

describe('in JavaScript', () => {
  test.each([
    ['bot.js', JS_GUESS],
    [
      'bot.js',
      `'use strict';\nconst pick = (board, guessed) => ${JS_NEXT}\nmodule.exports = { pick }`,
    ],
    [
      'bot.cjs',
      `module.exports = async function (pattern, guessed) { return ${JS_NEXT}.toUpperCase(); };`,
    ],
    ['bot.mjs', `export default ({ guessed, candidates }) => candidates().length && ${JS_NEXT};`],
    ['bot.mjs', `const make = () => ${JS_GUESS};\nexport default make();`],
    [
      'bot.mjs',
      `#!/usr/bin/env node
      import assert, { equal as same } from 'node:assert';
      import * as path from 'node:path';
      export const { sep, more = 1 } = await import('node:path'), here = import.meta.url;
      export default class Solver {
        constructor(words) { same(words.length, 4); assert(sep === path.sep && here.endsWith('bot.mjs')); }
        guess(word) { const guessed = this.guessedLetters; assert(word.endsWith(' ')); return ${JS_NEXT}; }
      }`,
    ],
  ])('%s plays (%#)', async (name, source) => {
    const bot = await load(fileOf(name, source));
    expect([await play(bot), bot.notes.length]).toEqual(['dcab', 1]);
  });

  test('statements that fail, exit or wait for input are skipped', async () => {
    const source = `import { createInterface } from 'node:readline/promises';
      const data = absent();
      await createInterface({ input: process.stdin, output: process.stdout }).question('Board: ');
      Promise.reject(new Error('no server'));
      process.exit(2);
      ${JS_GUESS}`;
    const bot = await load(fileOf('bot.mjs', source));
    expect(await play(bot)).toBe('dcab');
    expect(bot.notes.slice(1).map((note) => /line (\d)/.exec(note)[1])).toEqual(['2', '3', '5']);
  });

  test('an error has its line and its stack', async () => {
    const bot = await load(fileOf('my bot.js', `\n${JS_GUESS.replace('return', 'null.x;')}`));
    await expect(play(bot)).rejects.toMatchObject({
      message: expect.stringMatching(/^threw TypeError: .* \(at its line 2\)$/),
      detail: expect.stringMatching(/^TypeError.*\n +at .*guess .*:2:\d+\)$/),
    });
  });

  test.each([
    [
      'console.log(1);',
      /needs a function like guess\(pattern, guessed\).* or else a default export/,
    ],
    [`${JS_GUESS}\n}`, /SyntaxError.* \(at its line 3\)/],
  ])('%j is told why it is no bot', async (source, message) => {
    await expect(load(fileOf('bot.js', source))).rejects.toThrow(message);
  });

  test('a bot object that another file makes stays one', async () => {
    const folder = scratchFolder({
      'bot.mjs': `import make from './make.mjs';\n${JS_GUESS}export default make(guess);`,
      'make.mjs': plainModule().replace('default {', 'default () => ({').replace(/;$/, ');'),
    });
    expect(await play(await load(join(folder, 'bot.mjs')))).toBe('abc');
  });
});

describe.each([
  ...(hasPython
    ? [
        {
          file: 'bot.py',
          counting:
            'n = 0\ndef guess(pattern, guessed):\n    global n\n    n += 1\n    return "dcabe"[n - 1]',
          random:
            'import random\ndef guess(pattern, guessed, alphabet):\n    return random.choice(list(set(alphabet) - set(guessed)))',
          chooser: 'import random\ndef choose(words):\n    return random.choice(words)',
          course: `def move(state):\n    return ${NEXT('state["seen"]')}`,
          adapter: 'def guess(bot, pattern, guessed):\n    return bot.move({"seen": guessed})',
        },
      ]
    : []),
  {
    file: 'bot.js',
    counting: 'let n = 0; const guess = (pattern, guessed) => "dcabe"[n++];',
    random: `function guess(pattern, guessed, alphabet) {
      const open = alphabet.filter((c) => !guessed.includes(c));
      return open[Math.floor(Math.random() * open.length)];
    }`,
    chooser: 'const choose = (words) => words[Math.floor(Math.random() * words.length)];',
    course: `function move({ seen: guessed }, extra) { return ${JS_NEXT}; }`,
    adapter: 'function guess(bot, pattern, guessed) { return bot.move({ seen: guessed }); }',
  },
])('$file', ({ file, counting, random, chooser, course, adapter }) => {
  test('forgets all when it is restarted', async () => {
    const bot = await load(fileOf(file, counting));
    for (let life = 0; life < 3; life++) {
      expect(await play(bot)).toBe('dcab');
      bot.restart();
    }
    await play(bot);
    await expect(play(bot)).rejects.toThrow();
  });

  test('has its randomness fixed by the seed', async () => {
    const [one, other] = [await load(fileOf(file, random)), await load(fileOf(file, random))];
    const games = [];
    for (const number of [1, 2, 3]) games.push(await play(one, 'cab', { solo: true }, number));
    expect(await play(other, 'cab', { solo: true }, 3)).toBe(games[2]);
    expect(new Set(games).size).toBe(3);
  });

  test('may choose the words', async () => {
    const bot = await load(fileOf(file, chooser), {}, loadChooser);
    const words = [];
    for (let deal = 0; deal < 30; deal++) words.push(await bot.choose(deal));
    expect([...new Set(words)].sort()).toEqual(WORDS);
    expect(await bot.choose(3)).toBe(words[3]);
  });

  test("plays through a teacher's adapter", async () => {
    const bot = await load(fileOf(file, course), { adapter: fileOf(`course-${file}`, adapter) });
    expect([bot.name, await play(bot)]).toEqual(['bot', 'dcab']);
    expect(bot.recipe).toContain(adapter);
  });
});

test("the manual's table has the names that are taken", () => {
  const rows = readFileSync(inProject('docs/bots.md'), 'utf8').split('\n');
  for (const names of Object.values(NAMES)) {
    const [first, ...others] = names.split(' ').map((name) => `\`${name}\``);
    expect(rows.find((row) => row.startsWith(`| ${first} |`))).toContain(others.join(', '));
  }
});
