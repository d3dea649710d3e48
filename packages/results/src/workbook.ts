// Results that were saved as an Excel workbook, turned back into the text of a CSV file.
import { listed, printable, quoted } from '@hangman-lab/messages';
import { type FileKind, MEBIBYTE } from '@hangman-lab/text/limits';
import { readWorkbook, type Sheet } from '@hangman-lab/text/records/workbook';
import Papa from 'papaparse';
import { findHeader, MAX_LINES_BEFORE_HEADER } from './header.ts';

const PIECE_CHARACTERS = 64 * 1024;

/** On one line, so that the line numbers in messages are the sheet's row numbers. */
function lineOf(cells: readonly string[]): string {
  return `${Papa.unparse([cells]).replace(/[\r\n]/g, ' ')}\n`;
}

/** 2 for a header with all our columns, 1 for one with some, as a pivot table may have, and else 0. */
function likenessOf(sheet: Sheet): number {
  for (const { line, cells } of sheet.rows()) {
    if (line > MAX_LINES_BEFORE_HEADER) break;
    const header = findHeader(lineOf(cells));
    if (header) return header.missing.length === 0 ? 2 : 1;
  }
  return 0;
}

/** The first sheet that holds results. */
export function* workbookText(
  bytes: Uint8Array,
  name: string,
  kind: Pick<FileKind, 'name' | 'maxMebibytes'>,
  warn: (message: string) => void,
): Generator<string> {
  const sheets = readWorkbook(bytes, name, kind);
  const likenesses = sheets.map(likenessOf);
  const best = Math.max(...likenesses);
  const [sheet, ...others] = sheets.filter((_, index) => likenesses[index] === best);
  if (best === 2 && others.length > 0) {
    const names = listed(others.map((other) => quoted(other.name)));
    warn(
      `${printable(name)}: only the sheet ${quoted(sheet.name)} is read. To use ${names} too, save each sheet as a file of its own.`,
    );
  }
  let text = '';
  let lines = 0;
  let width = 0;
  for (const { line, cells } of sheet?.rows() ?? []) {
    // A sheet leaves out empty rows, and the empty cells at the end of a row.
    width = Math.max(width, cells.length);
    const padding = Array<string>(width - cells.length).fill('');
    text +=
      '\n'.repeat(Math.min(Math.max(0, line - lines - 1), MEBIBYTE)) +
      lineOf([...cells, ...padding]);
    lines = line;
    if (text.length < PIECE_CHARACTERS) continue;
    yield text;
    text = '';
  }
  yield text;
}
