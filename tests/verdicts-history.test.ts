// Games with a history: a bot was edited or broke down, or the file went through a spreadsheet.
import { analyze, compare, leaderboard } from '@hangman-lab/analyzer';
import { describe, expect, test } from 'vitest';
import { copies, field, match } from './support/verdicts.ts';

const solo = (player2: string, options = {}) =>
  match({ player2, player3: 'none', lives: 6, ...options });

describe('versions of one bot', () => {
  const advice = /bot played differently.*give each version its own label.*compare/;

  test.each([
    ['duels', (name, seed) => match({ player2: `bot=${name}`, player3: 'frequency', seed })],
    ['solo', (name, seed) => solo(`bot=${name}`, { seed })],
    ['solo with every game won', (name, seed) => solo(`bot=${name}`, { seed, lives: undefined })],
  ])('are not pooled in silence: %s', async (_, play) => {
    const [old, again] = [await play('random', 1), await play('random', 2)];
    const games = [...old, ...(await play('candidate', 2))];
    for (const { verdict, notes } of [await analyze(games), await leaderboard(games)]) {
      expect(verdict).toContain('But bot may have been changed between runs');
      expect(notes).toEqual([expect.stringMatching(advice)]);
    }
    expect((await analyze([...old, ...again])).notes).toEqual([]);
  });

  test('are told apart by a few games on the same words, and the opponents are not blamed', async () => {
    const classWith = (bot: string) =>
      field(['ann=frequency', 'ben=entropy', `bot=${bot}`], { games: 4, allowSame: true });
    const first = await classWith('alphabetical');
    const handedInAgain = async (bot: string) =>
      (await classWith(bot))
        .filter(({ player3 }) => player3 === 'bot')
        .map((game, index) => ({ ...game, run: 'gauntlet', game: index + 1, runGames: 8 }));
    const notesWith = async (bot: string) =>
      (await leaderboard([...first, ...(await handedInAgain(bot))])).notes.filter((note) =>
        note.includes('played differently'),
      );
    expect(await notesWith('candidate')).toEqual([expect.stringMatching(advice)]);
    expect(await notesWith('alphabetical')).toEqual([]);
  });

  test('are not suspected because a random opponent had other luck', async () => {
    const duel = (player2, player3) => match({ player2, player3, first: 'both' });
    const games = [await duel('bot=frequency', 'random'), await duel('random', 'bot=frequency')];
    const [before, after] = games.map((run) => run.filter((game) => game.winnerStrategy === 'bot'));
    expect(before.length).not.toBe(after.length);
    expect((await analyze(games.flat())).notes).toEqual([]);
  });

  test('may be either of two that met only each other', async () => {
    const duel = (name, seed) => match({ player2: 'x=frequency', player3: `y=${name}`, seed });
    const { verdict } = await analyze([
      ...(await duel('random', 1)),
      ...(await duel('entropy', 2)),
    ]);
    expect(verdict).toContain('But x or y may have been changed');
  });
});

test('a version that became a date is named as the cause', async () => {
  const first = await solo('frequency');
  const saved = (await solo('candidate')).map((game) => ({ ...game, version: '01.01.2001' }));
  const cause = /A spreadsheet has probably turned a version into the date "01\.01\.2001"/;
  expect((await analyze([...first, ...saved])).verdict).toMatch(cause);
  expect((await leaderboard([...first, ...saved])).verdict).toMatch(cause);
  expect((await compare([first, saved])).cautions).toEqual([expect.stringMatching(cause)]);

  const older = saved.map((game) => ({ ...game, version: '1.0.0' }));
  const { verdict } = await analyze([...first, ...older]);
  expect(verdict).toMatch(/no fair test\. The version column says "1\.0\.0" and "[\d.]+"\.$/);
});

test('misses that leave out forfeited games say so', async () => {
  const before = await solo('frequency');
  const lost = { guesses: 0, letters: '', winner: 1, winnerStrategy: 'shuffle', fault: 'error' };
  const after = (await solo('candidate')).map((game) =>
    game.game > 14 ? { ...game, ...lost } : game,
  );
  const [wins, misses] = (await compare([before, after])).differences;
  expect(wins.sentence).not.toContain('forfeited');
  expect(misses.sentence).toContain(
    'measured on 14 games, and leaves out those that were forfeited: 186 of 200 games in run 2.',
  );
  expect(misses.sentence).toContain('misses less than');
  const twoLeft = after.map((game) => (game.game > 2 ? { ...game, ...lost } : game));
  const [, tooFew] = (await compare([before, twoLeft])).differences;
  expect(tooFew).toMatchObject({ ahead: null, gamesNeeded: null });
});

describe('--until-sure', () => {
  const untilSure = (games) => analyze(games, { untilSure: true });

  test.each([
    ['a duel', () => match(copies('random'))],
    ['a duel played both ways', () => match({ ...copies('random'), first: 'both' })],
    [
      'a solo tournament',
      () => field(['a=random', 'b=random'], { solo: true, lives: 16, allowSame: true }),
    ],
  ])('refuses %s that was sorted by winner', async (_, play) => {
    const games = await play();
    for (const key of ['winner', 'winnerStrategy']) {
      const sorted = games.toSorted((a, b) => `${a[key]}`.localeCompare(`${b[key]}`));
      await expect(untilSure(sorted)).rejects.toThrow('in the order in which they were played');
    }
  });

  test('reads on to the end once a game is missing, but stops early in a shard', async () => {
    const games = await match({ player2: 'candidate' });
    expect(await untilSure(games.toSpliced(2, 1))).toMatchObject({
      games: 199,
      sequential: { outcome: 'ahead' },
    });
    expect((await untilSure(games.slice(100))).games).toBeLessThan(60);
  });

  test.each([false, true])('does not call two level that seldom win; solo: %s', async (solo) => {
    const games = await field(['frequency', 'random'], { solo, lives: 3, games: 3000 });
    const { sequential } = await untilSure(games);
    expect(sequential.outcome).not.toBe('level');
    expect(sequential.strategy).toBe((await analyze(games)).strategies[0].name);
  });
});
