// `Table.play` has short cuts. Each must leave the game just as playing it move by move does.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLIND_RULES } from './blind-play.ts';
import { Alphabet, Draws, findChooser, findGuesser, type Game, Lexicon, Table } from './index.ts';
import { accepts, rulesFrom } from './rules.ts';

const LETTERS = [
  'abc',
  'abcdefghijklmnopqrstuvwxyz',
  'абвгдежзийклмнопрстуфхцчшщъыьэюя',
  'абвгдежзийклмнопрстуфхцчшщъыьэюяё',
];

const lists = fc.constantFrom(...LETTERS).chain((letters) => {
  const letter = fc.constantFrom(...letters, ...letters.slice(-2).repeat(10));
  const word = fc.tuple(
    letter,
    fc.array(fc.oneof(letter, letter, fc.constant('-')), { maxLength: 3 }),
  );
  return fc.record({
    letters: fc.constant(letters),
    words: fc.uniqueArray(
      word.map((parts) => parts.flat().join('')),
      { minLength: 1, maxLength: 60, size: 'max' },
    ),
  });
});

const settings = fc.record({
  list: lists,
  rules: fc.record({
    solo: fc.boolean(),
    lives: fc.constantFrom(1, 3, 20, Number.POSITIVE_INFINITY),
    hitAgain: fc.constantFrom(false, false, true),
    wholeWord: fc.constantFrom(false, false, true),
  }),
  isWeighted: fc.boolean(),
  knowsAll: fc.constantFrom(true, true, false),
  chooser: fc.constantFrom('shuffle', 'uniform', 'evil'),
  seed: fc.nat(),
});

function stateOf(game: Game) {
  const { board } = game;
  return [
    [game.word, game.moves(), game.winner, game.player],
    [board.pattern(), board.misses, board.livesLeft, board.isSolved, board.guessedMask(0)],
    board.alphabet.letters.map((_, letter) => board.isGuessed(letter)),
  ].join(' ');
}

test.each([
  ['frequency', 'random'],
  ['random', 'random'],
  ['alphabetical', 'frequency'],
  ['candidate', 'candidate'],
])('%s and %s play the same games at once as move by move', (...names) => {
  fc.assert(
    fc.property(settings, ({ list, rules, isWeighted, knowsAll, chooser, seed }) => {
      const words = list.words.toSorted();
      const alphabet = Alphabet.of([list.letters]);
      const weights = isWeighted ? words.map((_, index) => (index + seed) % 4) : undefined;
      const dictionary = new Lexicon(words, alphabet, weights);
      const known = knowsAll ? dictionary : new Lexicon(words.slice(words.length >> 1), alphabet);
      const [player2, player3] = names.map((name) => findGuesser(name).create(known, {}));
      const dealer = findChooser(chooser).create({ dictionary, draws: new Draws(seed, 'w') }, {});
      const table = new Table({ rules, seed, chooser: dealer, dictionary, known });
      for (let deal = 0; deal < 20; deal++) {
        const first = rules.solo || deal % 2 === 0 ? 2 : 3;
        table.play({ player2, player3, first }, deal);
        const atOnce = stateOf(table.game);
        const game = table.begin(first, deal);
        while (!game.isOver)
          table.move((game.player === 2 ? player2 : player3).guess(table.turn()));
        expect(atOnce).toBe(stateOf(game));
      }
    }),
    { numRuns: 150 },
  );
});

test('it turns away a rule that it does not name', () => {
  const rules = rulesFrom({ lives: 6 });
  expect(accepts(BLIND_RULES, rules)).toBe(true);
  expect(accepts(BLIND_RULES, { ...rules, vowelsCost: 2 })).toBe(false);
});
