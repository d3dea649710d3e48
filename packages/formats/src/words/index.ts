// Word lists, in the forms that people have them.
export { type CleaningOptions, cleanEntry } from './entry.ts';
export { MAX_LETTERS } from './limits.ts';
export { readWordList, type WordList, type WordListOptions } from './word-list.ts';
