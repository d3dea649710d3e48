// The one round under the games, and the deck that deals its answers.
import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { Round } from './round.ts';
import { Deck, deckOf, EXACT, knownOf, PLAIN } from './words.ts';

const roundOn = (word: string, lives = 30, spelling = PLAIN) =>
  Round.on(
    word,
    { lives, wrongWordCost: 2 },
    { spelling, known: knownOf({ words: [word] }, spelling), ignoresPunctuation: true },
  );

test('a plain letter reveals its accented forms, and an accented one its plain form', () => {
  const round = roundOn('Chișinău');
  round.guess('S');
  round.guess('á');
  expect(round.pattern).toBe('___ș__ă_');
  expect(round.guess('ă')).toEqual({ kind: 'refused', guess: 'a', why: 'repeated-letter' });
});

test('with exact letters, an accent makes another letter and another word', () => {
  const round = roundOn('niño', 30, EXACT);
  round.guess('n');
  expect(round.pattern).toBe('n___');
  expect(['ó', 'nino', 'Ñ', 'NIÑO'].map((entry) => round.guess(entry).kind)).toEqual([
    'miss',
    'wrong',
    'hit',
    'right',
  ]);
});

test('a letter of another script is a miss, once', () => {
  const round = roundOn('Oslo');
  expect([round.guess('ж').kind, round.guess('Ж').kind]).toEqual(['miss', 'refused']);
  expect([round.board.missed, round.livesLeft, round.played.length]).toEqual([['ж'], 29, 1]);
});

test.each(['straße', 'STRASSE', 'strase'])('%s names straße', (entry) => {
  const round = roundOn('straße');
  expect(round.guess(entry).kind).toBe('right');
  expect(round.pattern).toBe('straße');
});

test('no guess is taken once the round is over', () => {
  const round = roundOn('Oslo', 1);
  round.guess('x');
  for (const entry of ['o', 'ж', 'oslo']) {
    expect(round.guess(entry)).toMatchObject({ kind: 'refused', why: 'game-over' });
  }
});

test('any Latin word can be won with a to z, and keeps its length throughout', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'abzéñøłßæœþðđıİșǰ'), minLength: 1 });
  fc.assert(
    fc.property(letters, fc.constantFrom(' ', '-', '’', '4'), letters, (...parts) => {
      const round = roundOn(parts.join(''));
      for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
        if (!round.game.isOver) round.guess(letter);
        expect(round.pattern).toHaveLength(parts.join('').length);
      }
      expect(round.isWon).toBe(true);
    }),
    { seed: 8 },
  );
});

test('a deck deals everything before it repeats, and nothing twice running', () => {
  const deck = new Deck([1, 2, 3], seedrandom('deck'));
  const passes = Array.from({ length: 100 }, () => [deck.deal(), deck.deal(), deck.deal()]);
  for (const pass of passes) expect(pass.toSorted()).toEqual([1, 2, 3]);
  expect(new Set(passes.map(String)).size).toBe(6);
  expect(passes.flat().filter((item, index, all) => item === all[index - 1])).toEqual([]);
});

test('with weights, a deck deals in proportion to them', () => {
  const deck = deckOf({ words: ['a', 'b', 'c'], weights: [3, 0, 1] }, seedrandom('deck'));
  const dealt = Array.from({ length: 4000 }, () => deck.deal());
  expect(dealt).not.toContain('b');
  expect(dealt.filter((word) => word === 'a').length / 4000).toBeCloseTo(0.75, 1);
});
