import { expect, test } from 'vitest';
import { formatRulesCell, parseRulesCell, splitGuesses } from './columns.ts';

test.each([
  ['', { hitAgain: false, wholeWord: false, wrongWordCost: 1 }],
  ['hit-again', { hitAgain: true, wholeWord: false, wrongWordCost: 1 }],
  ['whole-word=1', { hitAgain: false, wholeWord: true, wrongWordCost: 1 }],
  ['hit-again whole-word=12', { hitAgain: true, wholeWord: true, wrongWordCost: 12 }],
])('the rules cell "%s" is written and read', (cell, rules) => {
  expect(formatRulesCell(rules)).toBe(cell);
  expect(parseRulesCell(cell)).toEqual(rules);
});

test.each(['vowels-cost', 'hit-again=2', 'whole-word', 'whole-word=0', 'whole-word=1.5'])(
  'the rule %s is refused by name',
  (rule) => {
    expect(parseRulesCell(`hit-again ${rule}`)).toEqual({
      problem: expect.stringContaining(`"${rule}"`),
    });
  },
);

test('a word in brackets is one guess', () => {
  expect(splitGuesses('𐐨[able]s')).toEqual([
    { text: '𐐨', isWord: false },
    { text: 'able', isWord: true },
    { text: 's', isWord: false },
  ]);
});
