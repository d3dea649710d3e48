import { inspect } from 'node:util';
import { analyze, formatResults, parseResults } from '@hangman-lab/analyzer';
import { UserError } from '@hangman-lab/messages';
import { expect, test } from 'vitest';
import { DICTIONARY } from '../../../../tests/support/engine.ts';
import { createGame, type SteppedGame, simulate } from '../index.ts';
import { createGame as createUnderNode } from '../node/index.ts';

const dictionary = DICTIONARY.filter((_, index) => index % 40 === 0);
const LETTERS = [...'esiarntolcdupmghbyfvkwzxqj'];

const inOrder = (letters: string[]) => (view) =>
  letters.find((letter) => !view.guessed.includes(letter));

function finished(game: SteppedGame, agent = inOrder(LETTERS)) {
  while (!game.over) game.play(agent(game.view));
  return game.row;
}

test.each([
  {},
  { lives: 6, chooser: 'evil' },
  { opponent: 'candidate', wrongWordCost: 2, lives: 9 },
  { opponent: 'random', first: 3, hitAgain: true },
  { holdout: 0.5 },
])('the caller is shown what a bot is, and plays its games, with %j', async (options) => {
  const agentWith = (seen: unknown[]) => (view) => {
    seen.push({ ...view, candidates: view.candidates(), random: view.random() });
    const [word, ...others] = view.candidates();
    return view.rules.wholeWord && others.length < 3 ? word : inOrder(LETTERS)(view);
  };
  const { opponent = 'none', first = 2, ...shared } = { dictionary, seed: 7, ...options };
  const [shownToBot, shownToCaller] = [[], []];
  const player2 = { name: 'agent', create: () => ({ guess: agentWith(shownToBot) }) };
  const seats = opponent === 'none' ? { player3: opponent } : { player3: opponent, first };
  let game = await createGame({ ...shared, opponent, first });
  for await (const row of simulate({ ...shared, ...seats, player2, games: 5 })) {
    const own = finished(game, agentWith(shownToCaller));
    expect(own).toEqual({ ...row, game: 1, runGames: 1, run: own.run });
    game = game.next();
  }
  expect(shownToCaller.length).toBeGreaterThan(5);
  expect(shownToCaller).toEqual(shownToBot);
});

test('a move gives its outcome, after the reply of the opponent', async () => {
  const game = await createGame({ word: 'cab', opponent: 'alphabetical' });
  expect(game.play('z')).toEqual({ hit: false, over: false, won: false });
  expect(game.view.pattern).toBe('_a_');
  expect(game.play('c')).toEqual({ hit: true, over: true, won: false });
  expect(game.row).toMatchObject({ letters: 'zacb', winner: 3, winnerStrategy: 'alphabetical' });
  const alone = await createGame({ word: 'Ice cream', wholeWord: true, name: 'ada' });
  expect(alone.play('ice cream')).toEqual({ hit: true, over: true, won: true });
  expect(alone.row).toMatchObject({ letters: '[icecream]', winnerStrategy: 'ada' });
  expect(() => alone.play('e')).toThrow('is over');
});

test.each([
  ['e', 'repeated the letter "e"'],
  ['?', 'not one lower-case letter'],
  ['heron', 'a whole word may be guessed only with'],
  [undefined, 'not a letter as a string'],
])('the illegal move %j says why, and changes nothing', async (move, why) => {
  const options = { word: 'heron', opponent: 'random', seed: 1 };
  const [game, twin] = [await createGame(options), await createGame(options)];
  for (const each of [game, twin]) each.play('e');
  expect(() => game.play(move)).toThrow(UserError);
  expect(() => game.play(move)).toThrow(why);
  expect(finished(game)).toEqual(finished(twin));
});

test('nothing shows the secret before the end, even where it is the only word', async () => {
  const game = await createGame({ word: 'heron', lives: 1 });
  game.play('e');
  const seen = [game, game.view.candidates()];
  expect(inspect(seen, { depth: 9, getters: true, showHidden: true })).not.toContain('heron');
  game.play('z');
  expect(game.row).toMatchObject({ word: 'heron', winner: 1 });
});

test.each([
  [{}, /A word list is needed/],
  [{ dictionary, first: 3 }, /opponent/],
  [{ dictionary, opponent: 'candidat' }, /Did you mean "candidate"/],
  [{ dictionary, live: 6 }, /lives/],
  [{ dictionary, name: '' }, /name/],
  [{ dictionary: '<kvtml version="2.0"></kvtml>' }, /parseWords/],
  [{ word: 'heron', chooser: 'evil' }, /both say which words/],
])('options %# are refused', async (options, message) => {
  await expect(createGame(options)).rejects.toThrow(message);
});

test('games of other seeds, words or play are analysed together, each once', async () => {
  const rows = [];
  for (let turn = 0; turn < 20; turn++) {
    const other = inOrder([...LETTERS.slice(turn), ...LETTERS]);
    rows.push(finished(await createGame({ dictionary, lives: 6, seed: turn + 2 })));
    rows.push(finished(await createGame({ dictionary, lives: 6, seed: 1 }), other));
    rows.push(finished(await createGame({ word: dictionary[turn], lives: 6, seed: 1 })));
  }
  const { games, warnings } = await analyze(rows);
  expect({ games, warnings }).toEqual({ games: 60, warnings: [] });
  expect(await parseResults(await formatResults(rows))).toEqual(rows);
});

test.each([
  [{}, 1],
  [{ holdout: 0.2 }, 0],
  [{ dictionary: ['cat', 'dog', 'emu', 'fox'], known: ['cat', 'yak'] }, 0.25],
  [
    {
      dictionary: [
        ['cat', 9],
        ['dog', 1],
      ],
      known: ['cat'],
      weighted: true,
    },
    0.9,
  ],
  [{ word: 'zzz' }, 0],
])(
  'the caller and a bot are told the share of secrets that are known: %#',
  async (given, share) => {
    const options = { dictionary, seed: 1, ...given };
    const told = [(await createGame(options)).knownShare];
    const create = ({ knownShare }) => told.push(knownShare) && { guess: inOrder(LETTERS) };
    await analyze(simulate({ ...options, player2: { name: 'bot', create }, games: 1 }));
    expect(told).toEqual([share, share]);
  },
);

test('under Node there is a dictionary by default', async () => {
  expect(finished(await createUnderNode({ seed: 1 })).dictionary).toMatch(/^dictionary\.txt@/);
});
