// A row as the library gives and takes it: one flat record.
export { FAULTS, type Fault, type GameRecord, type PlayerNumber, splitGuesses } from './columns.ts';
