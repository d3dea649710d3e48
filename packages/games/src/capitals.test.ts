// The hint names the country, and never the capital.
import { expect, test } from 'vitest';
import { hintFor } from './capitals.ts';

test.each([
  ['Poland', 'Warsaw', 'Poland'],
  ['MONACO', 'Monaco', '******'],
  ['Mexico', 'Mexico City', '******'],
  ['Guinea-Bissau', 'Bissau', 'Guinea-******'],
  ['Sao Tome and Principe', 'São Tomé', '*** **** and Principe'],
  ['El Salvador', 'San Salvador', 'El ********'],
  ['Tunisia', 'Tunis', '*****ia'],
  ['Romania', 'Bucharest', 'Romania'],
])('%s, with %s', (country, city, shown) => {
  expect(hintFor({ country, city })).toBe(`The capital of ${shown}`);
});
