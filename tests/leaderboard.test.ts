// The leaderboard, forfeits, choosers and house rules, on real games.
import { analyze, compare, leaderboard } from '@hangman-lab/analyzer';
import { describe, expect, test } from 'vitest';
import { render } from '../packages/analyzer/src/cli/commands.ts';
import { comparisonView } from '../packages/analyzer/src/views/comparison.ts';
import { leaderboardView } from '../packages/analyzer/src/views/leaderboard.ts';
import { summaryView } from '../packages/analyzer/src/views/summary.ts';
import { NO_COLOURS } from '../packages/terminal/src/index.ts';
import { field, match, SHORT_WORDS, textOf } from './support/verdicts.ts';

const THREE = ['random', 'candidate', 'frequency'];
const namesOf = (rows) => rows.map(({ name }) => name);

/** The games as they would be had these strategies forfeited them, before any guess. */
function forfeited(games, culprits: string[], isChosen = (_game) => true) {
  return games.map((game) => {
    const [two, three] = [game.player2, game.player3].map((name) => culprits.includes(name));
    if (!(two || three) || !isChosen(game)) return game;
    const winner = game.player3 === null || (two && three) ? 1 : two ? 3 : 2;
    const winnerStrategy = [game.chooser, game.player2, game.player3][winner - 1];
    return { ...game, guesses: 0, letters: '', winner, winnerStrategy, fault: 'timeout' };
  });
}

describe('the leaderboard', () => {
  test("has the summary's figures, best first", async () => {
    const games = await field(THREE);
    const [{ rows, best, verdict }, summary] = [await leaderboard(games), await analyze(games)];
    expect(namesOf(rows)).toEqual(['candidate', 'frequency', 'random']);
    expect(rows).toMatchObject(
      summary.strategies.map(({ name, winRate, interval }, index) => {
        const { elo } = summary.ratings[index];
        return { place: index + 1, name, games: 400, winRate, interval, elo, faults: 0 };
      }),
    );
    expect(rows.map((row) => row.tiedWithAbove)).toEqual([false, false, false]);
    expect(best).toEqual(['candidate']);
    expect(verdict).toBe('candidate is the best of 3 strategies, by more than luck.');
  });

  test('marks neighbours that the games cannot tell apart', async () => {
    const names = ['a=frequency', 'b=frequency', 'candidate', 'random'];
    const result = await leaderboard(await field(names, { allowSame: true }));
    expect(textOf(result, leaderboardView)).toMatch(
      / 1 +candidate.*\n +2 +[ab] .*\n +3= +[ab] .*\n +4 +random/,
    );
  });

  test('names no best of equals after two words', async () => {
    const names = [1, 2, 3, 4, 5, 6].map((number) => `s${number}=random`);
    const games = await field(names, {
      dictionary: undefined,
      allowSame: true,
      games: 4,
      seed: 219,
    });
    const { best, verdict } = await leaderboard(games);
    expect(best).toHaveLength(6);
    expect(verdict).toMatch(/^s1 is first of 6.*No lead can be clear after only 2 words\.$/);
  });

  test('tells one story where the chooser wins most games', async () => {
    const names = ['frequency', 'candidate', 'survivor', 'tactician', 'random'];
    const games = await field(names, { dictionary: undefined, lives: 2, games: 400 });
    const { rows } = await leaderboard(games);
    expect(
      rows.map(({ name, winRate, tiedWithAbove }) => [
        name,
        Math.round(1600 * winRate),
        tiedWithAbove,
      ]),
    ).toEqual([
      ['tactician', 374, false],
      ['candidate', 182, false],
      ['survivor', 176, true],
      ['frequency', 15, false],
      ['random', 2, true],
    ]);
    expect(rows.toSorted((a, b) => b.elo - a.elo)).toEqual(rows);
  });

  test('fits a screen for 20 bots', async () => {
    const names = Array.from({ length: 20 }, (_, index) => `student_number_${index}=random`);
    const games = await field(names, { allowSame: true, games: 4 });
    const lines = textOf(await leaderboard(games), leaderboardView)
      .trimEnd()
      .split('\n');
    expect(lines.length).toBeLessThanOrEqual(24);
    expect(lines.filter(({ length }) => length > 80)).toEqual([]);
  });

  test('is the same from a run and its gauntlet as from the whole field', async () => {
    const whole = await field([...THREE, 'entropy']);
    const isLate = ({ player3 }) => player3 === 'entropy';
    const asRun = (games, run) =>
      games.map((game, index) => ({ ...game, run, game: index + 1, runGames: games.length }));
    const gauntlet = asRun(whole.filter(isLate), 'late');
    const joined = await leaderboard([...(await field(THREE)), ...gauntlet]);
    expect(joined).toEqual(await leaderboard(whole));
    expect((await leaderboard(gauntlet)).verdict).toContain('Not every pair met');
  });

  test('puts withdrawn bots last, and neither wins between them', async () => {
    const games = forfeited(await field([...THREE, 'entropy'], { games: 20 }), [
      'candidate',
      'entropy',
    ]);
    const { rows, notes } = await leaderboard(games);
    expect(rows.slice(2)).toMatchObject([
      { name: 'candidate', games: 60, winRate: 0, faults: 60 },
      { name: 'entropy', games: 60, winRate: 0, faults: 60, tiedWithAbove: true },
    ]);
    expect(notes).toEqual([]);
  });

  test('is no surer of a bot that won once than of one that never won', async () => {
    const all = await field([...THREE, 'entropy'], { games: 100 });
    const spared = all.find(({ winnerStrategy }) => winnerStrategy === 'candidate');
    const games = forfeited(all, ['candidate', 'entropy'], (game) => game !== spared);
    const [once, never] = (await leaderboard(games)).rows.slice(2);
    expect([once.winRate, never.winRate]).toEqual([1 / 300, 0]);
    expect(once.shownInterval[1]).toBeGreaterThan(never.shownInterval[1]);
  });

  test('judges groups that never met apart', async () => {
    const runs = await Promise.all([
      match({ player2: 'candidate', player3: 'random' }),
      match({ player2: 'entropy', player3: 'frequency' }),
    ]);
    const { verdict, best, rows } = await leaderboard(runs.flat());
    expect(verdict).toMatch(/no one ranking\. candidate is the best.* entropy is the best/);
    expect(best).toEqual(['candidate', 'entropy']);
    expect(rows.filter((row) => row.tiedWithAbove)).toEqual([]);
  });

  test.each([
    [4, 'Even intervals that do not overlap can be luck', [true, false]],
    [26, 'Its interval overlaps another, but the gap itself is clear', [false, true]],
  ])('says so when its intervals seem to disagree with it: seed %d', async (seed, words, kind) => {
    const games = await field(['frequency', 'random', 'alphabetical'], { games: 60, seed });
    const { rows, best, verdict } = await leaderboard(games);
    const isApart = ({ shownInterval }) => shownInterval[1] < rows[0].shownInterval[0];
    expect([
      rows.some((row) => best.includes(row.name) && isApart(row)),
      best.length === 1 && !rows.slice(1).every(isApart),
    ]).toEqual(kind);
    expect(verdict).toContain(words);
    expect((await analyze(games)).verdict).toContain(words);
  });

  test('ranks solo games by misses where all are won', async () => {
    const result = await leaderboard(await field(THREE, { solo: true }));
    expect(namesOf(result.rows)).toEqual(['candidate', 'frequency', 'random']);
    expect(result.rows[1]).toMatchObject({ elo: null, winRate: 1, tiedWithAbove: false });
    expect(textOf(result, leaderboardView)).toMatch(/Misses +95% interval/);
  });

  test('names the best of a sweep, and those that it cannot be told from', async () => {
    const games = await field(['random', 'a=frequency', 'b=frequency', 'candidate'], {
      solo: true,
      allowSame: true,
    });
    const names = {
      random: 'bot:depth=1',
      a: 'bot:depth=2',
      b: 'bot:depth=10',
      candidate: 'other',
    };
    const swept = games.map((game) => ({
      ...game,
      player2: names[game.player2],
      winnerStrategy: names[game.player2],
    }));
    const result = await leaderboard(swept);
    expect(result.sweeps).toMatchObject([
      { name: 'bot', parameters: ['depth'], best: ['bot:depth=10', 'bot:depth=2'] },
    ]);
    expect(textOf(result, leaderboardView).replace(/\s+/g, ' ')).toContain(
      'bot:depth=10 ties for first of 3 settings of bot: the games cannot tell it from bot:depth=2.',
    );
  });

  test('comes as CSV and Markdown', async () => {
    const result = await leaderboard(await field(THREE));
    const as = (format) => render(result, leaderboardView, format, NO_COLOURS);
    expect(as('csv')).toMatch(/^place,name,games,winRate,elo,faults,.*\n1,candidate,400,/);
    expect(as('markdown')).toMatch(/\| +1 +\| candidate +\|/);
  });
});

describe('a forfeit', () => {
  test('is a loss, and is left out of the figures on guesses', async () => {
    const games = await match({ player2: 'candidate' });
    const isShort = ({ word }) => word.length <= 5;
    const summary = await analyze(forfeited(games, ['candidate'], isShort));
    const rest = await analyze(games.filter((game) => !isShort(game)));
    const count = games.filter(isShort).length;
    const { wins, meanGuesses, meanMisses, hitRate, meanWinLength } = rest.strategies[0];
    expect(summary).toMatchObject({ games: 200, forfeits: count, guesses: rest.guesses });
    expect(summary.strategies).toMatchObject([
      { games: 200, faults: count, wins, meanGuesses, meanMisses, hitRate, meanWinLength },
      { faults: 0, meanWinLength: rest.strategies[1].meanWinLength },
    ]);
    expect(summary.notes).toEqual([
      expect.stringContaining(`${count} games were forfeited, by candidate`),
    ]);
  });

  test('costs a solo guesser its place, however few its misses', async () => {
    const all = await field(['candidate', 'frequency'], { solo: true });
    const games = forfeited(all, ['candidate'], ({ word }) => word.length <= 5);
    expect((await analyze(games)).verdict).toMatch(/^frequency is the best.*percentage points/);
    const { differences } = await compare([all, games]);
    expect(differences[0]).toMatchObject({ metric: 'winRate', ahead: 'from' });
  });

  test.each([true, false])('in every game leaves no figure broken; solo: %s', async (solo) => {
    const games = forfeited(await field(THREE, { solo, games: 4 }), THREE);
    const summary = await analyze(games);
    expect(summary.guesses.mean).toBeNull();
    const text = [
      textOf(summary, summaryView),
      textOf(await leaderboard(games), leaderboardView),
      textOf(await compare([games, games]), comparisonView),
    ];
    expect(text.join()).not.toMatch(/NaN|Infinity|undefined|null/);
  });
});

describe('choosers', () => {
  const against = (chooser: string, options = {}) =>
    match({ player3: 'none', lives: 12, chooser, games: 200, ...options });

  test('are ranked where lives are limited', async () => {
    const games = [...(await against('shuffle')), ...(await against('rare'))];
    const summary = await analyze(games);
    const wins = games.filter(({ winnerStrategy }) => winnerStrategy === 'rare').length;
    expect(summary.choosers).toMatchObject([
      { name: 'rare', games: 200, wins },
      { name: 'shuffle', tiedWithAbove: false },
    ]);
    expect(summary.chooserVerdict).toMatch(/^rare is the hardest of 2 choosers/);
    expect(textOf(summary, summaryView)).toMatch(/Choosers\n.*\n +rare/);
  });

  test('are no fair test against different guessers', async () => {
    const games = [
      ...(await against('shuffle')),
      ...(await against('rare', { player2: 'candidate' })),
    ];
    expect((await analyze(games)).chooserVerdict).toContain(
      'differ in opponents, so this is no fair',
    );
  });

  test('are not ranked where they cannot win', async () => {
    const runs = await Promise.all(['shuffle', 'rare'].map((chooser) => match({ chooser })));
    expect((await analyze(runs.flat())).choosers).toBeUndefined();
  });
});

describe('house rules', () => {
  test('get a section each, and the last columns of the CSV', async () => {
    const runs = await Promise.all([{}, { hitAgain: true }, { wrongWordCost: 2 }].map(match));
    const summary = await analyze(runs.flat());
    const standard = {
      mode: 'duel',
      lives: null,
      hitAgain: false,
      wholeWord: false,
      wrongWordCost: 1,
    };
    expect(summary.sections.map(({ rules }) => rules)).toEqual(
      expect.arrayContaining([
        standard,
        { ...standard, hitAgain: true },
        { ...standard, wholeWord: true, wrongWordCost: 2 },
      ]),
    );
    expect(textOf(summary, summaryView)).toContain(
      'no limit on lives and another turn after a hit',
    );
    const headers = [
      render(summary, summaryView, 'csv', NO_COLOURS),
      render(await compare(runs), comparisonView, 'csv', NO_COLOURS),
    ].map((csv) => csv.split('\n')[0]);
    expect(headers[0]).toBe('mode,lives,table,item,figure,value,hitAgain,wholeWord,wrongWordCost');
    expect(headers[1]).toMatch(
      /^table,run,file,mode,lives,strategy,.*,hitAgain,wholeWord,wrongWordCost$/,
    );
  });

  test('whole words rank solo guessers by guesses', async () => {
    // Here the one with fewer misses takes more guesses.
    const options = { player3: 'none', wholeWord: true, dictionary: SHORT_WORDS, games: 400 };
    const runs = await Promise.all(
      ['candidate', 'entropy'].map((player2) => match({ ...options, player2 })),
    );
    const [first, second] = (await analyze(runs.flat())).strategies;
    expect(first.meanGuesses).toBeLessThan(second.meanGuesses);
    expect(first.meanMisses).toBeGreaterThan(second.meanMisses);
    expect((await compare(runs)).differences).toMatchObject([
      { metric: 'meanMisses' },
      {
        metric: 'meanGuesses',
        difference: expect.closeTo(first.meanGuesses - second.meanGuesses, 9),
      },
    ]);
  });
});

describe('what changed between versions', () => {
  const versions = (options = {}) =>
    Promise.all(
      ['alphabetical', 'frequency', 'candidate'].map((player2) => match({ player2, ...options })),
    );

  test('each run is set against the one before, and each duel is stated once', async () => {
    const result = await compare(await versions());
    const stated = result.differences.filter((difference) => difference.stated);
    expect(stated.map(({ from, to }) => `${from.strategy} ${to.strategy}`)).toEqual([
      'alphabetical frequency',
      'alphabetical candidate',
      'frequency candidate',
    ]);
    expect(result.differences).toHaveLength(6);
    expect(result.warnings).toEqual([]);
    const least = stated.toSorted((a, b) => a.p - b.p)[0];
    expect(least.pAdjusted / least.p).toBeCloseTo(3, 9);
    expect(textOf(result, comparisonView)).not.toContain('random (');
  });

  test('the words newly won and newly lost are counted and listed', async () => {
    const [, before, after] = await versions();
    const won = (games) => games.flatMap(({ winner, word }) => (winner === 2 ? word : []));
    const onlyIn = (a, b) =>
      won(a)
        .filter((word) => !won(b).includes(word))
        .sort();
    const [gained, lost] = [onlyIn(after, before), onlyIn(before, after)];
    const result = await compare([before, after]);
    expect(result.differences[0]).toMatchObject({
      gained: { count: gained.length, words: gained.slice(0, 10) },
      lost: { count: lost.length, words: lost.slice(0, 10) },
    });
    expect(textOf(result, comparisonView)).toContain(
      `Newly won in run 2: ${gained.length} words, such as "${gained[0]}"`,
    );
  });
});
