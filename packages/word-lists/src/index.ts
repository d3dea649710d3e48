// Word lists, in the forms that people have them.
export type { ColumnChoice, ParsedEntry } from './collector.ts';
export { cleanEntry } from './entry.ts';
export { type ReadingOptions, WORD_LIST_OPTIONS, type WordListOptions } from './options.ts';
export { type ParsedWords, type ParseOptions, parseWords } from './parse.ts';
export {
  type NamedContent,
  type ReadWordList,
  readWordList,
  type WordEntry,
  type WordSource,
} from './read.ts';
export {
  checkHasCounts,
  checkLetterCount,
  hashedText,
  MAX_LETTERS,
  type WordList,
} from './word-list.ts';
