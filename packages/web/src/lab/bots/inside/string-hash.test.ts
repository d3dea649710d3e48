import { expect, test } from 'vitest';
import { sipHash } from './string-hash.ts';

// From `hash(text) & 0xffffffff` in Python 3.11, with PYTHONHASHSEED=0.
test.each([
  ['a', 3097171987],
  ['jazz', 3434511846],
  ['hangman', 4087677034],
  ['sandwich', 703155003],
  ['alphabets', 2647974129],
  ['abcdefghijklmnopqrstuvwxyz', 3540453855],
])('%s is hashed as Python hashes it', (text, hash) => {
  expect(sipHash(new TextEncoder().encode(`<${text}>`), 1, text.length) >>> 0).toBe(hash);
});
