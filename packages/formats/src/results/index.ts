// Reading the results file.
export { COLUMNS, guardCell } from './columns.ts';
export { NotResultsError, readResults } from './read.ts';
export { type BadRow, detached, type GameRecord, type Player, type Setup } from './record.ts';
