import { expect, test } from 'vitest';
import { Alphabet, Game, NO_LETTER, type Rules, rulesFrom } from './index.ts';

function gameOf(word: string, rules: Partial<Rules> = {}) {
  const alphabet = Alphabet.of([word, 'a']);
  const game = new Game(alphabet, rulesFrom(rules)).start(word);
  const moveOf = (text: string) => (text.length > 1 ? text : alphabet.indexOf(text));
  /** Gives who made each move. */
  const play = (...moves: string[]) =>
    moves.map((text) => {
      const { player } = game;
      game.play(moveOf(text));
      return player;
    });
  return { game, play, why: (text: string) => game.whyIllegal(moveOf(text)) };
}

test.each([
  [{}, [2, 3, 2, 3, 2]],
  [{ hitAgain: true }, [2, 2, 3, 3, 2]],
  [{ solo: true }, [2, 2, 2, 2, 2]],
])('with %j the turns go %j, and the last letter wins', (rules, players) => {
  const { game, play } = gameOf('cat', rules);
  expect(play('c', 'x', 'a', 'y', 't')).toEqual(players);
  expect([game.winner, game.guesses, game.board.misses]).toEqual([2, 5, 2]);
});

test('the right word wins, by its letters alone', () => {
  const { game, play } = gameOf('ice cream', { wholeWord: true });
  play('e', 'icec-ream');
  expect([game.winner, game.board.pattern()]).toEqual([3, 'ice cream']);
  expect(game.movesAsText()).toEqual(['e', '[icecream]']);
});

test('a wrong word need not be a word, passes the turn, and is one miss whatever it costs', () => {
  const { game, play } = gameOf('cat', { hitAgain: true, wrongWordCost: 3, lives: 5 });
  play('qçq');
  const { board } = game;
  expect([game.player, board.misses, board.livesLeft]).toEqual([3, 1, 2]);
  expect([board.wrongWords, board.guessedLetters()]).toEqual([['qçq'], []]);
  play('cot');
  expect([game.winner, board.misses, board.livesLeft]).toEqual([1, 2, 0]);
});

test.each([6, Infinity])('a wrong word of infinite cost ends a game of %d lives', (lives) => {
  const { game, play } = gameOf('cat', { wrongWordCost: Infinity, lives });
  play('cot');
  expect([game.winner, game.board.livesLeft]).toEqual([1, 0]);
});

test('an illegal move is explained, and throws without changing the game', () => {
  const { game, play, why } = gameOf('cat', { wholeWord: true });
  play('a', 'cot');
  const moves = ['a', '?', 'cats', 'ca-', 'c-ot'];
  expect(moves.map(why)).toEqual([
    'repeated-letter',
    'not-a-letter',
    'wrong-length',
    'wrong-length',
    'repeated-word',
  ]);
  for (const move of moves) expect(() => play(move)).toThrow(RangeError);
  for (const letter of [NO_LETTER, 26, 0.5]) expect(() => game.play(letter)).toThrow(RangeError);
  expect([game.guesses, game.player, why('cat')]).toEqual([2, 2, undefined]);
  play('cat');
  expect(why('t')).toBe('game-over');
  expect(() => play('t')).toThrow(RangeError);
  expect(gameOf('cat').why('cat')).toBe('words-not-allowed');
});

test('each guesser may name 100 words in a game', () => {
  const { game, play, why } = gameOf('cat', { wholeWord: true });
  const letters = 'abcdefghijklmnopqrstuvwxyz';
  const wrong = (index: number) => `z${letters[index % 26]}${letters[Math.floor(index / 26)]}`;
  play('x');
  for (let index = 0; index < 199; index++) play(wrong(index));
  expect([game.player, game.wordsLeft, why('cat')]).toEqual([2, 1, undefined]);
  play('y');
  expect([game.player, game.wordsLeft, why('cat')]).toEqual([3, 0, 'too-many-words']);
  expect([game.start('cat', 3).wordsLeft, game.board.wrongWords]).toEqual([100, []]);
});

test.each([
  [{}, undefined, 2],
  [{}, 2, 3],
  [{}, 'both', 1],
  [{ solo: true }, undefined, 1],
] as const)('with %j a forfeit by %s is a win for %i', (rules, loser, winner) => {
  const { game, play } = gameOf('cat', rules);
  play('a');
  game.forfeit(loser);
  expect([game.winner, game.movesAsText()]).toEqual([winner, ['a']]);
});

test('lives can be spent without a move', () => {
  const { game } = gameOf('cat', { lives: 3 });
  game.spendLives(1);
  expect([game.board.livesLeft, game.board.misses, game.guesses, game.player]).toEqual([
    2, 0, 0, 2,
  ]);
  game.spendLives(5);
  expect([game.board.livesLeft, game.winner]).toEqual([0, 1]);
});

test('a secret that is not known can be told as the game goes', () => {
  const { game, play } = gameOf('___', { solo: true, wholeWord: true });
  play('e');
  game.swapWord('_a_');
  play('a', 'bat');
  expect([game.board.pattern(), game.board.misses, game.isOver]).toEqual(['_a_', 2, false]);
  game.swapWord('cat');
  play('cat');
  expect(game.winner).toBe(2);
});
