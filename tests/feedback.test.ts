// Feedback for a class: what the marks and the pages say, what they keep back, and what they replace.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { feedback } from '@hangman-lab/advice';
import { discretionFor } from '@hangman-lab/advice/feedback/discretion';
import { formatResults, leaderboard, parseResults, report } from '@hangman-lab/analyzer';
import { tournament } from '@hangman-lab/simulator';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { DICTIONARY } from './support/engine.ts';
import { run, scratchFolder } from './support/programs.ts';

const dictionary = DICTIONARY.filter((word) => word.length === 4).slice(0, 120);
const GOOD = 'aeolsirtdnbcupmkhgfwyvxzjq';
const POOR = [...GOOD].reverse().join('');

const inOrder = (name: string, order: string, before = (_view) => {}) => ({
  name,
  create: () => ({
    guess(view) {
      before(view);
      return [...order].find((letter) => !view.guessed.includes(letter));
    },
  }),
});

const CLASS = [
  inOrder('annika', GOOD),
  inOrder('bodil', GOOD),
  inOrder('cyrus', POOR),
  inOrder('deepa', GOOD, ({ pattern }) => {
    if (pattern.startsWith('a')) throw new Error('<b>no</b> /home/t/class/Bodil/x.py, says CYRUS');
  }),
];

const played = (options = {}) =>
  tournament({ guessers: CLASS, dictionary, games: 40, seed: 1, onFault: 'forfeit', ...options });
const SOLO = { solo: true, lives: 9 };

async function filesOf(results, options = {}) {
  const files = await feedback(results, { dictionary, ...options });
  const byName = Object.fromEntries(files.map(({ name, content }) => [name, content]));
  const marks = Papa.parse(byName['marks.csv'].trim(), { header: true }).data;
  return { byName, marks };
}

const barsOn = (page: string) =>
  Object.fromEntries(
    Array.from(page.matchAll(/<p><\w+>([\w ]+)<\/\w+><b>([^<]+)/g), ([, name, text]) => [
      name,
      text,
    ]),
  );

test('equal bots share a place, and the marks are the figures of the leaderboard', async () => {
  const { marks, byName } = await filesOf(played(SOLO));
  const { rows } = await leaderboard(played(SOLO));
  expect(marks.map(({ name, place }) => `${name} ${place}`)).toEqual([
    'annika 1',
    'bodil 1',
    'cyrus 4',
    'deepa 3',
  ]);
  for (const { name, winRate, faults } of rows) {
    const row = marks.find((mark) => mark.name === name);
    expect([Number(row.wins) / 40, Number(row.faults)]).toEqual([winRate, faults]);
  }
  expect(byName['bodil.html']).toContain('shares place 1 among the 4 hand-ins');
});

test.each([
  ['solo games', SOLO],
  ['duels', {}],
])('a page of %s has its own fault, as text, and no other name', async (_, rules) => {
  const { byName } = await filesOf(played(rules));
  expect(byName['deepa.html']).toContain('&#60;b&#62;no&#60;/b&#62; x.py, says [name]');
  for (const { name } of CLASS) {
    const page = byName[`${name}.html`];
    expect(new Set(page.match(/annika|bodil|cyrus|deepa/gi))).toEqual(new Set([name]));
    expect(Object.keys(barsOn(page))).toEqual(expect.arrayContaining(['frequency', 'candidate']));
    expect(page).toContain('Better was');
    expect(page).not.toMatch(/<script|src=|href=|url\(/);
  }
});

test.each([
  [{}, {}],
  [{ chooser: 'evil' }, {}],
  [{ wrongWordCost: 2, lives: 4 }, {}],
  [{ word: 'zany' }, {}],
  [
    {
      chooser: {
        name: 'bodil-deals',
        create: ({ words }) => ({ choose: ({ deal }) => words[deal] }),
      },
    },
    {},
  ],
  [{}, { holdout: 0.3 }],
])('yardsticks score what they would have in the run, with %j %j', async (rules, words) => {
  const options = { solo: true, lives: 6, ...rules, ...words };
  const { byName } = await filesOf(played(options));
  const entered = await leaderboard(played({ ...options, guessers: ['frequency', 'candidate'] }));
  const bars = barsOn(byName['annika.html']);
  for (const { name, winRate } of entered.rows) {
    expect(Number.parseFloat(bars[name])).toBeCloseTo(100 * winRate, 1);
  }
  expect(byName['annika.html']).not.toContain('bodil');
});

describe('with the text of the results', async () => {
  const games = played({ ...SOLO, guessers: [...CLASS, 'frequency'] });
  const text = await formatResults(await parseResults(games));
  const log = games.botLog();
  const [annika, bodil, ...others] = log.bots;
  const absent = (name: string) => ({
    ...annika,
    name,
    leftOut: { reason: '=1+1', detail: 'a\nb' },
  });
  const bots = {
    ...log,
    bots: [
      { ...annika, memory: 'kept' },
      { ...bodil, withdrawn: true },
      ...others,
      ...['=cmd|x', '../Annika', 'nul', 'zoë'].map(absent),
    ],
  };

  test('every hand-in has a row and a page of its own, and no cell is a formula', async () => {
    const { marks, byName } = await filesOf(text, { bots });
    expect(marks.map(({ name, status, page }) => [name, status, page])).toEqual([
      ['../Annika', 'left out', 'Annika.html'],
      ["'=cmd|x", 'left out', 'cmd-x.html'],
      ['annika', 'played', 'annika-2.html'],
      ['bodil', 'withdrawn', 'bodil.html'],
      ['cyrus', 'played', 'cyrus.html'],
      ['deepa', 'played', 'deepa.html'],
      ['nul', 'left out', '_nul.html'],
      ['zoë', 'left out', 'zoë.html'],
    ]);
    expect(marks[0].problem).toBe("'=1+1");
    expect(byName['marks.csv'][0]).toBe('\ufeff');
    expect(byName['zoë.html']).toMatch(/could not start.*<pre>a\nb\n/s);
    expect(byName['annika-2.html']).toContain('remember words');
    expect(byName['bodil.html']).toContain('was withdrawn');
  });

  test('a name that was changed in the file is not taken for a yardstick', async () => {
    const { byName } = await filesOf(text.replaceAll('cyrus', 'kiran'), { bots: log });
    expect(byName['annika.html']).not.toContain('kiran');
  });

  test('and no log, the rows tell of the fault, and a notice of what is missing', async () => {
    const notices = [];
    const { marks, byName } = await filesOf(text, { onNotice: (notice) => notices.push(notice) });
    expect(marks.map(({ name }) => name)).toEqual(CLASS.map(({ name }) => name));
    expect(byName['deepa.html']).toContain('Your bot stopped with an error.');
    expect(notices.join()).toContain('no bot log');
  });

  test('the leaderboard and the report tell what the log knows, if it is of this run', async () => {
    const file = (botLog) => ({ name: 'class.csv', content: text, botLog: () => botLog });
    expect(await leaderboard(file(bots))).toMatchObject({
      leftOut: { length: 4, 3: { name: 'zoë', reason: '=1+1' } },
      withdrawn: ['bodil'],
      remembering: [{ name: 'annika', memory: 'kept' }],
    });
    expect(await report(file(bots))).toMatch(
      /Left out[^<]*zoë.*Withdrawn[^<]*bodil.*remember[^<]*annika/s,
    );
    expect(await leaderboard(file({ ...bots, run: 'run-other' }))).toMatchObject({
      leftOut: [],
      warnings: [expect.stringContaining('of another run')],
    });
  });

  test.each([
    ['other words', () => filesOf(text, { dictionary: dictionary.slice(1) }), 'has other words'],
    ['no log', () => filesOf(text, { bots: {} }), 'is not a bot log'],
    ['mixed rules', () => filesOf([text, played()]), 'different rules'],
    ['no hand-in', () => filesOf(played({ guessers: ['random', 'entropy'] })), 'nobody to give'],
    ['an aborted signal', () => filesOf(text, { signal: AbortSignal.abort(Error('no')) }), 'no'],
  ])('it refuses %s', async (_, attempt, message) => {
    await expect(attempt()).rejects.toThrow(message);
  });
});

test('places are called rough where a late entry met other words', async () => {
  const late = played({ ...SOLO, guessers: [inOrder('eshe', GOOD)], chooser: 'rare' });
  const { byName } = await filesOf([played(SOLO), late]);
  expect(byName['eshe.html']).toContain('only a rough guide');
});

test.each([
  ['File "/home/t/My Class/ann/main.py", line 1', 'File "main.py", line 1'],
  ['at f (file:///home/t/ann/main.mjs:1:2)', 'at f (main.mjs:1:2)'],
  ["No file 'C:\\\\Users\\\\t\\\\bo.txt'", "No file '[name].txt'"],
  ['Cannot find /a/b/x.js imported from /a/b/y.js', 'Cannot find x.js imported from y.js'],
  ['import cy_solver, Bo; ann-lee, ann', 'import [name]_solver, [name]; ann-lee, [name]'],
  ['bot = fancy / a / 1 in ../1/a.py', 'bot = fancy / a / 1 in ../[name]/[name].py'],
])('%s is shown as %s', (text, shown) => {
  const names = ['ann', 'ann-lee', 'bo.py', 'friday/cy', 'a', '1', 'c++'];
  expect(discretionFor('ann-lee', names)(text)).toBe(shown);
});

test('the command finds the words by the log, and replaces only what it wrote', () => {
  const cwd = scratchFolder({
    'own.txt': dictionary.join('\n'),
    'ann.mjs': `export const guess = (pattern, guessed) => [...'${GOOD}'].find((l) => !guessed.includes(l));`,
    'bo.mjs': 'export const guess = (',
  });
  const options = '. --solo --lives 6 -d own.txt --games 5 --out class.csv';
  run('hangman-simulator', ['tournament', ...options.split(' ')], { cwd });
  expect(run('hangman-analyzer', ['leaderboard', 'class.csv'], { cwd }).stdout).toMatch(
    /Left out.*: bo\./,
  );
  const write = (...more: string[]) =>
    run('hangman', ['feedback', 'class.csv', '--out', 'out/', ...more], { cwd });
  const [marks, page] = ['marks.csv', 'bo.html'].map((name) => join(cwd, 'out', name));

  expect([write().status, write().status]).toEqual([0, 0]);
  expect(readdirSync(join(cwd, 'out'))).toEqual(['ann.html', 'bo.html', 'marks.csv']);
  expect(readFileSync(page, 'utf8')).toContain('SyntaxError');

  writeFileSync(page, 'mine');
  expect(write().stderr).toContain('bo.html exists and is not feedback');
  appendFileSync(marks, 'my marks');
  expect(write().stderr).toContain('marks.csv exists and has been changed');
  expect(readFileSync(marks, 'utf8') + readFileSync(page, 'utf8')).toMatch(/my marksmine$/);
  expect(write('--force').status).toBe(0);
  expect(readFileSync(page, 'utf8')).toContain('SyntaxError');
}, 120_000);

test("a late entry's folder is one hand-in, under its own name", () => {
  const bot = `export const guess = (pattern, guessed) => [...'${GOOD}'].find((l) => !guessed.includes(l));`;
  const cwd = scratchFolder({ 'in/ann/solver.mjs': bot, 'in/zoe/solver.mjs': bot });
  const args = 'tournament --gauntlet ./in/zoe/ in --games 2 --seed 1 --out -'.split(' ');
  const { data } = Papa.parse(run('hangman-simulator', args, { cwd }).stdout.trim(), {
    header: true,
  });
  expect(data.map(({ player2, player3 }) => `${player2} ${player3}`)).toEqual([
    'ann zoe',
    'ann zoe',
  ]);
}, 60_000);
