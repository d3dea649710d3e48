import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DICTIONARY, lexiconOf, patternOf, turnAfter } from '../../../../tests/support/engine.ts';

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
