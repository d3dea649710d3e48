import { expect, test } from 'vitest';
import { fitForChildren } from './hard-words.ts';

test('a mix that loses a word claims only what its other words prove', () => {
  const mix = [
    { word: 'jazz', share: 0.8 },
    { word: 'kill', share: 0.2 },
  ];
  expect(fitForChildren({ low: 0.5, high: 0.5, exact: true, mix })).toEqual({
    low: expect.closeTo(0.3 / 0.8),
    high: 0.5,
    exact: false,
    mix: [{ word: 'jazz', share: 1 }],
  });
});
