// Word lists, in the forms that people have them.
export type { ColumnChoice } from './collector.ts';
export { cleanEntry } from './entry.ts';
export { type ReadingOptions, WORD_LIST_OPTIONS, type WordListOptions } from './options.ts';
export { type ParsedEntry, type ParsedWords, type ParseOptions, parseWords } from './parse.ts';
export * from './read.ts';
export * from './word-list.ts';
