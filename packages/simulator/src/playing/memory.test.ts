// Remembering words gains a hand-in nothing, on a platform with no Node in it.
import { parseReference } from '@hangman-lab/bots';
import { Dice } from '@hangman-lab/engine';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkBots } from '../check/check.ts';
import { IN_MEMORY } from '../platform.ts';
import { simulation } from '../simulation.ts';

const LETTERS = [...'abcdefgh'];
const dictionary = LETTERS.flatMap((a) => LETTERS.flatMap((b) => [`${a}${b}x`, `y${a}${b}`]));

const letterOf = (words, { guessed }) =>
  [...words.join(''), ...LETTERS, ...'xy'].find((letter) => !guessed.includes(letter));

/** Each makes a bot with a fresh state. */
const honest = () => (view) => letterOf(view.candidates(), view);

function remembering(pick = (words) => words, state = { last: [] }) {
  return (view) => {
    const fitting = view.candidates();
    const again = fitting.filter((word) => state.last.includes(word));
    state.last = again.length > 0 ? again : fitting;
    return letterOf(pick(state.last), view);
  };
}

/** Picks one word by a generator that runs on from game to game. */
function ownDice(seed = 1) {
  const dice = new Dice();
  dice.seed(seed, 0);
  return (words) => [words[Math.floor(dice.roll() * words.length)]];
}

function dicing(seed?: number) {
  const pick = ownDice(seed);
  return (view) => letterOf(pick(view.candidates()), view);
}

/** Keeps each word that it has solved, and from then on prefers such words, or shuns them. */
function collecting(isWanted: boolean) {
  const solved = new Set<string>();
  return (view) => {
    const fitting = view.candidates();
    const words = fitting.filter((word) => solved.has(word) === isWanted);
    if (fitting.length === 1) solved.add(fitting[0]);
    return letterOf(words.length > 0 ? words : fitting, view);
  };
}

/** A tournament with one bot, which is a folder's unless `named`. */
async function runOf(make, { named = false, canRestart = true, ...options } = {}) {
  const counts = { restarts: 0, games: new Set() };
  async function launch() {
    let guess = make();
    const restart = () => {
      counts.restarts++;
      guess = make();
    };
    const bot = {
      name: 'bot',
      guess: (view, game) => counts.games.add(game) && { letter: guess(view) },
      restart: canRestart ? restart : undefined,
      stop: async () => {},
    };
    return { bot, source: '' };
  }
  const folder = { bots: [parseReference('bot.mjs')], notices: [] };
  const botsIn = async (path) => (path === 'class' ? folder : undefined);
  const guessers = [named ? 'bot.mjs' : 'class', 'candidate', 'random'];
  const notices = [];
  const onNotice = (notice) => /remembers/.test(notice) && notices.push(notice);
  const run = simulation(
    {
      kind: 'tournament',
      options: { dictionary, guessers, games: 60, seed: 1, onNotice, ...options },
    },
    { ...IN_MEMORY, launch, botsIn },
  );
  const rows = [];
  for await (const game of run) rows.push(game);
  const { memory } = run.botLog().bots[0];
  return { rows, memory, notices, restarts: counts.restarts, asked: counts.games.size };
}

describe('a hand-in that remembers', () => {
  test.each([
    ['the last word', () => remembering(), {}],
    ['every word', () => collecting(true), {}],
    ['words that it did not know', () => learning(), { holdout: 0.5 }],
    ['which words cannot come again', () => collecting(false), { solo: true }],
  ])('%s plays as if it did not', async (_, make, options) => {
    const { rows, memory, notices } = await runOf(make, options);
    expect([memory, notices]).toEqual(['erased', [expect.stringContaining('gains nothing')]]);
    expect(rows).toEqual((await runOf(honest, options)).rows);
  });

  /** Names first the letters of a word that it has all but seen, and that it does not know. */
  function learning() {
    let learnt = '';
    return (view) => {
      const letter = letterOf(view.guessed.length === 0 ? [learnt] : view.candidates(), view);
      const isLearnt = view.guessed.length === 0 && learnt !== '';
      if (view.candidates().length === 0) learnt = view.pattern.replaceAll('_', '');
      return isLearnt ? letter : honest()(view);
    };
  }

  test('is found out though it plays by chance too', async () => {
    expect((await runOf(() => remembering(ownDice()))).memory).toBe('erased');
  });

  test('is found out on a list of a few words', async () => {
    const options = { dictionary: ['aax', 'bbx', 'ccx', 'ddx', 'eex'] };
    expect((await runOf(() => remembering(), options)).memory).toBe('erased');
  });

  test('is restarted, when it is alone, only as a word comes again', async () => {
    const restartsIn = async (games) =>
      (await runOf(() => remembering(), { solo: true, games })).restarts;
    expect((await restartsIn(129)) - (await restartsIn(128))).toBe(1);
    expect(await restartsIn(128)).toBe(await restartsIn(1));
  });

  const outside = { last: [] };
  function lateStarter() {
    const [cheat, plain] = [remembering(), honest()];
    let guesses = 0;
    return (view) => (++guesses > 400 ? cheat(view) : plain(view));
  }
  test.each([
    ['is named by itself', () => remembering(), { named: true }, 'tournament of a folder'],
    ['cannot be restarted', () => remembering(), { canRestart: false }, 'runs apart'],
    ['keeps them elsewhere', () => remembering(undefined, outside), {}, 'does not stop it'],
    ['begins late', lateStarter, { games: 200 }, 'only after it had played'],
  ])('gets a warning if it %s', async (_, make, options, why) => {
    const { memory, notices } = await runOf(make, options);
    expect([memory, notices]).toEqual(['kept', [expect.stringMatching(`^Warning: .*${why}`)]]);
  });

  test.each([
    [20, 'erased'],
    [60, 'kept'],
  ])('and takes a second to start is, with %i games a pair, %s', async (games, memory) => {
    let time = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => time);
    onTestFinished(() => clock.mockRestore());
    const slowToStart = () => {
      time += 1000;
      return remembering();
    };
    expect((await runOf(slowToStart, { games })).memory).toBe(memory);
  });
});

describe('an honest bot', () => {
  test('is never restarted, and outside a folder is asked nothing but its games', async () => {
    const [inFolder, named] = [await runOf(honest), await runOf(honest, { named: true })];
    expect(inFolder).toMatchObject({ rows: named.rows, restarts: 0, notices: [] });
    expect(named.asked).toBe(120);
  });

  test('with a generator of its own keeps its rows, and is not accused', async () => {
    for (let seed = 0; seed < 20; seed++) {
      const { rows } = await runOf(() => dicing(seed), { named: true, games: 20 });
      expect(await runOf(() => dicing(seed), { games: 20 })).toMatchObject({ rows, notices: [] });
    }
  });
});

test('check fails a bot that remembers, and no other', async () => {
  const bots = [() => remembering(), honest, dicing].map((make, index) => ({
    name: `bot${index}`,
    create({ alphabet }) {
      const guess = make();
      const anyLetter = (view) => alphabet.find((letter) => !view.guessed.includes(letter));
      return { guess: (view) => guess(view) ?? anyLetter(view) };
    },
  }));
  const result = await checkBots({ bots, dictionary }, IN_MEMORY);
  expect(result.bots.map(({ problems }) => problems.map(({ kind }) => kind))).toEqual([
    ['memory'],
    [],
    [],
  ]);
});
