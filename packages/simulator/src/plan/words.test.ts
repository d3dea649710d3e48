import { readWordList } from '@hangman-lab/word-lists/node';
import { expect, test } from 'vitest';
import { readRunWords as readWith } from './words.ts';

const readRunWords = (options, seed) => readWith(options, seed, readWordList);

const dictionary = [...'abcdefghijklmnopqrsñ'].map((letter) => `${letter}at`);

test('--holdout splits the dictionary by the seed, and each part has the id of its own words', async () => {
  const {
    dictionary: dealt,
    known,
    alphabet,
  } = await readRunWords({ dictionary, holdout: 0.25 }, 1);
  expect([dealt.words.length, dealt.size, known.size]).toEqual([5, 5, 15]);
  expect([...dealt.words, ...known.words].sort()).toEqual(dictionary);
  expect(alphabet).toContain('ñ');
  for (const part of [dealt, known]) expect(part.id).toBe((await readWordList(part.words)).id);
  expect((await readRunWords({ dictionary, holdout: 0.25 }, 1)).dictionary.id).toBe(dealt.id);
  expect((await readRunWords({ dictionary, holdout: 0.25 }, 2)).dictionary.id).not.toBe(dealt.id);
});

test('every word is as likely to be held out', async () => {
  const times = new Map(dictionary.map((word) => [word, 0]));
  for (let seed = 0; seed < 400; seed++) {
    const { words } = (await readRunWords({ dictionary, holdout: 0.25 }, seed)).dictionary;
    for (const word of words) times.set(word, times.get(word) + 1);
  }
  // Four standard deviations either side of 100.
  expect([...times.values()].filter((count) => Math.abs(count - 100) > 35)).toEqual([]);
});

test('held-out words keep their counts, and are taken out of a known list too', async () => {
  const counted = dictionary.map((word) => [word, word.codePointAt(0)]);
  const options = {
    dictionary: counted,
    known: [...dictionary, 'zoo'],
    weighted: true,
    holdout: 0.5,
  };
  const { dictionary: dealt, known, notices } = await readRunWords(options, 1);
  expect(dealt.weights).toEqual(dealt.words.map((word) => word.codePointAt(0)));
  expect([known.words.length, known.weights]).toEqual([11, undefined]);
  expect(notices.at(-1)).toContain('know 0 of the 10 words');
});

test('with a known list, a notice says how much of the dictionary it gives away', async () => {
  const { notices } = await readRunWords({ dictionary, known: ['bat', 'cat', 'dat', 'zoo'] }, 1);
  expect(notices.at(-1)).toBe('The guessers know 3 of the 20 words that can be dealt (15%).');
});

test('the same words without their counts are another list', async () => {
  const options = {
    dictionary: [
      ['cat', 9],
      ['dog', 1],
    ],
    known: ['cat', 'dog'],
  };
  expect((await readRunWords(options, 1)).known).toBeUndefined();
  expect((await readRunWords({ ...options, weighted: true }, 1)).known).toBeDefined();
});
