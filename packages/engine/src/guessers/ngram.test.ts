import { expect, test } from 'vitest';
import { DICTIONARY, lexiconOf, playAll, turnAfter } from '../../../../tests/support/engine.ts';
import { findGuesser, ngramChances, type Rules } from '../index.ts';

const lexicon = lexiconOf(DICTIONARY);
const ngram = findGuesser('ngram').create(lexicon);
const moveAfter = (word: string, guesses: Iterable<string>, rules: Partial<Rules>) =>
  ngram.guess(turnAfter(lexicon, word, guesses, rules));

test('it names a word that it is sure of, where the rules allow', () => {
  expect(moveAfter('question', 'qestin', { wholeWord: true })).toBe('question');
  expect(moveAfter('question', 'qestin', {})).toBeTypeOf('number');
});

test('alone, it does not stake its last lives on a word', () => {
  const rules = { solo: true, wrongWordCost: 2 };
  expect(moveAfter('question', 'qestin', { ...rules, lives: 4 })).toBe('question');
  expect(moveAfter('question', 'qestin', { ...rules, lives: 3 })).toBeTypeOf('number');
});

test('a wrong word no longer counts towards its letters', () => {
  const chanceOfO = (guesses: string[]) =>
    ngramChances(lexicon)(turnAfter(lexicon, 'questian', guesses, { wholeWord: true }).board)[
      lexicon.alphabet.indexOf('o')
    ];
  expect(chanceOfO([...'questin'])).toBeGreaterThan(0.9);
  expect(chanceOfO([...'questin', 'question'])).toBe(0);
});

test('naming words saves it guesses on words that it has never seen', () => {
  const words = DICTIONARY.filter((_, index) => index % 40 === 0);
  const known = DICTIONARY.filter((_, index) => index % 40 !== 0);
  const guesses = (wholeWord: boolean) =>
    playAll({ words, known, players: ['ngram'], wholeWord }).guesses;
  expect(guesses(true)).toBeLessThan(0.95 * guesses(false));
});
