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
  const others = lexiconOf(DICTIONARY.filter((word) => word !== 'question'));
  const chancesOn = ngramChances(others);
  const chanceOfO = (guesses: string[]) =>
    chancesOn(turnAfter(others, 'questian', guesses, { wholeWord: true }).board)[
      others.alphabet.indexOf('o')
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

test.each([
  [1, 'ngram', 'o'],
  [0, 'ngram', 'i'],
  [0, 'ngram:assume=100', 'o'],
])('with a share of %d known, %s goes for %s', (knownShare, name, letter) => {
  const words = ['sting', 'bring', 'cling', 'fling', 'wring', 'thing', 'swong'];
  const known = lexiconOf(words, undefined, undefined, { knownShare });
  const move = findGuesser(name)
    .create(known)
    .guess(turnAfter(known, 'swing', 'swng'));
  expect(known.alphabet.letters[move]).toBe(letter);
});

test('with every word known it plays as candidate, counts and all', () => {
  const setting = {
    words: DICTIONARY.slice(0, 400),
    lives: 6,
    weightOf: (word) => word.charCodeAt(2) || 1,
  };
  expect(playAll({ ...setting, players: ['ngram'] })).toEqual(
    playAll({ ...setting, players: ['candidate'] }),
  );
});

test('with half of the words known it beats candidate, and itself if it is misled', () => {
  const words = DICTIONARY.filter((_, index) => index % 37 === 0);
  const known = DICTIONARY.filter((_, index) => index % 74 !== 0);
  const [told, ...others] = ['ngram', 'ngram:assume=100', 'candidate'].map(
    (name) => playAll({ words, known, lives: 6, players: [name] }).wins,
  );
  expect(told).toBeGreaterThan(Math.max(...others));
});
