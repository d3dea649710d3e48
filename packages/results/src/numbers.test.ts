import { expect, test } from 'vitest';
import { plainNumber, respeltNumber } from './numbers.ts';

test.each([
  ['7.0', 7],
  ['7,00', 7],
  [' 7 ', 7],
  ["'7", 7],
  ['1,234', 1234],
  ['1.234', 1234],
  ['1\u202f234', 1234],
  ["1'234'567", 1234567],
  ['1.234,00', 1234],
  ['1,234.00', 1234],
  ['12,34,567', 1234567],
  ['1.000', 1000],
  ['4.2E+01', 42],
  ['7.00E+00', 7],
])('%j is %d', (cell, value) => {
  expect(respeltNumber(cell, false)).toBe(value);
});

test.each(['', '7.5', '-7', '1,23', '1,234,56', '0x10', 'seven', '1.5E+00', '1e999'])(
  '%j is no whole number',
  (cell) => {
    expect(plainNumber(cell)).toBeNaN();
    expect(respeltNumber(cell, false)).toBeNaN();
  },
);

test('three zeros are decimals in a sheet that writes three decimals', () => {
  expect(respeltNumber('6.000', true)).toBe(6);
  expect(respeltNumber('1,234.000', true)).toBe(1234);
});

test('a number that lost its last digits is marked as rounded', () => {
  expect(respeltNumber('4,29E+09', false)).toEqual({ about: 4_290_000_000 });
});
