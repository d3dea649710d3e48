import { expect, test } from 'vitest';
import { lexiconOf, turnAfter } from '../../../../tests/support/engine.ts';
import { Dice, type Lexicon } from '../index.ts';
import { Derivation } from './derivation.ts';

/** The derived words that fit, likeliest first. */
function fitting(derivation: Derivation, known: Lexicon, word: string, guesses = '') {
  const { board } = turnAfter(known, word, guesses);
  const found: [string, number][] = [];
  derivation.ofLength(word.length).words.eachFitting(board, (letters, start, weight) => {
    const spelling = letters.subarray(start, start + word.length);
    found.push([Array.from(spelling, (letter) => known.alphabet.letters[letter]).join(''), weight]);
  });
  return found.sort((a, b) => b[1] - a[1]).map(([spelt]) => spelt);
}

// A made-up language, so that no rule of a real one could help.
const STEMS = [...'бвгджзклмнпр'].flatMap((first) =>
  [...'аеиоу'].map((vowel) => `${first}${vowel}${first}т`),
);

test.each([
  ['an ending', (stem) => [`${stem}ыш`, `${stem}юф`]],
  [
    'a beginning',
    (stem) => [`шы${[...stem].reverse().join('')}`, `фю${[...stem].reverse().join('')}`],
  ],
])('it finds the word that %s is missing from', (_, formsOf) => {
  const [missing, ...words] = STEMS.flatMap(formsOf);
  const known = lexiconOf(words);
  expect(fitting(new Derivation(known.spellings()), known, missing)).toEqual([missing]);
});

test('the words that fit a board do not depend on the boards before it', () => {
  const all = STEMS.flatMap((stem) => [`${stem}ыш`, `${stem}юф`]);
  const known = lexiconOf(all.filter((_, index) => index % 5 !== 0));
  const unseen = all.filter((_, index) => index % 5 === 0);
  const derivation = new Derivation(known.spellings());
  for (const guesses of ['ы', 'ыа', 'ыаб', 'ю', 'еы', '']) {
    const boardOf = (word: string) => turnAfter(known, word, guesses).board.pattern();
    for (const word of unseen) {
      const expected = unseen.filter((other) => boardOf(other) === boardOf(word));
      expect(fitting(derivation, known, word, guesses).sort()).toEqual(expected.sort());
    }
  }
});

test('of the 130,000 words that a list with one stem lacks, it keeps only the likeliest', () => {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const all = [...'aeiouybcdf'].flatMap((first) =>
    letters.flatMap((a) =>
      letters.flatMap((b) => letters.map((last) => `stem${first}${a}${b}${last}`)),
    ),
  );
  // The later the last letter, the likelier a word is to be in the list.
  const dice = new Dice();
  const known = lexiconOf(all.filter((_, index) => dice.roll() < ((index % 26) / 30) ** 2));
  const found = fitting(new Derivation(known.spellings()), known, all[0]);
  expect(all.length - known.size).toBeGreaterThan(130_000);
  expect(found.length).toBeGreaterThan(1000);
  expect(found.length).toBeLessThanOrEqual(40_000);
  expect(found[0].at(-1) > 'p').toBe(true);
});
