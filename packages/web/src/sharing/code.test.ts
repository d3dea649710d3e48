import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { codeOf, wordSetIn } from './code.ts';
import { MAX_WORDS } from './word-set.ts';

const FORMAT_1 = readFileSync(new URL('fixtures/code-1.txt', import.meta.url), 'utf8').trim();
const RULES = { title: 'Week 1', lives: 4, picture: 'snowman', timeLimit: 60, exactLetters: true };
const SET = {
  ...RULES,
  entries: [{ word: 'heron', hint: 'a tall wader', category: 'Birds' }, { word: 'piñata' }],
};
const codeWith = (changes) =>
  `1.${deflateSync(JSON.stringify({ ...RULES, words: [['owl']], ...changes })).toString('base64url')}`;

test('a link in format 1 opens whole, and so does a new one', async () => {
  expect(await wordSetIn(FORMAT_1)).toEqual(SET);
  expect(await wordSetIn(await codeOf(SET))).toEqual(SET);
  const withNoHint = { ...RULES, entries: [{ word: 'שלום', category: '"<&>"' }] };
  expect(await wordSetIn(await codeOf(withNoHint))).toEqual(withNoHint);
});

test('a link that is cut anywhere is refused, and never played in part', async () => {
  for (let length = 0; length < FORMAT_1.length; length++) {
    await expect(wordSetIn(FORMAT_1.slice(0, length))).rejects.toThrow('cut short or damaged');
  }
});

test.each([
  { words: [] },
  { words: 'owl' },
  { words: [['123']] },
  { words: [['owl', {}]] },
  { lives: 0 },
  { lives: 1e9 },
  { picture: 'constructor' },
  { timeLimit: -1 },
  { title: null },
])('a link with %j is refused', async (changes) => {
  await expect(wordSetIn(codeWith(changes))).rejects.toThrow('damaged');
});

test('a link of a later format, and one that is too large, each say so', async () => {
  await expect(wordSetIn(FORMAT_1.replace('1.', '2.'))).rejects.toThrow('later version');
  await expect(wordSetIn(codeWith({ title: ' '.repeat(2e6) }))).rejects.toThrow('once unpacked');
});

test('no link is made that could not be opened', async () => {
  const entries = Array(MAX_WORDS + 1).fill({ word: 'owl' });
  await expect(codeOf({ ...RULES, entries })).rejects.toThrow('may have 20,000 words');
  await expect(codeOf({ ...RULES, entries: [] })).rejects.toThrow('no words');
});
