// Reading the results file.
export { COLUMNS, type Column, guardCell, MAX_GAMES, unguardCell } from './columns.ts';
