// Reading the results file.
export * from './columns.ts';
export { NotResultsError, readResults } from './read.ts';
export { type BadRow, detached, type GameRow, type Player, type Setup } from './row.ts';
