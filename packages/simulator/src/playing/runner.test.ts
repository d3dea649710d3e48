import { parseReference } from '@hangman-lab/bots';
import { rulesFrom } from '@hangman-lab/engine';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { plainBot } from '../../../../tests/support/bots.ts';
import { NODE } from '../node/platform.ts';
import { ACTIVITY_BYTES, Activity } from './activity.ts';
import { excerptOf } from './excerpt.ts';
import { startRunner } from './runner.ts';
import { WITHDRAWAL_BYTES, Withdrawals } from './withdrawals.ts';

/** A run in which each of the `pairs` plays "cab" from both sides, or the only guesser plays it. */
async function runOf(players, { games = 4, signal = undefined, pairs = [[0, 1]], ...setup } = {}) {
  const notices = [];
  const runner = await startRunner(
    {
      guessers: players.map((player, index) => ({
        ...parseReference(player),
        identity: `${index}`,
      })),
      chooser: parseReference('shuffle'),
      lists: { alphabet: [...'abcdef'], dictionary: { text: 'cab', size: 1 } },
      rules: rulesFrom({ solo: players.length === 1 }),
      seed: 1,
      onFault: 'forfeit',
      botTimeout: 0.05,
      inMemory: true,
      ...setup,
    },
    NODE,
    { signal, onNotice: (notice) => notices.push(notice) },
  );
  onTestFinished(() => runner.stop());
  const names = runner.guessers.map(({ name }) => name);
  const seatings =
    players.length === 1
      ? [{ player2: 0, first: 2 }]
      : pairs.flatMap(([player2, player3]) => [2, 3].map((first) => ({ player2, player3, first })));
  const batches = runner.play({
    range: { first: 1, count: games },
    games,
    schedule: { seatings, gamesPerDeal: seatings.length },
    names: [...names, runner.chooser.name],
    rows: false,
    detailed: Infinity,
  });
  const played = [];
  async function finish() {
    for await (const { details } of batches) {
      played.push(...details.map(({ moves, winner, fault }) => [moves.join(''), winner, fault]));
    }
    return played;
  }
  return { runner, batches, notices, played, finish };
}

const never = () => new Promise(() => {});
const repeater = plainBot('repeater', ({ guessed }) => guessed[0]);

describe('a fault', () => {
  test('loses the game to the other guesser, and the moves before it are kept', async () => {
    const { finish, runner } = await runOf(['alphabetical', repeater], {
      games: 2,
      botTimeout: 60,
    });
    expect(await finish()).toEqual([
      ['a', 2, 'illegal'],
      ['ab', 2, 'illegal'],
    ]);
    expect(runner.reports()).toMatchObject([
      {
        guesser: 1,
        name: 'repeater',
        guesses: 3,
        faults: { error: 0, timeout: 0, illegal: 2 },
        firstFault: { kind: 'illegal', game: 1, word: 'cab', pattern: '_a_', guessed: ['a'] },
      },
    ]);
  });

  test('loses to the chooser in solo', async () => {
    const { finish } = await runOf([plainBot('thrower', (view) => view.none.such)], { games: 1 });
    expect(await finish()).toEqual([['', 1, 'error']]);
  });

  test('stops the run under stop, after the games before it, and names the other choice', async () => {
    let guesses = 0;
    const bot = plainBot('mine', () => (++guesses === 8 ? 'a' : undefined));
    const { finish, played } = await runOf([bot], { onFault: 'stop', games: 100 });
    await expect(finish()).rejects.toThrow(
      /mine repeated the letter "a" in game 3 .* --on-fault forfeit/,
    );
    expect([played.length, guesses]).toEqual([2, 8]);
  });

  test("of a chooser stops any run, and a chooser is asked once for a deal's games", async () => {
    const choose = vi.fn(({ deal }) => (deal < 3 ? 'cab' : 'jazz'));
    const chooser = parseReference({ name: 'picker', create: () => ({ choose }) });
    const { finish, played } = await runOf(['random', 'frequency'], {
      chooser,
      games: 10,
      botTimeout: 60,
    });
    await expect(finish()).rejects.toThrow(
      'The chooser picker chose "jazz", which is not in the dictionary, at deal 3.',
    );
    expect([played.length, choose.mock.calls.length]).toEqual([4, 3]);
  });
});

test('a bot that cannot start is left out, or under stop is an error', async () => {
  const players = [{ name: 'broken', create: () => ({}) }, 'random', 'frequency'];
  const { runner } = await runOf(players);
  expect(runner.guessers.map(({ name }) => name)).toEqual(['random', 'frequency']);
  expect(runner.leftOut).toEqual([
    { index: 0, reason: expect.stringContaining('broken must return') },
  ]);
  await expect(runOf(players, { onFault: 'stop' })).rejects.toThrow('broken must return');
});

describe('withdrawal', () => {
  test('comes after timeouts in three games running, though the bot answers in each', async () => {
    const late = plainBot('late', ({ guessed }) => (guessed.length > 0 ? never() : undefined));
    const { finish, runner, notices } = await runOf(['alphabetical', late], { games: 5 });
    expect(await finish()).toEqual(['a', 'ab', 'a', '', ''].map((moves) => [moves, 2, 'timeout']));
    expect(runner.reports()).toMatchObject([{ withdrawn: true, faults: { timeout: 5 } }]);
    expect(notices).toEqual([expect.stringMatching(/late .* withdrawn/)]);
  });

  test('does not come to a bot that finishes a game in between', async () => {
    let games = 0;
    const bot = plainBot('fitful', ({ guessed }) =>
      guessed.length === 0 && ++games % 3 !== 0 ? never() : undefined,
    );
    const { finish } = await runOf([bot], { games: 6 });
    expect((await finish()).map(([, winner]) => winner)).toEqual([1, 1, 2, 1, 1, 2]);
  });

  test('nor to one that keeps time in a game that its opponent forfeits', async () => {
    let games = 0;
    const fitful = plainBot('fitful', () => (++games % 2 === 1 ? never() : undefined));
    const opener = plainBot('opener', ({ guessed }) => (guessed.length === 0 ? 'f' : '?'));
    const { finish, runner } = await runOf([fitful, opener], { games: 8 });
    expect((await finish()).map(([, , fault]) => fault)).toEqual(
      Array(4).fill(['timeout', 'illegal']).flat(),
    );
    expect(runner.reports()[0].withdrawn).toBe(false);
  });

  test('of both guessers gives the game to the chooser', async () => {
    const { finish } = await runOf([plainBot('x', never), plainBot('y', never), 'random'], {
      games: 12,
      pairs: [
        [0, 2],
        [1, 2],
        [0, 1],
      ],
    });
    expect((await finish()).at(-1)).toEqual(['', 1, 'timeout']);
  });

  const FOUR_WORDS = {
    alphabet: [...'abcdef'],
    dictionary: { text: 'ab\ncab\nface\nfaded', size: 4 },
  };
  const EVERYONE = {
    lists: FOUR_WORDS,
    games: 24,
    pairs: [
      [0, 1],
      [0, 2],
      [0, 3],
    ],
  };
  const RIVALS = ['random', 'frequency', 'alphabetical'];

  test('does not come for one slow word, whose other games are not waited for', async () => {
    const waits = vi.fn(never);
    const bot = plainBot('slow', ({ pattern }) => (pattern.length === 3 ? waits() : undefined));
    const { finish, runner } = await runOf([bot, ...RIVALS], EVERYONE);
    expect((await finish()).filter(([, , fault]) => fault)).toHaveLength(6);
    expect(runner.reports()).toMatchObject([{ withdrawn: false, faults: { timeout: 6 } }]);
    expect(waits).toHaveBeenCalledTimes(3);
  });

  test('comes at the third word, however many games each word has', async () => {
    const waits = vi.fn(never);
    const { finish, runner } = await runOf([plainBot('hangs', waits), ...RIVALS], EVERYONE);
    await finish();
    expect(runner.reports()).toMatchObject([{ withdrawn: true, faults: { timeout: 24 } }]);
    expect(waits).toHaveBeenCalledTimes(3 + 3 + 1);
  });

  function twoThreads() {
    const timeouts = new Int32Array(new ArrayBuffer(2 * WITHDRAWAL_BYTES));
    const assignment = { timeouts, setup: { chooser: {}, lists: FOUR_WORDS } };
    return [1, 1, 0].map((guesser) => new Withdrawals(assignment, guesser));
  }

  test('is counted over all threads, and is for good', () => {
    const [here, there, other] = twoThreads();
    const news = ['ab', 'cab', 'face', 'faded'].map((word, at) =>
      [here, there][at % 2].timedOut(word, 0),
    );
    expect(news).toEqual([false, false, true, false]);
    there.keptTime();
    expect([other.isWithdrawn, here.isWithdrawn]).toEqual([false, true]);
  });

  test('does not come for slow games that ran beside quick ones, and ended together', () => {
    const [here, there] = twoThreads();
    const before = here.gamesOnTime;
    there.keptTime();
    for (const word of ['ab', 'cab', 'face']) here.timedOut(word, before);
    expect(here.isWithdrawn).toBe(false);
  });
});

describe('a run in memory', () => {
  test.each(['random', 'survivor', plainBot('mine')])(
    'lets a timer abort it (%#)',
    async (player) => {
      const { finish } = await runOf([player], {
        games: 1e10,
        onFault: 'stop',
        signal: AbortSignal.timeout(100),
      });
      await expect(finish()).rejects.toMatchObject({ name: 'TimeoutError' });
    },
  );

  test('says which bot was thinking when it was aborted', async () => {
    const stop = new AbortController();
    const stuck = plainBot('stuck', () => stop.abort(new Error('enough')) ?? never());
    const { finish, runner } = await runOf(['random', stuck], {
      onFault: 'stop',
      signal: stop.signal,
    });
    await expect(finish()).rejects.toThrow('enough');
    expect(runner.thinking()).toEqual(['stuck']);
  });

  test('asks a bot nothing more once the loop is left', async () => {
    const asked = vi.fn();
    const { batches } = await runOf([plainBot('mine', asked)], { games: 1e10, onFault: 'stop' });
    for await (const _ of batches) break;
    const before = asked.mock.calls.length;
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect([before > 0, asked.mock.calls.length]).toEqual([true, before]);
  });

  test('starts many bots without a warning from Node', async () => {
    const warn = vi.spyOn(process, 'emitWarning');
    const { runner } = await runOf(
      Array.from({ length: 20 }, (_, index) => plainBot(`bot${index}`)),
    );
    expect([runner.guessers.length, warn.mock.calls]).toEqual([20, []]);
  });
});

test("a suspension is no part of a bot's time", () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const memory = new SharedArrayBuffer(ACTIVITY_BYTES);
  const [player, watcher] = [new Activity(memory), new Activity(memory)];
  player.begin(0);
  for (const milliseconds of [20, 60_000, 20]) watcher.tick(milliseconds);
  now.mockReturnValue(60_040);
  expect(player.end()).toBeLessThan(300);
});

test('only the first lines that a bot prints are shown, whole and with its name', () => {
  const shown = [];
  const print = excerptOf('ann', (line) => shown.push(line));
  for (let line = 1; line <= 50; line++)
    for (const piece of ['line ', `${line}\r`, '\n']) print(piece);
  expect([shown.length, shown[0], shown[9]]).toEqual([11, '[ann] line 1', '[ann] line 10']);
});
