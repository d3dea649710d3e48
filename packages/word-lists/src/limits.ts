// How large a word list may be.
import type { FileKind } from '@hangman-lab/text/limits';

/** In one entry. */
export const MAX_CHARACTERS = 64;

/** Different letters, in a whole list. */
export const MAX_LETTERS = 128;

export const WORD_LIST: FileKind = {
  name: 'a word list',
  maxMebibytes: 256,
  maxEntries: 5_000_000,
};

/** KHangMan's kind of XML. */
export const KVTML_SIGNATURE: RegExp = /^[^<\w]*<(.*<)?kvtml[\s>]/s;
