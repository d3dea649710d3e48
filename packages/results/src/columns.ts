// The columns of the results file, and how a cell keeps its text safe from spreadsheets.
export { formatRulesCell, type HouseRules, parseRulesCell } from './house-rules.ts';
export {
  FAULTS,
  type Fault,
  type GameRecord,
  type PlayerNumber,
  type RecordedGuess,
  splitGuesses,
} from './record.ts';

/** Format 2. Each format only adds columns at the end: format 1 stops after `version`. */
export const CSV_COLUMNS = [
  'game',
  'word',
  'guesses',
  'winner',
  'winner_strategy',
  'letters',
  'first',
  'player2',
  'player3',
  'chooser',
  'lives',
  'deal',
  'seed',
  'dictionary',
  'known',
  'run',
  'run_games',
  'version',
  'rules',
  'fault',
] as const;

export type Column = (typeof CSV_COLUMNS)[number];

export const MAX_GAMES = 10_000_000_000;
export const MAX_GUESSES = 1000;

const FORMULA_START = /^[=+\-@'\t\r]/;

/** Puts a `'` before text that a spreadsheet would take for a formula. */
export function guardCell(text: string): string {
  return FORMULA_START.test(text) ? `'${text}` : text;
}

/** Undoes `guardCell`. */
export function unguardCell(cell: string): string {
  return cell.startsWith("'") ? cell.slice(1) : cell;
}
