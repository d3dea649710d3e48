// Writes figures as one rectangular CSV table, unrounded, with no cell that starts a formula.

import { printable } from '@hangman-lab/messages';
import { guardCell } from '@hangman-lab/results';
import Papa from 'papaparse';

type Cell = string | number | boolean | null | undefined;

export type CsvRow = Readonly<Record<string, Cell>>;

function safe(cell: Cell): Cell {
  return typeof cell === 'string' ? guardCell(printable(cell)) : cell;
}

/** The house rules close a row, so that every earlier column keeps its position. */
const LAST_COLUMNS = ['hitAgain', 'wholeWord', 'wrongWordCost'];

// Some spreadsheets split at semicolons too, which would start a new cell inside an unquoted one.
const quotes = (cell: Cell): boolean => typeof cell === 'string' && cell.includes(';');

/** The rows without a header. */
export function csvLines(rows: readonly CsvRow[], fields: readonly string[]): string {
  const data = rows.map((row) => fields.map((field) => safe(row[field])));
  return rows.length > 0 ? `${Papa.unparse(data, { newline: '\n', quotes })}\n` : '';
}

/** The columns are the rows' keys, in the order in which they first come. */
export function renderCsv(rows: readonly CsvRow[]): string {
  const keys = new Set<string>();
  for (const row of rows) for (const key in row) keys.add(key);
  const fields = [...keys].sort((a, b) => LAST_COLUMNS.indexOf(a) - LAST_COLUMNS.indexOf(b));
  return `${Papa.unparse([fields], { quotes })}\n${csvLines(rows, fields)}`;
}
