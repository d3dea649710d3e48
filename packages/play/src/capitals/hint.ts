// The hint on the last life, which names the country without giving the capital away.

import { cleanWord, withoutAccents } from '@hangman-lab/text/letters';
import type { Capital } from '@hangman-lab/word-lists/capitals/index';

const WORD = /[\p{L}\p{M}]+/gu;
/** A shorter stretch that two names share is chance. */
const TELLING_LENGTH = 4;

function plain(text: string): string {
  return withoutAccents(cleanWord(text));
}

/** A word of the country, with stars for what the capital has too: `*****ia` for Tunis. */
function masked(word: string, cityWords: readonly string[]): string {
  const spelling = plain(word);
  const isTelling = (text: string): boolean => text.length >= TELLING_LENGTH;
  const stars = '*'.repeat([...word].length);
  if (cityWords.includes(spelling)) return stars;
  if (isTelling(spelling) && cityWords.some((each) => each.includes(spelling))) return stars;
  const part = cityWords.find((each) => isTelling(each) && spelling.includes(each));
  if (part === undefined) return word;
  // Where plain spelling changes the length, as with `ß`, places in the two do not match up.
  if (spelling.length !== word.length) return stars;
  const start = spelling.indexOf(part);
  return word.slice(0, start) + '*'.repeat(part.length) + word.slice(start + part.length);
}

export function hintFor({ country, city }: Capital): string {
  const cityWords = plain(city).match(WORD) ?? [];
  return `The capital of ${country.replace(WORD, (word) => masked(word, cityWords))}`;
}
