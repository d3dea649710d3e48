// `review`: what it counts as a mistake, what it says, and what it refuses.

import { review, solve } from '@hangman-lab/advice/node';
import { analyze, parseResults } from '@hangman-lab/analyzer';
import { UserError } from '@hangman-lab/messages';
import { simulate, tournament } from '@hangman-lab/simulator/node';
import { coloursFor } from '@hangman-lab/terminal';
import { describe, expect, test } from 'vitest';
import { reviewText } from '../packages/play/src/review/text.ts';
import { DICTIONARY } from './support/engine.ts';
import { run, scratchFolder } from './support/programs.ts';
import { botGuessing } from './support/simulator.ts';

const ALL = 1_000_000;
const SHORT = DICTIONARY.filter((word) => word.length === 4);
const TAILS = ['bat', 'cat', 'cot', 'cut', 'hat'];

const textOf = (found) => reviewText(found, 1000, coloursFor({}, {}));

test.each([
  ['survivor', { player3: 'none', lives: 4 }, {}],
  ['survivor', { player3: 'none', lives: 4, wrongWordCost: 2 }, {}],
  ['tactician', { player3: 'candidate' }, {}],
  ['tactician', { player3: 'candidate', hitAgain: true, wholeWord: true }, {}],
  ['candidate', { player3: 'none', wholeWord: true }, {}],
  ['ngram', { player3: 'none', lives: 6 }, { holdout: 0.1 }],
])('%s, the expert of %j, makes no mistake', async (strategy, rules, words) => {
  const lists = { dictionary: SHORT, ...words };
  const games = simulate({ ...lists, ...rules, player2: strategy, games: 40, seed: 3 });
  const { rated, mistakes } = await review(games, { ...lists, strategy });
  expect(rated).toBeGreaterThan(40);
  expect(mistakes).toEqual([]);
});

describe('a game of "cut", guessed as z, t, b, a, c, u', () => {
  const lists = { dictionary: TAILS, word: 'cut' };
  const game = (more = {}) =>
    simulate({ ...lists, player2: botGuessing([...'ztbacu']), player3: 'none', ...more });

  test('with no limit on lives is rated by the chance to hit, costliest first', async () => {
    const { moves, rated, mistakes, totals } = await review(game(), { dictionary: TAILS });
    expect([moves, rated]).toEqual([6, 6]);
    expect(mistakes).toMatchObject([
      { turn: 1, pattern: '___', played: 'z', best: 't', chance: 0, bestChance: 1, fitting: 5 },
      { turn: 3, pattern: '__t', played: 'b', best: 'a', chance: 0.2, bestChance: 0.6 },
      { turn: 4, played: 'a', best: 'c', chance: 0.5, bestChance: 0.75, missed: ['z', 'b'] },
    ]);
    expect(totals).toMatchObject([
      {
        measure: 'hit',
        mistakes: 3,
        lost: expect.closeTo(1.65),
        byStage: [{ lost: 1 }, { lost: expect.closeTo(0.65) }, { lost: 0 }],
        byLength: [{ length: 3, mistakes: 3 }],
        couldNotHit: { mistakes: 1, lost: 1 },
      },
    ]);
  });

  test('lists the words that fit, and counts the unlikely letters', async () => {
    const found = await review(game(), { dictionary: TAILS });
    expect(found.mistakes.map(({ fittingWords }) => fittingWords)).toEqual([
      TAILS,
      TAILS,
      TAILS.slice(1),
    ]);
    expect(found.habits).toEqual({ guesses: 6, lessLikely: 3, couldNotHit: 1 });
    expect(textOf(found)).toContain('Words that fit: cat, cot, cut, hat');
  });

  test('counts a guess that could not hit even where it cost nothing', async () => {
    const found = await review(game({ lives: 9 }), { dictionary: TAILS });
    expect([found.habits.couldNotHit, found.totals[0].couldNotHit.mistakes]).toEqual([1, 0]);
    expect(textOf(found)).toMatch(/1 guess could not hit, .* and 0 of those counted as mistakes/);
  });

  test('lists no more than `top`, and still adds up all', async () => {
    const { mistakes, totals } = await review(game(), { dictionary: TAILS, top: 1 });
    expect(mistakes.map(({ played }) => played)).toEqual(['z']);
    expect(totals[0].mistakes).toBe(3);
  });

  test('is refused with other words', async () => {
    await expect(review(game(), { dictionary: TAILS.slice(1) })).rejects.toThrow(
      /the dictionary was words@\w{8}, but words@\w{8} has other words/,
    );
    await expect(review(game({ known: ['cat'] }), { dictionary: TAILS })).rejects.toThrow(
      /the guessers knew .* --known/,
    );
  });

  test('is refused on the bundled list, with a word on versions if it is from another', async () => {
    const { value: row } = await game()[Symbol.asyncIterator]().next();
    await expect(review([row])).rejects.toThrow(/--min-length\.$/);
    await expect(review([{ ...row, version: '1.0.0' }])).rejects.toThrow('from version 1.0.0');
  });

  test('is refused if its row breaks the rules', async () => {
    const { value: row } = await game()[Symbol.asyncIterator]().next();
    await expect(review([{ ...row, letters: 'zz' }], lists)).rejects.toThrow(
      '"z" is guessed twice',
    );
    await expect(review([{ ...row, letters: 'ßtbacu' }], lists)).rejects.toThrow('"ß" is illegal');
    await expect(review([{ ...row, letters: 'z', guesses: 1 }], lists)).rejects.toThrow(
      'neither complete "cut"',
    );
  });
});

test('a position that many games pass through is listed once, and counted each time', async () => {
  const player2 = botGuessing([...'ztbacuoh']);
  const games = simulate({ dictionary: TAILS, player2, player3: 'none', games: 20, seed: 1 });
  const { mistakes, totals } = await review(games, { dictionary: TAILS, top: 3 });
  // Every game opens with z, and no mistake costs more.
  expect(mistakes.map(({ played, pattern }) => `${played} on ${pattern}`)).toEqual([
    'z on ___',
    'u on _at',
    'o on _at',
  ]);
  expect(totals[0].byStage[0]).toMatchObject({ mistakes: 20, lost: 20 });
});

test('a small mistake in every opening comes before a large one that is made once', async () => {
  const lists = { dictionary: TAILS };
  const player2 = botGuessing([...'atcbhzou']);
  const games = [
    simulate({ ...lists, player2, player3: 'none', games: 5, seed: 1 }),
    simulate({ ...lists, player2, player3: 'none', word: 'bat', games: 165 }),
  ];
  const found = await review(games, { ...lists, top: 2 });
  expect(found.repeated).toMatchObject([
    { pattern: '___', played: 'a', times: 170, mistakes: 170, lost: expect.closeTo(68) },
  ]);
  expect(found.mistakes[0]).toMatchObject({ chance: 0, bestChance: 0.5 });
  expect(textOf(found)).toMatch(
    /again\n\n170 games, 68 hits lost: {2}_ _ _ .*other mistakes\n\nGame/s,
  );
});

test('different mistakes in one position are one repeat, shown by the costliest', async () => {
  const lists = { dictionary: TAILS };
  const opening = (letter: string, games: number) =>
    simulate({
      ...lists,
      player2: botGuessing([letter, ...'tcu']),
      player3: 'none',
      word: 'cut',
      games,
    });
  const { repeated } = await review([opening('a', 3), opening('z', 2)], lists);
  expect(repeated[0]).toMatchObject({
    played: 'z',
    times: 2,
    mistakes: 5,
    lost: expect.closeTo(3.2),
  });
});

describe('forfeits', () => {
  const lists = { dictionary: TAILS };
  const quitter = {
    name: 'quitter',
    create: () => ({ guess: ({ guessed }) => (guessed.includes('t') ? '?' : 't') }),
  };
  const games = (player3: string) =>
    simulate({ ...lists, player2: quitter, player3, onFault: 'forfeit', games: 6, seed: 1 });

  test('are told first, and no game is said to be won', async () => {
    const found = await review(games('none'), lists);
    expect(found).toMatchObject({ forfeits: { error: 0, timeout: 0, illegal: 6 }, mistakes: [] });
    expect(textOf(found)).toMatch(/^.*\n\nIt forfeited 6 of the 6 games, by a guess that is not/);
    expect(textOf(found)).not.toMatch(/\bwon\b/);
    expect(textOf(await review(games('none'), { ...lists, game: 2 }))).toContain(
      'forfeited the game',
    );
  });

  test("are not the rival's", async () => {
    const forfeitsOf = async (strategy: string) =>
      (await review(games('candidate'), { ...lists, strategy })).forfeits.illegal;
    expect([await forfeitsOf('quitter'), await forfeitsOf('candidate')]).toEqual([6, 0]);
  });
});

describe('the quicker estimate', () => {
  const lists = { dictionary: SHORT };
  const games = (player2: string) =>
    simulate({ ...lists, player2, player3: 'none', lives: 3, games: 40, seed: 1 });

  test('takes over for a wild guesser, is owned up to, and is within a tenth', async () => {
    const quick = await review(games('random'), lists);
    const full = await review(games('random'), { ...lists, width: 4 });
    expect(quick.notes.join()).toMatch(/the last \d+ moves got a quicker estimate/);
    expect(full.notes.join()).not.toContain('quicker');
    expect(quick.habits).toEqual(full.habits);
    expect(Math.abs(quick.totals[0].lost / full.totals[0].lost - 1)).toBeLessThan(0.1);
  });

  test('is not used for a guesser that it could find no fault with', async () => {
    expect((await review(games('candidate'), lists)).notes.join()).not.toContain('quicker');
  });
});

test('solve heeds a signal that is aborted before it, or by a timer while it works', async () => {
  const board = { pattern: '____', dictionary: DICTIONARY, lives: 4 };
  await expect(solve({ ...board, signal: AbortSignal.abort('early') })).rejects.toBe('early');
  const controller = new AbortController();
  setTimeout(() => controller.abort('late'));
  await expect(solve({ ...board, signal: controller.signal })).rejects.toBe('late');
});

test('results are read as the analyzer reads them', async () => {
  const lists = { dictionary: TAILS };
  const rows = await parseResults(simulate({ ...lists, player3: 'none', games: 5, seed: 1 }));
  const once = await review(rows, lists);
  const untidy = [...rows, rows[2], { ...rows[0], game: 6, winner: 1 }];
  const found = await review(untidy, { ...lists, skipInvalid: true });
  const { warnings } = await analyze(untidy, { skipInvalid: true });
  expect(warnings).toHaveLength(2);
  expect(found).toEqual({ ...once, warnings });
});

test('a secret with letters that no list has is rated by ngram', async () => {
  const games = simulate({ dictionary: TAILS, word: 'çat', player3: 'none', lives: 20 });
  const { turns } = await review(games, { dictionary: TAILS, game: 1 });
  expect(new Set(turns.map(({ expert }) => expert))).toEqual(new Set(['ngram']));
});

test("a duel's opening is unrated, and the review says so", async () => {
  const games = simulate({ dictionary: SHORT, player2: 'candidate', games: 1, seed: 1 });
  const { turns, notes } = await review(games, {
    dictionary: SHORT,
    strategy: 'candidate',
    game: 1,
  });
  expect(turns[0]).toMatchObject({ strategy: 'candidate', chance: null });
  expect(turns.findLast(({ strategy }) => strategy === 'candidate').expert).toBe('tactician');
  expect(notes.at(-1)).toMatch(/could not be rated/);
});

test.each([
  ['none', /mistakes cost it about [\d.]+ wins\..*Wins lost/s, /rival/],
  [
    'random',
    /gave away chances that add up to about \d.*hands some back.*Given away/s,
    /wins lost|cost it/i,
  ],
])(
  'against %s, the sum of the mistakes claims no more than it is',
  async (player3, said, unsaid) => {
    const lists = { dictionary: TAILS };
    const games = simulate({ ...lists, player3, lives: 3, games: 20, seed: 1 });
    const found = await review(games, { ...lists, strategy: 'frequency' });
    const text = textOf(found);
    expect(text).toMatch(said);
    expect(text).not.toMatch(unsaid);
  },
);

test('of several guessers, one must be named', async () => {
  const lists = { dictionary: TAILS };
  const games = tournament({ ...lists, guessers: ['random', 'entropy'], solo: true, games: 5 });
  await expect(review(games, lists)).rejects.toThrow('--strategy with "random" or "entropy"');
  await expect(review(games, { ...lists, strategy: 'entrpy' })).rejects.toThrow('mean "entropy"');
  await expect(review(games, { ...lists, game: 11 })).rejects.toThrow('There is no game 11');
  expect(await review(games, { ...lists, strategy: 'entropy' })).toMatchObject({ games: 5 });
});

test('a word with a count of 0 is no chance at all, and dealing it anyway brings a caution', async () => {
  const lists = {
    dictionary: [
      ['fog', 0],
      ['log', 4],
    ],
    weighted: true,
  };
  const options = { ...lists, player2: botGuessing(['f']), player3: 'none', lives: 1, games: 2 };
  const [byCount, evenly] = await Promise.all(
    ['weighted', 'shuffle'].map((chooser) => review(simulate({ ...options, chooser }), lists)),
  );
  expect(byCount.mistakes[0]).toMatchObject({ played: 'f', chance: 0, bestChance: 1 });
  expect(byCount.notes.join()).not.toContain('chooser');
  expect(evenly.notes.join()).toMatch(/drawn by its count.*the chooser shuffle/);
});

test('a timer can abort the review of games that are in memory', async () => {
  const games = simulate({ dictionary: TAILS, player3: 'none', games: 1 });
  const { value: game } = await games[Symbol.asyncIterator]().next();
  const controller = new AbortController();
  function* endless() {
    yield game;
    setTimeout(() => controller.abort(new Error('enough')));
    for (let count = 0; count < ALL; count++) yield game;
  }
  const options = { dictionary: TAILS, signal: controller.signal };
  await expect(review(endless(), options)).rejects.toThrow('enough');
});

test.each([
  [[{}], {}, 'item 1: game must be a whole number'],
  [[null], {}, 'item 1: it is not a game'],
  [['results.csv'], {}, 'Cannot read results.csv'],
  [[], { signal: true }, 'must be an AbortSignal'],
  [[], { onNotice: true }, 'must be a function'],
])('%j with %j is refused', async (games, options, message) => {
  const error = await review(games, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(message);
});

test('the command reviews the latest run, as text and as JSON', () => {
  const cwd = scratchFolder({ 'dictionary.txt': TAILS.join('\n') });
  const solo = '--player2 alphabetical --player3 none --lives 3 --word cut -q';
  run('hangman-simulator', solo.split(' '), { cwd });
  const { stdout } = run('hangman', ['review'], { cwd });
  expect(stdout).toContain(
    'Game 1, "cut", guess 2:  _ _ _   2 lives, 2 words fit\n  Played b, which wins 50%. Better was c, which wins 100%.',
  );
  const json = JSON.parse(run('hangman', ['review', '--format', 'json'], { cwd }).stdout);
  expect(json).toMatchObject({ moves: 4, rated: 4 });
  expect(json.mistakes[0]).toMatchObject({ game: 1, word: 'cut', measure: 'win' });
});
