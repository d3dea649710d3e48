// Reading the results file.
export * from './columns.ts';
export { type BadRow, type GameRow, type GameSetup, recordOf } from './game-row.ts';
export { NotResultsError, ResultsParser } from './parser.ts';
export { readRecords, readRows } from './read.ts';
