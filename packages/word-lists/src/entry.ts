// Makes one entry of a list into a word, or says why it is none.
import { cleanWord, hasLetter, isDamaged, lowerCase, withoutAccents } from '@hangman-lab/text';
import type { WordListOptions } from './options.ts';

/** In one entry. */
export const MAX_CHARACTERS = 64;

type CleaningOptions = Pick<WordListOptions, 'foldAccents'>;

interface Flaw {
  /** Follows `2 entries`. */
  readonly reason: string;
}

const NO_LETTER: Flaw = { reason: 'without a letter' };
const TOO_LONG: Flaw = { reason: `longer than ${MAX_CHARACTERS} characters` };
const DAMAGED: Flaw = { reason: 'with a control character or a damaged one' };

/** Letters of Latin, Greek and Cyrillic that need no cleaning but for their case. */
const COMMON = 'a-zA-ZÀ-ÖØ-öø-ɏΑ-ΡΣ-ώЀ-ҁ';
const BARE_WORD = `[${COMMON}][${COMMON}'-]{0,${MAX_CHARACTERS - 1}}`;
/** Nearly every entry of a large list is such a word, and a test costs far less than cleaning. */
const IS_BARE_WORD = new RegExp(`^${BARE_WORD}$`);
const IS_BARE_LINES = new RegExp(`^(?:${BARE_WORD}\\r?\\n)+$`);
const LONGEST_BLOCK = 65_536;
/** Cleaning shortens an entry, but not by this much; a line that never ends is not worth the work. */
const HOPELESS_LENGTH = 64 * MAX_CHARACTERS;

export function wordOrFlaw(text: string, { foldAccents }: CleaningOptions): string | Flaw {
  if (text.length > HOPELESS_LENGTH) return TOO_LONG;
  if (!foldAccents && IS_BARE_WORD.test(text)) return lowerCase(text);
  const word = foldAccents ? cleanWord(withoutAccents(cleanWord(text))) : cleanWord(text);
  if (isDamaged(word)) return DAMAGED;
  if (!hasLetter(word)) return NO_LETTER;
  return word.length > MAX_CHARACTERS && [...word].length > MAX_CHARACTERS ? TOO_LONG : word;
}

/** The words of a block of lines, if each line is a bare word. */
export function bareWords(block: string, { foldAccents }: CleaningOptions): string[] | undefined {
  if (block.length > LONGEST_BLOCK || !IS_BARE_LINES.test(block)) return undefined;
  const lines = lowerCase(block).replaceAll('\r', '').slice(0, -1);
  const words = (foldAccents ? withoutAccents(lines) : lines).split('\n');
  // Folding may lengthen a word.
  return foldAccents && words.some((word) => word.length > MAX_CHARACTERS) ? undefined : words;
}

/** One entry as a list would hold it, or `undefined` if a list would skip it. */
export function cleanEntry(text: string, options: CleaningOptions = {}): string | undefined {
  const word = wordOrFlaw(text, options);
  return typeof word === 'string' ? word : undefined;
}

/** The length of a word, as `--min-length` counts it: spaces, hyphens and digits do not count. */
export function letterCount(word: string): number {
  return /^[a-z]*$/.test(word) ? word.length : (word.match(/\p{L}/gu)?.length ?? 0);
}
