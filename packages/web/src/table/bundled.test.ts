// The page reads the bundled files in a plain way. It must get what the real readers get.
import { readFileSync } from 'node:fs';
import { forChildren } from '@hangman-lab/games/children';
import { parseWords } from '@hangman-lab/word-lists';
import { parseCapitals } from '@hangman-lab/word-lists/capitals/index';
import { expect, test } from 'vitest';
import { bundledCapitals, bundledWords } from './bundled.ts';

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url));

test.each([
  ['everyday', 'dictionary.txt'],
  ['tech', 'data/technology_words.txt'],
  ['topics', 'data/topics.txt'],
])('the %s words', (name, path) => {
  expect(bundledWords(name)).toEqual(forChildren(parseWords(read(path)).entries));
});

test.each([
  [false, 'data/countries_and_capitals.txt'],
  [true, 'data/world_capitals.txt'],
])('the capitals, with world %s', (isWorld, name) => {
  expect(bundledCapitals(isWorld)).toEqual(parseCapitals(read(name), { name }).capitals);
});
