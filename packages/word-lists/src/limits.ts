// How large a word list may be, and how its file is known.
import type { FileKind } from '@hangman-lab/text/limits';
import { ZIP_SIGNATURE } from '@hangman-lab/text/signatures';

/** In one entry. */
export const MAX_CHARACTERS = 64;

/** Different letters, in a whole list. */
export const MAX_LETTERS = 128;

export const HUNSPELL_NAME: RegExp = /\.dic(\.gz)?$/i;

/** KHangMan's kind of XML. */
export const KVTML_SIGNATURE: RegExp = /^[^<\w]*<(.*<)?kvtml[\s>]/s;

export const WORD_LIST: FileKind = {
  name: 'a word list',
  maxMebibytes: 256,
  maxEntries: 5_000_000,
  signatures: [ZIP_SIGNATURE, KVTML_SIGNATURE],
};
