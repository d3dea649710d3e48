import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Lexicon } from '@hangman-lab/engine';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  hasPython,
  isRunning,
  plainBot,
  plainModule,
  plainPython,
  programBot,
} from '../../../tests/support/bots.ts';
import { fileOf, known, load, play, WORDS } from '../../../tests/support/loaded-bots.ts';
import { scratchFolder } from '../../../tests/support/programs.ts';
import { launcher, loadChooser } from './node/index.ts';
import { findPython, pythonCommands } from './node/python.ts';

const WHOLE_WORD = { solo: true, wholeWord: true };

const commandOf = (source: string) => `exec:"${process.execPath}" "${fileOf('bot.mjs', source)}"`;

const saying = (...answers) => plainBot('mine', () => answers.shift());

describe('a word guess', () => {
  test('is judged by its letters, and a wrong one shows in the next view', async () => {
    const views = [];
    const answers = ['d', 'zzz', 'B-A-D', 'cab'];
    const bot = await load(
      plainBot('mine', (view) => {
        views.push({ ...view, candidates: view.candidates() });
        return answers.shift();
      }),
    );
    expect(await play(bot, 'cab', { ...WHOLE_WORD, wrongWordCost: 2, lives: 9 })).toBe(
      'd[zzz][bad][cab]',
    );
    expect(views[3]).toMatchObject({
      guessed: ['d'],
      wrongWords: ['zzz', 'bad'],
      livesLeft: 4,
      rules: { hitAgain: false, wholeWord: true, wrongWordCost: 2 },
      candidates: ['cab'],
    });
  });

  const hundredAndOne = Array.from({ length: 101 }, (_, index) =>
    [...`${index + 100}`].map((digit) => 'qrstuvwxyz'[digit]).join(''),
  );
  test.each([
    [['cab'], { solo: true }, 'only with --whole-word'],
    [['cabs'], WHOLE_WORD, 'the word has 3 letters'],
    [['bad', 'b ad'], WHOLE_WORD, 'repeated the word "b ad"'],
    [hundredAndOne, WHOLE_WORD, 'only 100 words'],
    [['a!'], WHOLE_WORD, 'not one lower-case letter'],
    [['A'], WHOLE_WORD, 'not one lower-case letter'],
    [[['a']], WHOLE_WORD, 'named ["a"]'],
  ])('or a letter may be illegal (%#)', async (answers, rules, message) => {
    await expect(play(await load(saying(...answers)), 'cab', rules)).rejects.toMatchObject({
      kind: 'illegal',
      message: expect.stringContaining(message),
    });
  });

  test("is a program's `word`, unless a letter comes too", async () => {
    const first = `if (message.guessed.length === 0) return say({ letter: 'z', word: 'cab' });`;
    const source = programBot().replace(
      /if \(message.game.*/,
      `${first} return say({ word: 'cab' });`,
    );
    expect(await play(await load(commandOf(source)), 'cab', WHOLE_WORD)).toBe('z[cab]');
  });
});

describe('a bot object', () => {
  test('may answer with a promise', async () => {
    expect(await play(await load(saying(Promise.resolve('z'))))).toBe('zabc');
    const failing = await load(plainBot('mine', () => Promise.reject(new RangeError('no'))));
    await expect(play(failing)).rejects.toMatchObject({
      kind: 'error',
      message: 'threw RangeError: no',
    });
  });

  test('is known by its version', async () => {
    const recipes = await Promise.all(
      [1, 1, 2].map(async (version) => (await load({ ...saying(), version })).recipe),
    );
    expect(recipes.map((recipe) => recipes.indexOf(recipe))).toEqual([0, 0, 2]);
  });

  test('has a time limit only where that is strict', async () => {
    const slow = () => saying(new Promise((resolve) => setTimeout(resolve, 200, 'z')));
    expect(await play(await load(slow(), { timeLimit: 0.01 }))).toBe('zabc');
    const strict = await load(saying(new Promise(() => {})), { timeLimit: 0.01, isStrict: true });
    await expect(play(strict)).rejects.toMatchObject({ kind: 'timeout' });
  });
});

describe('a module in its own process', () => {
  test('plays as it does on this thread, with random() and candidates(), on both sides', async () => {
    const path = fileOf(
      'bot.mjs',
      plainModule(`const open = alphabet.filter((letter) => !view.guessed.includes(letter));
        for (let roll = 0; roll < 7 * view.candidates().length; roll++) view.random();
        return Promise.resolve(open[Math.floor(view.random() * open.length)]);`),
    );
    const [apart, here] = [
      await load(path),
      await load(path, { launch: launcher({ hostsModules: true }) }),
    ];
    for (const number of [1, 2, 3]) {
      expect(await play(apart, 'cab', {}, number)).toBe(await play(here, 'cab', {}, number));
    }
  });

  test('gets its options and the weights, and its printing is handed over', async () => {
    const source = plainModule().replace(
      '({ alphabet, options }) =>',
      '({ alphabet, ...rest }) => console.log(JSON.stringify(rest)) ??',
    );
    const weighted = new Lexicon(WORDS, known.alphabet, [1, 0.5, 0, 2]);
    const bot = await load(`${fileOf('bot.mjs', source)}:depth=2,style=bold`, { known: weighted });
    expect(bot.name).toBe('bot:depth=2,style=bold');
    await vi.waitFor(() =>
      expect(JSON.parse(bot.printed())).toEqual({
        words: WORDS,
        weights: [1, 0.5, 0, 2],
        knownShare: 1,
        options: { depth: 2, style: 'bold' },
      }),
    );
  });

  test.each([
    ['process.exit(0);', 'error', 'exited with status 0'],
    [
      'return new Promise(() => setTimeout(() => { throw new Error("stray"); }));',
      'error',
      'threw Error: stray (at its line 3)',
    ],
  ])('is started again after %s', async (fault, kind, message) => {
    const bot = await load(
      fileOf('bot.mjs', plainModule(`if (view.pattern.length > 3) { ${fault} }`)),
    );
    await expect(play(bot, 'ice-cream')).rejects.toMatchObject({ kind, message });
    expect(await play(bot)).toBe('abc');
  });

  test('is killed when it runs out of time, with the child that it waits for', async () => {
    const pidFile = fileOf('pid', '');
    const child = `require('fs').writeFileSync(${JSON.stringify(pidFile)}, '' + process.pid); setInterval(() => {}, 1e3)`;
    const source = plainModule(
      `execFileSync(process.execPath, ['-e', ${JSON.stringify(child)}]);`,
      `import { execFileSync } from 'node:child_process';`,
    );
    const bot = await load(fileOf('bot.mjs', source), { isStrict: true });
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const game = play(bot);
    while (readFileSync(pidFile, 'utf8') === '')
      await new Promise((resolve) => setTimeout(resolve, 20));
    vi.advanceTimersByTime(60_000);
    vi.useRealTimers();
    await expect(game).rejects.toMatchObject({ kind: 'timeout' });
    await vi.waitFor(
      () => expect(isRunning(Number(readFileSync(pidFile, 'utf8')))).toBe(false),
      30_000,
    );
  });
});

test.for([
  [
    'bot.mjs',
    plainModule(
      'if (view.pattern.length > 3) process.exit(1);',
      'console.error("start", process.pid);',
    ),
  ],
  [
    'bot.py',
    `import os, sys; print("start", os.getpid(), file=sys.stderr)\n${plainPython('assert len(view["pattern"]) == 3')}`,
  ],
])(
  'a %s that keeps dying is run once for each life, in a new process',
  async ([name, source], { skip }) => {
    skip(name === 'bot.py' && !hasPython);
    const bot = await load(fileOf(name, source));
    for (let life = 1; life <= 4; life++) {
      await expect(play(bot, 'ice-cream')).rejects.toMatchObject({ kind: 'error' });
    }
    expect(await play(bot)).toBe('abc');
    await bot.stop();
    expect(new Set(bot.printed().match(/^start \S+/gm)).size).toBe(5);
  },
);

test('a recipe is the source and the options, whatever the path and the line ends', async () => {
  const recipeOf = async (source, options = '') =>
    (await load(fileOf('bot.mjs', source) + options, { launch: launcher({ hostsModules: true }) }))
      .recipe;
  const recipe = await recipeOf(plainModule());
  expect(await recipeOf(plainModule().replaceAll('\n', '\r\n'))).toBe(recipe);
  expect(await recipeOf(plainModule('// edited'))).not.toBe(recipe);
  expect(await recipeOf(plainModule(), ':depth=2')).not.toBe(recipe);
});

test.skipIf(!hasPython)(
  'a Python file needs no quoting or flushing, and its exception is told',
  async () => {
    const source = plainPython(
      'assert len(view["pattern"]) == start["options"]["size"], "too long"',
    );
    const bot = await load(`${fileOf(`it's my $bot.py`, source)}:size=3`);
    expect(bot.recipe).toContain(source);
    await expect(play(bot, 'ice-cream')).rejects.toMatchObject({
      kind: 'error',
      message: 'exited with status 1 after AssertionError: too long (at its line 5)',
    });
    expect(bot.printed().match(/File "/g)).toHaveLength(1);
    expect(await play(bot)).toBe('abc');
  },
);

test.skipIf(!hasPython)(
  "a Python file imports its neighbours, but not in place of Python's own",
  async () => {
    const folder = scratchFolder({
      'bot.py': `import random, helper\nassert __name__ == "__main__" and __file__.endswith("bot.py")\n${plainPython('random.seed(helper.SEED)')}`,
      'helper.py': 'SEED = 1',
      'random.py': 'raise SystemExit("a classmate")',
      'broken.py': '# coding: utf-8\r\nif True\r\n',
    });
    expect(await play(await load(join(folder, 'bot.py')))).toBe('abc');
    await expect(load(join(folder, 'broken.py'))).rejects.toThrow(
      /SyntaxError.* \(at its line 2\)/,
    );
  },
);

describe.runIf(process.platform === 'linux')('a program', () => {
  const answering = (input: string) =>
    `exec:cat ${input} | { read -r start; echo '{"name":"sh"}'; for letter in c a b; do read -r turn; echo "{\\"letter\\":\\"$letter\\"}"; done; }`;

  test('may open its input as /dev/stdin, and no file is left behind', async () => {
    const folder = scratchFolder();
    vi.stubEnv('TMPDIR', folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await play(await load(answering('/dev/stdin')))).toBe('cab');
    expect(readdirSync(folder)).toEqual([]);
  });

  test('leaves no pipe open, even if it cannot be started', async () => {
    const open = () => readdirSync('/proc/self/fd').length;
    const tryBoth = async () => {
      await (await load(answering('-'))).stop();
      await expect(load(`exec:true ${'a'.repeat(3_000_000)}`)).rejects.toThrow();
    };
    await tryBoth();
    const before = open();
    await tryBoth();
    await vi.waitFor(() => expect(open()).toBeLessThanOrEqual(before));
  });

  test('plays where there is no folder to make pipes in', async () => {
    vi.stubEnv('TMPDIR', join(scratchFolder(), 'missing'));
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await play(await load(answering('-')))).toBe('cab');
  });
});

test('a start can be given up', async () => {
  const stop = new AbortController();
  const source = 'console.error(process.pid); setInterval(() => {}, 1e3);';
  let pid = 0;
  const onOutput = (text) => {
    pid = Number(text);
    stop.abort(new Error('enough'));
  };
  await expect(load(commandOf(source), { signal: stop.signal, onOutput })).rejects.toThrow(
    'enough',
  );
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 30_000);
});

describe('a chooser', () => {
  const picker = (choose) => ({
    name: 'picker',
    create: ({ words }) => ({ choose: (view) => choose(view, words) }),
  });

  test('deals the same words in any order, wherever it runs', async () => {
    const choose = ({ random }, words) => words[Math.floor(random() * words.length)];
    const source = `export default { name: 'picker', create: ({ words }) => ({ choose: (view) => (${choose})(view, words) }) };`;
    const [object, module] = [
      await load(picker(choose), {}, loadChooser),
      await load(fileOf('bot.mjs', source), {}, loadChooser),
    ];
    const deals = [...Array(20).keys()];
    const words = [];
    for (const deal of deals.toReversed()) words[deal] = await module.choose(deal);
    expect(deals.map(object.choose)).toEqual(words);
    expect(new Set(words).size).toBe(WORDS.length);
  });

  test('must choose from the dictionary', async () => {
    const bot = await load(
      picker(({ deal }) => `word ${deal}`),
      {},
      loadChooser,
    );
    expect(() => bot.choose(6)).toThrow('chose "word 7", which is not in the dictionary');
  });

  test('that is a program is told its role, the deal and a seed', async () => {
    const source = programBot()
      .replace(/if \(message.game.*/, `return say({ word: 'dab' });`)
      .replace('const message', 'console.error(line); const message');
    const bot = await load(commandOf(source), {}, loadChooser);
    expect(await bot.choose(6)).toBe('dab');
    await vi.waitFor(() =>
      expect(
        bot
          .printed()
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line)),
      ).toEqual([
        expect.objectContaining({ type: 'start', role: 'chooser', words: WORDS }),
        { type: 'choose', deal: 7, seed: expect.any(Number) },
      ]),
    );
  });
});

test.skipIf(!hasPython)(
  "a classmate's file does not shadow Python's own, whatever PYTHONPATH has",
  async () => {
    const folder = scratchFolder({
      'bot.py': `import statistics\n${plainPython()}`,
      'statistics.py': 'raise SystemExit("a classmate")',
      'site-packages/empty.py': '',
    });
    vi.stubEnv('PYTHONPATH', join(folder, 'site-packages'));
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await play(await load(join(folder, 'bot.py')))).toBe('abc');
  },
);

test.skipIf(!hasPython)('a missing module is told with the Python that lacks it', async () => {
  const { executable } = await findPython();
  await expect(load(fileOf('bot.py', `import absent\n${plainPython()}`))).rejects.toThrow(
    `No module named 'absent' in ${executable} (at its line 1)`,
  );
});

test('an active environment has the first Python to try', () => {
  expect(pythonCommands({ VIRTUAL_ENV: 'env' }, true)[0]).toBe(
    join('env', 'Scripts', 'python.exe'),
  );
  expect(pythonCommands({ VIRTUAL_ENV: 'env' }, false)[0]).toBe(join('env', 'bin', 'python'));
  expect(pythonCommands({}, true)).toEqual(['python3', 'python', 'py']);
});

test('a module that tsc has compiled to CommonJS has its default export', async () => {
  const source = plainModule().replace(
    'export default',
    'exports.__esModule = true; exports.default =',
  );
  expect(await play(await load(fileOf('bot.cjs', source)))).toBe('abc');
});
