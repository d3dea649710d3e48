// Every game can be driven with no screen, cloned for another thread, and restored from JSON.
import { review } from '@hangman-lab/advice';
import { readWordList } from '@hangman-lab/word-lists';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Capitals } from './capitals.ts';
import { Classic } from './classic.ts';
import { coach, lessonsOf, rowsOf } from './coach.ts';
import { Duel } from './duel.ts';
import { Guess } from './guess.ts';
import { Solver } from './solver.ts';
import { restored } from './state.ts';
import { Tech } from './tech.ts';

const entries = ['bat', 'cat', 'hat', 'owl'].map((word) => ({ word, hint: `not ${word[0]}` }));
const list = { entries, seed: 3 };
const guesses = (texts) => [...texts].map((text) => ({ type: 'guess', text }));
const NEXT = { type: 'next' };
const ROUNDS = [...guesses('atbchowl'), NEXT, ...guesses('z')];
const answers = (...texts) =>
  texts.flatMap((text) => [{ type: 'answer', text }, { type: 'think' }]);

test.each([
  [Classic, { ...list, evil: true }, [{ type: 'hint' }, ...ROUNDS]],
  [Tech, list, ROUNDS],
  [Capitals, { capitals: [{ country: 'Peru', city: 'Lima' }], seed: 1 }, ROUNDS],
  [Duel, { ...list, opponent: 'random' }, ROUNDS.flatMap((each) => [each, { type: 'reply' }])],
  [Guess, list, [...answers('3', 'n'), { type: 'undo' }, ...answers('', '2')]],
  [Solver, list, [{ pattern: '_at', missed: 'b' }]],
])('%o is the same game again from its setup and inputs', (Game, setup, inputs) => {
  const game = new Game(setup);
  const opening = game.view;
  const copy = structuredClone(opening);
  for (const [index, input] of inputs.entries()) {
    game.take(input);
    const saved = JSON.parse(JSON.stringify({ setup, inputs: inputs.slice(0, index + 1) }));
    expect(restored(new Game(saved.setup), saved.inputs).view).toEqual(structuredClone(game.view));
  }
  expect(game.view).not.toEqual(copy);
  expect(opening).toEqual(copy);
});

test('a view describes the board, and keeps the secret until the end', () => {
  const game = restored(
    new Classic({ entries: [{ word: 'x-ray' }], seed: 1, lives: 4 }),
    guesses('aq'),
  );
  const { board } = game.view;
  expect(board).toMatchObject({ pattern: '_-_a_', missed: ['q'], livesLeft: 3, stage: 0.25 });
  expect(board.cells.map(({ position }) => position)).toEqual([1, undefined, 2, 3, 4]);
  expect(board.keys.filter(({ state }) => state !== 'new')).toEqual([
    { letter: 'a', state: 'hit' },
    { letter: 'q', state: 'miss' },
  ]);
  expect(JSON.stringify(game.view)).not.toContain('ray');
});

test('the keys are those of the list, and not of the word', () => {
  const { keys } = new Tech({ entries: [{ word: 'да' }, { word: 'нет' }], seed: 1 }).view.board;
  expect(keys.map(({ letter }) => letter)).toEqual(expect.arrayContaining([...'данет']));
});

test('an input out of turn changes nothing', () => {
  const game = restored(new Tech({ entries: [{ word: 'ox' }], seed: 1 }), [NEXT, ...guesses('ox')]);
  const { view } = game;
  expect(restored(game, guesses('z')).view).toEqual(view);
  expect([view.wins, view.points]).toEqual([1, 18]);
});

test('a round is one row, which the coach rates', () => {
  const game = restored(new Classic({ entries: [{ word: 'ox' }], seed: 1 }), guesses(['z', 'ox']));
  expect(rowsOf(game.round)).toMatchObject([
    { letters: 'z[ox]', lives: 6, winner: 2, fault: null },
  ]);
  expect(coach(game.round).map(({ played, fitting }) => [played, fitting])).toEqual([
    ['z', 1],
    ['ox', 1],
  ]);
});

test('the coach rates each guess with the lives that were left, whatever they went on', () => {
  const inputs = [...guesses('z'), { type: 'hint' }, ...guesses('yжxvu')];
  const { round } = restored(new Classic(list), inputs);
  expect(
    coach(round)
      .map(({ played, livesLeft }) => played + livesLeft)
      .join(' '),
  ).toBe('z6 y4 x2 v1');
});

test('review takes the row, and tells the same story as the coach', async () => {
  const dictionary = entries.map(({ word }) => word);
  const { round } = restored(new Classic({ ...list, lives: 3 }), guesses('zatobch'));
  const { id } = await readWordList(dictionary, {});
  const { turns } = await review(rowsOf(round, id), { dictionary, game: 1 });
  expect(turns?.length).toBeGreaterThan(2);
  expect(coach(round)).toEqual(turns?.map((turn) => ({ ...turn, isHint: false })));
});

test('the coach can follow any round of any game', () => {
  const capitals = [
    { country: 'Peru', city: 'Lima' },
    { country: 'Togo', city: 'Lomé' },
  ];
  const games = [
    () => new Classic({ ...list, evil: true, lives: 4 }),
    () => new Tech(list),
    () => new Capitals({ capitals, seed: 1 }),
    () => new Duel({ ...list, opponent: 'random', lives: 5, wrongWordCost: 2 }),
    () => new Duel({ ...list, opponent: 'random', hitAgain: true }),
  ];
  const input = fc.constantFrom(
    ...guesses([...'atbolzж', 'cat', 'owl', 'lome', 'rome']),
    { type: 'guess', as: 'word', text: 'santiago' },
    ...['hint', 'reveal', 'reply', 'reply', 'reply'].map((type) => ({ type })),
  );
  fc.assert(
    fc.property(fc.constantFrom(...games), fc.array(input, { minLength: 9 }), (create, inputs) => {
      const { round } = restored(create(), [...inputs, { type: 'give-up' }]);
      for (const { played, isHit } of coach(round)) {
        expect(isHit).toBe(
          played.length === 1 ? round.game.word.includes(played) : played === round.game.word,
        );
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a lesson has the chance after the answer, unless something else came between', () => {
  const setup = { entries, only: ['cat'], seed: 1, lives: 3 };
  const after = (inputs) =>
    lessonsOf(restored(new Classic(setup), inputs).round).map(({ chanceAfter }) => chanceAfter);
  // Three words end in "at". With one life, one guess in three is right, and with no b, one in two.
  expect(after(guesses('azyct'))).toEqual(
    [1, 2 / 3, 1 / 3, 1, 1].map((chance) => expect.closeTo(chance)),
  );
  expect(after(guesses('zabh'))).toEqual(
    [0.75, 2 / 3, 0.5, 0].map((chance) => expect.closeTo(chance)),
  );
  expect(after([...guesses('a'), { type: 'hint' }, ...guesses('t'), { type: 'give-up' }])).toEqual([
    null,
    null,
  ]);
});
