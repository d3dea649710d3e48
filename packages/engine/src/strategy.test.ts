import { expect, test } from 'vitest';
import { findChooser, findGuesser } from './index.ts';

test('a name keeps the parameters that were given, and an identity has them all', () => {
  expect(findGuesser('ngram:beam=50')).toMatchObject({
    name: 'ngram:beam=50',
    identity: 'ngram:order=6,beam=50',
  });
  expect(findGuesser('Survivor:width=all').name).toBe('survivor:width=all');
});

test.each([
  ['frequncy', 'Did you mean "frequency"?'],
  ['tact', 'Did you mean "tactician"?'],
  ['zzzzzz', 'Use random, frequency,'],
  ['random:depth=2', 'takes no parameters'],
  ['survivor:widht=2', 'Did you mean "width"?'],
  ['survivor:width=0', 'cannot be "0"'],
  ['survivor:width=1.5', 'cannot be "1.5"'],
  ['survivor:width=2,width=3', 'twice'],
  ['tactician:endgame=all', '1 to 30'],
])('%s is refused with its mend', (text, mend) => {
  expect(() => findGuesser(text)).toThrow(mend);
});

test('a guesser is no chooser', () => {
  expect(() => findChooser('entropy')).toThrow(
    'Use shuffle, uniform, weighted, rare, evil or minimax.',
  );
});
