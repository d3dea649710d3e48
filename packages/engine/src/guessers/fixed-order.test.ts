import { expect, test } from 'vitest';
import { playAll } from '../../../../tests/support/engine.ts';

const LETTERS = [...'αβγδεζηθικλμνξοπρστυφχψωабвгдежзийклмноп'];

test.each([1, 8, 31, 32, 33, 40])('alphabetical goes through %i letters in order', (size) => {
  const letters = LETTERS.slice(0, size);
  const { games } = playAll({ words: [letters.join('')], players: ['alphabetical'] });
  expect([...games[0].letters]).toEqual(letters);
});
