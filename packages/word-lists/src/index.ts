// Word lists, in the forms that people have them.
export { cleanEntry } from './entry.ts';
export { MAX_LETTERS } from './limits.ts';
export { WORD_LIST_OPTIONS, type WordListOptions } from './options.ts';
export { readWordList, type WordEntry, type WordSource } from './read.ts';
export { checkHasCounts, checkLetterCount, type WordList } from './word-list.ts';
