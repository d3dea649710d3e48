// Makes one entry of a list into a word, or says why it is none.
import { cleanWord, hasLetter, withoutAccents } from '../text/index.ts';
import { MAX_CHARACTERS } from './limits.ts';

export interface CleaningOptions {
  readonly foldAccents?: boolean;
}

export interface Flaw {
  /** Follows `2 entries`. */
  readonly reason: string;
}

const NO_LETTER: Flaw = { reason: 'without a letter' };
const TOO_LONG: Flaw = { reason: `longer than ${MAX_CHARACTERS} characters` };
const DAMAGED: Flaw = { reason: 'with a control character or a damaged one' };

/** Nearly every entry of a large list is clean already, and these tests cost far less than cleaning. */
const CLEAN_PLAIN = /^[a-z]+$/;
const CLEAN_ACCENTED = /^(?=[^ς\u0530-\u{10ffff}]+$)\p{Ll}+$/u;
const UNREADABLE = /[\p{Cc}\p{Cs}\ufffd]/u;
/** Cleaning shortens an entry, but not by this much; a line that never ends is not worth the work. */
const HOPELESS_LENGTH = 64 * MAX_CHARACTERS;

export function wordOrFlaw(text: string, { foldAccents }: CleaningOptions): string | Flaw {
  if (text.length > HOPELESS_LENGTH) return TOO_LONG;
  if (text.length <= MAX_CHARACTERS && (foldAccents ? CLEAN_PLAIN : CLEAN_ACCENTED).test(text)) {
    return text;
  }
  const word = foldAccents ? cleanWord(withoutAccents(cleanWord(text))) : cleanWord(text);
  if (UNREADABLE.test(word)) return DAMAGED;
  if (!hasLetter(word)) return NO_LETTER;
  return word.length > MAX_CHARACTERS && [...word].length > MAX_CHARACTERS ? TOO_LONG : word;
}

/** One entry as a list would hold it, or `undefined` if a list would skip it. */
export function cleanEntry(text: string, options: CleaningOptions = {}): string | undefined {
  const word = wordOrFlaw(text, options);
  return typeof word === 'string' ? word : undefined;
}
