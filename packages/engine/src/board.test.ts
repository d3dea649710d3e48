import { expect, test } from 'vitest';
import { Alphabet, NO_LETTER } from './alphabet.ts';
import { Board } from './board.ts';

function boardOf(word: string, lives?: number) {
  const board = new Board(Alphabet.of([word])).start(word, lives);
  const guess = (letter: string) => board.guess(board.alphabet.indexOf(letter));
  return { board, guess };
}

test('the alphabet has all of a-z only if the words have one of them', () => {
  expect(Alphabet.of(['bär']).letters.join('')).toBe('abcdefghijklmnopqrstuvwxyzä');
  expect(Alphabet.of(['ёж', 'кто-то']).letters.join('')).toBe('жкотё');
});

test('the alphabet is in code-point order, also beyond 16 bits', () => {
  expect(Alphabet.of(['𐐨ｚ']).letters).toEqual(['ｚ', '𐐨']);
});

test.each(['', 'ab', 'A', '-', 'é'])('%j is not a letter of a-z', (text) => {
  expect(Alphabet.of(['a']).indexOf(text)).toBe(NO_LETTER);
});

test('anything but a letter shows from the start', () => {
  expect(boardOf("rock 'n' roll-2").board.pattern()).toBe("____ '_' ____-2");
});

test('a hit reveals every position, and the last one solves the board', () => {
  const { board, guess } = boardOf('sees');
  expect([guess('e'), board.pattern(), board.isOver]).toEqual([2, '_ee_', false]);
  expect([guess('s'), board.isSolved, board.misses]).toEqual([2, true, 0]);
});

test('the last life ends the game unsolved', () => {
  const { board, guess } = boardOf('cat', 2);
  guess('x');
  expect([board.livesLeft, board.isOver]).toEqual([1, false]);
  guess('y');
  expect([board.isOver, board.isSolved]).toEqual([true, false]);
});

test('a letter cannot be guessed twice', () => {
  const { guess } = boardOf('cat');
  guess('a');
  expect(() => guess('a')).toThrow(RangeError);
  expect(() => guess('?')).toThrow(RangeError);
});

test('a new game keeps nothing of the last', () => {
  const { board, guess } = boardOf('banana');
  guess('n');
  board.start('cat');
  expect([guess('n'), board.pattern(), board.guessedLetters()]).toEqual([0, '___', ['n']]);
});
