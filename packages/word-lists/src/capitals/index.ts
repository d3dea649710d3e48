// Reads a file of countries and capitals, and says what in it was not a pair.
import { counted, printable, quoted, UserError } from '@hangman-lab/messages';
import {
  type Content,
  checkedBytes,
  cleanWord,
  decodeText,
  type FileKind,
  isZip,
  type Row,
  ZIP_SIGNATURE,
} from '@hangman-lab/text';
import { parseVariables } from '@hangman-lab/text/records/source-code';
import { looksLikeCode, looksLikeJson, parseJson } from '@hangman-lab/text/records/tree';
import { readWorkbook } from '@hangman-lab/text/records/workbook';
import { type Capital, namedColumns, pickPairs } from './pick.ts';
import { parallelLists, rowsInText, rowsInTree } from './rows.ts';

export type { Capital };

export interface CapitalList {
  /** In the order of the file, without repeats. There is at least one. */
  readonly capitals: Capital[];
  /** For standard error. */
  readonly notices: string[];
}

export const CAPITALS: FileKind = {
  name: 'a list of capitals',
  maxMebibytes: 4,
  maxEntries: 50_000,
  signatures: [ZIP_SIGNATURE],
};
const FORM = 'Write one pair a line, as in "Poland | Warsaw".';

/** Every sheet, but only those with a header if any has one. */
function sheetsIn(bytes: Uint8Array, path: string): Row[][] {
  const sheets = readWorkbook(bytes, path, CAPITALS).map((sheet) => {
    const rows = [...sheet.rows()];
    const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
    // Pairs that were pasted into one column are lines of text.
    if (width === 1) return rowsInText(rows.map(({ cells }) => cells[0]).join('\n')).rows;
    const length = Math.min(width, 100);
    return rows.map(({ line, cells }) => ({
      line,
      cells: Array.from({ length }, (_, at) => cells[at] ?? ''),
    }));
  });
  const headed = sheets.filter((rows) => rows.some(({ cells }) => namedColumns(cells)));
  return headed.length > 0 ? headed : sheets;
}

/** Of a program's variables, the longest list of pairs is taken. */
function rowsInData(text: string, path: string): Row[] | undefined {
  if (looksLikeJson(text)) return rowsInTree(parseJson(text, path));
  if (!looksLikeCode(text, path)) return undefined;
  const variables = parseVariables(text, path);
  const values = [
    parallelLists(Object.fromEntries(variables)),
    ...variables.map(([, each]) => each),
  ];
  return values.map(rowsInTree).sort((a, b) => b.length - a.length)[0];
}

export function parseCapitals(
  content: Content,
  { name: path = 'the list of capitals', encoding }: { name?: string; encoding?: string } = {},
): CapitalList {
  const bytes = checkedBytes(content, path, CAPITALS, encoding);
  const sheets = isZip(bytes) ? sheetsIn(bytes, path) : undefined;
  const { text, notices } = decodeText(sheets ? new Uint8Array() : bytes, path, encoding);
  const items = rowsInData(text, path);
  const { rows, isAlternating } = rowsInText(items ? '' : text);
  const unit = (sheets && 'row') ?? (items ? 'item' : 'line');
  const findings = (sheets ?? [items ?? rows]).flatMap(pickPairs);
  const capitals = new Map<string, Capital>();
  const faults: string[] = [];
  for (const { line, pair } of findings) {
    if (typeof pair === 'string') faults.push(`${unit} ${line} ${pair}`);
    else capitals.set(cleanWord(`${pair.country}|${pair.city}`), pair);
  }
  const name = printable(path);
  if (capitals.size === 0) {
    const cause = faults.length > 0 ? `: ${faults[0]}` : '';
    throw new UserError(`${name} has no country with its capital${cause}. ${FORM}`);
  }
  const guess = findings.find(
    ({ pair, isGuess }) => typeof pair !== 'string' && (isGuess || isAlternating),
  );
  if (guess && typeof guess.pair !== 'string') {
    const pair = quoted(`${guess.pair.country} | ${guess.pair.city}`);
    notices.push(
      isAlternating
        ? `${name} was read as countries and capitals on alternate lines, starting with ${pair}. If that is wrong, write one pair a line.`
        : `${name} has several columns, and ${unit} ${guess.line} was read as ${pair}. If that is wrong, add a header that names "country" and "capital".`,
    );
  }
  if (faults.length > 0) {
    const more = faults.length > 1 ? `, with ${counted(faults.length - 1, 'other')}` : '';
    notices.push(`In ${name}, ${faults[0]}, so it was skipped${more}. ${FORM}`);
  }
  return { capitals: [...capitals.values()], notices };
}
