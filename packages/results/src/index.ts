// The results file: its columns, and how its rows are read.
export * from './columns.ts';
export { recordOf } from './game-row.ts';
export { NotResultsError, ResultsParser, readRows } from './parser.ts';
export { type Batch, rowsIn } from './scanned-rows.ts';
