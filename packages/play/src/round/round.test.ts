// The one round under both games, and the deck that deals its answers.
import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { Deck } from './deck.ts';
import { Round } from './round.ts';

const RULES = { lives: 30, wrongWordCost: 2, ignoresPunctuation: true };

test('a plain letter reveals its accented forms, and an accented one its plain form', () => {
  const round = new Round('Chișinău', RULES);
  round.guessLetter('S');
  round.guessLetter('á');
  expect(round.pattern).toBe('___Ș__Ă_');
  expect(round.guessLetter('ă')).toEqual({ kind: 'refused', guess: 'A', why: 'repeat' });
});

test('a letter of another script is a miss, once', () => {
  const round = new Round('Oslo', RULES);
  expect([round.guess('ж').kind, round.guess('Ж').kind]).toEqual(['miss', 'refused']);
  expect([round.missed, round.livesLeft, round.guesses]).toEqual([['Ж'], 29, 1]);
});

test.each(['straße', 'STRASSE', 'strase'])('%s names straße', (entry) => {
  const round = new Round('straße', RULES);
  expect(round.guess(entry).kind).toBe('right');
  expect(round.pattern).toBe('STRAßE');
});

test('no guess is taken once the round is over', () => {
  const round = new Round('Oslo', { ...RULES, lives: 1 });
  round.guess('x');
  expect(() => round.guess('o')).toThrow('The round is over');
});

test('any Latin word can be won with a to z, and keeps its length throughout', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'abzéñøłßæœþðđıİșǰ'), minLength: 1 });
  fc.assert(
    fc.property(letters, fc.constantFrom(' ', '-', '’', '4'), letters, (...parts) => {
      const round = new Round(parts.join(''), RULES);
      for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
        if (!round.isOver) round.guess(letter);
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
