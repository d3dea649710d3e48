import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DICTIONARY,
  lexiconOf,
  patternOf,
  playAll,
  turnAfter,
} from '../../../../tests/support/engine.ts';
import { Alphabet, Lexicon, lettersOf, type Turn } from '../index.ts';

function check(words: string[], numRuns: number) {
  const lexicon = lexiconOf(words);
  const { letters } = lexicon.alphabet;
  const property = fc.property(
    fc.nat(words.length - 1),
    fc.shuffledSubarray([...letters], { maxLength: 2 }),
    (index, guessed) => {
      const word = words[index];
      const board = patternOf(word, guessed);
      const fitting = lexicon.words.filter(
        (other) => other.length === word.length && patternOf(other, guessed) === board,
      );
      const candidates = turnAfter(lexicon, word, guessed).candidates();
      expect(candidates.words()).toEqual(fitting);
      expect(candidates.letterCounts()).toEqual(
        letters.map((letter) => fitting.filter((each) => each.includes(letter)).length),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns });
}

test('the candidates are the words that fit, and their letters are counted right', () => {
  check(DICTIONARY, 300);
});

test('so too for long words with givens, over an alphabet of more than 64 letters', () => {
  const unit = fc.constantFrom(
    ...'abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяαβγδεζηθικ',
  );
  const half = fc.string({ unit, minLength: 20, maxLength: 20 });
  const word = fc.tuple(half, fc.constantFrom('-', ' ', 'a'), half).map((parts) => parts.join(''));
  check([...new Set(fc.sample(word, { seed: 1, numRuns: 300 }))], 200);
});

test('so too where a letter has more answers than two bytes can number', () => {
  const words = Array.from({ length: 70_000 }, (_, index) =>
    index.toString(2).padStart(17, '0').replaceAll('0', 'α').replaceAll('1', 'β'),
  );
  const lexicon = lexiconOf(words);
  for (const word of [words[1], words[65_536], words[69_999]]) {
    expect(turnAfter(lexicon, word, 'β').candidates().words()).toEqual([word]);
  }
});

test('an unknown word leaves no candidates', () => {
  const lexicon = lexiconOf(['cat', 'cot']);
  expect(turnAfter(lexicon, 'act', 'a').candidates().size).toBe(0);
  expect(turnAfter(lexicon, 'cats', '').candidates().size).toBe(0);
});

test.each([
  ['shuffle', 'a-z', 'aeint'],
  ['evil', 'a-z', 'aeint'],
  ['shuffle', 'more than 32 letters', 'aeäöüßçéñя𐐨'],
])('the candidates follow game after game against %s, over %s', (chooser, _, letters) => {
  const unit = fc.constantFrom(...letters);
  const half = fc.string({ unit, minLength: 2, maxLength: 2 });
  const word = fc
    .tuple(half, fc.constantFrom('', '', '', '-'), half)
    .map((parts) => parts.join(''));
  const words = [...new Set(fc.sample(word, { seed: 1, numRuns: 400 }))];
  let checked = 0;
  // Moves are often made without asking, so that the set has several to catch up on.
  const guess = (turn: Turn) => {
    const { board } = turn;
    if (turn.random() < 0.5) {
      return board.unguessedAt(
        Math.floor(turn.random() * (board.alphabet.size - board.guessedCount)),
      );
    }
    const [guessed, pattern] = [board.guessedLetters(), board.pattern()];
    const fitting = words.filter(
      (each) => patternOf(each, guessed) === pattern && !board.wrongWords.includes(lettersOf(each)),
    );
    expect(turn.candidates().words()).toEqual(fitting.toSorted());
    checked++;
    return turn.random() < 0.2 ? fitting[0] : turn.candidates().likeliestLetter(board);
  };
  playAll({ words, chooser, players: [{ guess }], wholeWord: true, deals: 100 });
  expect(checked).toBeGreaterThan(200);
});

test('a list may be given as one text', () => {
  const words = ['a', "don't", 'ice cream', 'zebra', '𐐨𐐩', '𐐨😀𐐩'].toSorted();
  const lexicon = new Lexicon(words.join('\n'), Alphabet.of(words));
  expect([lexicon.size, lexicon.words]).toEqual([6, words]);
  for (const word of words)
    expect(turnAfter(lexicon, word, '').candidates().words()).toEqual([word]);
});
