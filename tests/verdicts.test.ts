// Each way in which figures can mislead, on real games, and what the analyzer says instead.
import { analyze, compare, leaderboard } from '@hangman-lab/analyzer';
import { describe, expect, test } from 'vitest';
import { comparisonView } from '../packages/analyzer/src/views/comparison.ts';
import { summaryView } from '../packages/analyzer/src/views/summary.ts';
import { copies, field, match, SHORT_WORDS, textOf } from './support/verdicts.ts';

const pooled = async (...runs) => analyze((await Promise.all(runs)).flat());
const compared = async (...runs) => compare(await Promise.all(runs));
const solo = (player2: string, options = {}) => match({ player2, player3: 'none', ...options });
const flat = (text: string) => text.replace(/\s+/g, ' ');

describe('the seat decides', () => {
  const twins = copies('candidate');

  test.each([
    [2, 'b'],
    [3, 'a'],
  ])('under --first %d', async (first, second) => {
    const summary = await pooled(match({ ...twins, first }));
    const caution = new RegExp(
      `${second} always went second, so this is no fair test.*--first both`,
    );
    expect(summary.verdict).toMatch(caution);
    expect(summary.verdict).not.toContain('beats');
    expect(summary.notes).toEqual([expect.stringMatching(caution)]);
    expect(textOf(summary, summaryView)).not.toContain('Whoever guessed first');
  });

  test('in runs that are pooled unevenly, but not evenly', async () => {
    const first = match({ ...twins, first: 2 });
    const uneven = await pooled(first, match({ ...twins, first: 3, games: 50, seed: 2 }));
    expect(uneven.verdict).toContain('b went second in 200 of 250 games, so this is no fair test');
    expect((await pooled(first, match({ ...twins, first: 3 }))).notes).toEqual([]);
  });

  test('in one pair of a field, on the leaderboard too', async () => {
    const runs = await Promise.all([
      match({ ...twins, first: 2 }),
      match({ ...twins, player3: 'random' }),
      match({ ...twins, player2: 'random' }),
    ]);
    for (const { verdict } of [await analyze(runs.flat()), await leaderboard(runs.flat())]) {
      expect(verdict).toMatch(/^[ab] is ranked first.*b always went second against a/);
    }
  });

  test('also when the reading stops early', async () => {
    const games = await match({ player2: 'candidate', first: 2 });
    const { verdict, sequential } = await analyze(games, { untilSure: true });
    expect(sequential).toMatchObject({ outcome: 'undecided', isFair: false });
    expect(verdict).toMatch(/^candidate won .*random always went second, so this is no fair test/);
  });

  test('a reading that ran out of games is not said to have stopped early', async () => {
    const textFor = async (options) =>
      textOf(await analyze(await match(options), { untilSure: true }), summaryView);
    expect(await textFor({ player2: 'candidate' })).toContain('The reading stopped');
    expect(await textFor({ ...twins, games: 20 })).not.toContain('The reading stopped');
  });

  test.each(['alternate', 'both'])('not under --first %s, with one game over', async (first) => {
    expect((await pooled(match({ ...twins, first, games: 41 }))).notes).toEqual([]);
  });
});

describe('unlike runs', () => {
  const duel = { player2: 'candidate', player3: 'frequency' };

  test.each<[string, object, object]>([
    ['who went first', { first: 2 }, { first: 3 }],
    ['who went first', { first: 2 }, { first: 'both' }],
    ['who went first', { first: 2 }, { first: 2, player2: 'frequency', player3: 'candidate' }],
    ['rules', {}, { hitAgain: true }],
    ['rules', { wholeWord: true, lives: 6 }, { wrongWordCost: 2, lives: 6 }],
    ['dictionary', {}, { maxLength: 6 }],
    ['words', { word: 'jazz' }, { word: 'hello', seed: 2 }],
  ])('are not like for like in %s: %j and %j', async (condition, a, b) => {
    const result = await compared(match({ ...duel, ...a }), match({ ...duel, ...b }));
    expect(result.differsIn).toContain(condition);
    expect(result.warnings[0]).toContain(`not like for like: they differ in ${condition}.`);
    expect(result.differences[0].sentence).toContain(`the runs differ in ${condition}.`);
    expect(textOf(result, comparisonView)).not.toMatch(/have the same|is ahead/);
  });

  test.each([
    [{ first: 2 }, { first: 3, player2: 'frequency', player3: 'candidate' }],
    [{ first: 'alternate' }, { first: 'both', seed: 2 }],
  ])('%j and %j are alike', async (a, b) => {
    const result = await compared(match({ ...duel, ...a }), match({ ...duel, ...b }));
    expect(result).toMatchObject({ likeForLike: true, warnings: [] });
  });

  test('are not told to play more games, and each row of their table keeps its name', async () => {
    const close = { player2: 'candidate', player3: 'entropy', games: 20 };
    const result = await compared(match({ ...close, first: 2 }), match({ ...close, first: 3 }));
    const [{ ahead, difference, gamesNeeded, sentence }] = result.differences;
    expect([ahead, gamesNeeded]).toEqual([null, null]);
    expect(sentence).toContain(`run ${difference > 0 ? 2 : 1} did better by`);
    expect(textOf(result, comparisonView)).toMatch(/Run +Strategy +Guesses\n/);
  });

  test('include tournaments with different fields', async () => {
    const { warnings } = await compared(
      field(['frequency', 'random']),
      field(['frequency', 'random', 'candidate']),
    );
    expect(warnings).toEqual([expect.stringContaining('they differ in opponents')]);
  });

  test('but not a tournament in which one bot was replaced', async () => {
    const runs = ['entropy', 'candidate'].map((name) => field([name, 'frequency', 'random']));
    const { differences, warnings } = await compared(...runs);
    const stated = differences.filter((difference) => difference.stated);
    expect(stated.map(({ from }) => from.strategy)).toEqual(['entropy', 'entropy', 'entropy']);
    expect(warnings).toEqual([]);
  });

  test('are no fair test when pooled into one ranking', async () => {
    const runs = [solo('a=frequency'), solo('b=frequency', { dictionary: SHORT_WORDS })];
    expect((await pooled(...runs)).verdict).toMatch(
      /^a is ranked first.*differ in dictionary, so this is no fair test/,
    );
  });

  test('nor when they have the same word lists, in other amounts', async () => {
    const { verdict } = await pooled(
      solo('a=frequency'),
      solo('a=frequency', { dictionary: SHORT_WORDS, games: 20 }),
      solo('b=frequency', { games: 20, seed: 2 }),
      solo('b=frequency', { dictionary: SHORT_WORDS, seed: 2 }),
    );
    expect(verdict).toContain('no fair test');
  });
});

describe('different words are not one deal', () => {
  const rounded = async (seed: number, player2: string) =>
    (await solo(player2, { seed })).map((game) => ({ ...game, seed: 4_290_000_000 }));

  test.each([
    ['--word', () => [match({ word: 'jazz' }), match({ word: 'hello' })]],
    ['rounded seeds', () => [rounded(1, 'frequency'), rounded(2, 'candidate')]],
  ])('with %s', async (_, runs) => {
    const result = await compared(...runs());
    expect(result.differences[0]).toMatchObject({ paired: false, gained: null });
    expect(result.warnings).toContainEqual(expect.stringContaining('Runs 1 and 2 are not paired'));
    expect(flat(textOf(result, comparisonView))).not.toContain('dealt the same words');
  });

  test('when pooled', async () => {
    const { strategies, notes } = await pooled(rounded(1, 'frequency'), rounded(2, 'frequency'));
    expect(strategies[0].deals).toBe(400);
    expect(notes).toEqual([expect.stringContaining('were dealt different words')]);
  });

  test('but evil may end a shared deal on different words', async () => {
    const runs = ['random', 'frequency'].map((name) => solo(name, { chooser: 'evil' }));
    expect(await compared(...runs)).toMatchObject({
      differences: [{ paired: true }],
      warnings: [],
    });
  });
});

describe('a few games, repeated', () => {
  test.each<[RegExp, object]>([
    [/rests on only 1 word\./, { word: 'jazz', player2: 'candidate', player3: 'entropy' }],
    [/rests on only 3 different words\./, { dictionary: ['heron', 'wren', 'owl'] }],
    [/rests on only \d\d? different/, { chooser: 'evil', player2: 'candidate', player3: 'none' }],
  ])('are said to be few: %s', async (caution, options) => {
    const { verdict, notes } = await pooled(match(options));
    expect(verdict).toMatch(caution);
    expect(verdict).not.toContain('would settle');
    expect(notes).toEqual([expect.stringContaining('played again and again')]);
  });

  test('are counted as games where the words are many', async () => {
    const { verdict } = await pooled(solo('candidate', { games: 1000 }));
    expect(verdict).toContain('rests on only 402 different games');
  });

  test('include one word that outweighs the rest', async () => {
    const isCommon = ({ game }) => game % 2 === 0;
    const runs = await Promise.all(
      ['frequency', 'candidate'].map(async (name) => {
        const [many, one] = [await solo(name), await solo(name, { word: 'jazz' })];
        return many.map((game, index) => {
          const { word, letters, guesses } = isCommon(game) ? one[index] : game;
          return { ...game, word, letters, guesses };
        });
      }),
    );
    const caution = '"jazz" was the word in 50% of the games';
    expect((await analyze(runs[0])).verdict).toContain(caution);
    expect((await leaderboard(runs.flat())).verdict).toContain(caution);
    expect((await compare(runs)).differences[0].sentence).toContain(caution);
  });

  test('are pinned on the strategy that repeated them', async () => {
    const games = field(['candidate', 'random'], { solo: true, chooser: 'evil', games: 250 });
    expect((await leaderboard(await games)).verdict).toContain('The result for candidate rests on');
  });

  test('are said to be few in a comparison', async () => {
    const runs = ['frequency', 'candidate'].map((name) => solo(name, { word: 'jazz' }));
    expect((await compared(...runs)).differences[0].sentence).toContain('rests on only 1 word');
  });

  test('are not a word played by every pair of a tournament', async () => {
    const games = field(['a=frequency', 'b=frequency', 'c=frequency'], { allowSame: true });
    expect((await pooled(games)).notes).toEqual([]);
  });
});

describe('a tie ends', () => {
  const many = { chooser: 'uniform', games: 30_000 };

  test('in a duel', async () => {
    const { verdict } = await pooled(match({ ...copies('frequency'), ...many }));
    expect(verdict).toMatch(/^[ab] and [ab] are level: any gap is under (0\.\d|1\.0) points/);
    expect(verdict).not.toContain('About');
  });

  test('in a duel in which every word is split', async () => {
    const { verdict } = await pooled(match({ ...copies('candidate'), first: 'both' }));
    expect(verdict).toMatch(/On every word, each won as often as the other\.$/);
  });

  test('in a tournament', async () => {
    const games = field(['a=candidate', 'b=candidate', 'frequency'], {
      allowSame: true,
      games: 800,
    });
    expect((await pooled(games)).verdict).toMatch(/it may be a or b.*a and b are level/);
  });

  test('in solo', async () => {
    const runs = ['a', 'b'].map((name) => solo(`${name}=candidate`, { games: 400, lives: 2 }));
    expect((await pooled(...runs)).verdict).toMatch(
      /^a and b are level.*the same on each of the 400/,
    );
  });

  test('between runs', async () => {
    const runs = [1, 2].map((seed) => solo('frequency', { ...many, lives: 2, seed }));
    const [wins] = (await compared(...runs)).differences;
    expect(wins.sentence).toMatch(/are level in wins: any gap is under 0\.\d points/);
    expect(wins.gamesNeeded).toBeNull();
  });
});

describe('a verdict and its interval agree', () => {
  const endsIn = (text: string) =>
    /likely (\S+?)%? to (\S+?)%? /.exec(text)?.slice(1).map(Number) ?? [];

  test('in a duel, in the table too', async () => {
    let mended = 0;
    for (let seed = 1; seed <= 40; seed++) {
      const summary = await pooled(match({ first: 'both', games: 4 + 4 * (seed % 10), seed }));
      const [low, high] = endsIn(summary.verdict);
      expect(summary.verdict.includes('beats')).toBe(low > 50);
      expect(textOf(summary, summaryView)).toMatch(
        new RegExp(`%  +${low}\\S*% to ${high}\\S*%  █`),
      );
      const [{ interval, shownInterval }] = summary.headToHead;
      if (interval[0] !== shownInterval[0]) mended++;
    }
    expect(mended).toBeGreaterThan(1);
  });

  test('among pairs and differences that are corrected for their number', async () => {
    const shown: { isClear: boolean; ends: number[]; plain: number[] }[] = [];
    for (let seed = 1; seed <= 6; seed++) {
      const names = ['random', 'alphabetical', 'frequency', 'entropy'];
      const { headToHead } = await pooled(field(names, { games: 30, seed }));
      for (const { pAdjusted, interval, shownInterval } of headToHead) {
        const [plain, ends] = [interval, shownInterval].map((each) => each.map((end) => end - 0.5));
        shown.push({ isClear: pAdjusted < 0.05, ends, plain });
      }
      const runs = names.map((name) =>
        match({ player2: `x${name}=${name}`, allowSame: true, games: 30, seed }),
      );
      for (const { ahead, sentence, interval } of (await compared(...runs)).differences) {
        shown.push({ isClear: ahead !== null, ends: endsIn(sentence), plain: interval });
      }
    }
    const excludesZero = ([low, high]: number[]) => low > 0 || high < 0;
    expect(shown.filter(({ isClear, ends }) => isClear !== excludesZero(ends))).toEqual([]);
    expect(shown.some(({ isClear, plain }) => isClear !== excludesZero(plain))).toBe(true);
  });
});

describe('ties are no ranking', () => {
  test('among words and games', async () => {
    const text = flat(textOf(await pooled(match({})), summaryView));
    expect(text).toContain('tied with 197 more');
    expect(text).toMatch(/Most: 26 for "\w+" in game \d+, and in \d+ other games/);
  });
});

test('a tournament has no table of players 2 and 3, but its JSON and CSV keep them', async () => {
  for (const solo of [false, true]) {
    const summary = await pooled(field(['random', 'frequency', 'candidate'], { solo }));
    expect(textOf(summary, summaryView)).not.toMatch(/Player/);
    expect(summaryView.rows(summary)).toContainEqual(
      expect.objectContaining({ table: 'players', item: '2', figure: 'wins' }),
    );
  }
  expect(textOf(await pooled(match({})), summaryView)).toContain('Player 2 won most');
});

test('the text needs no statistics', async () => {
  const runs = [field(['random', 'frequency', 'candidate'], { games: 10 }), match({ games: 10 })];
  const text = [
    textOf(await pooled(runs[0]), summaryView),
    textOf(await pooled(runs[1]), summaryView),
    textOf(await compared(...runs), comparisonView),
  ].join();
  expect(text).not.toMatch(
    /Holm|Bradley|p [=<]|interval +p |one sample|Longest run|Win length|Elo ahead/,
  );
});
