// Parses a workbook: each sheet is a table, and where there are several, a category.
import { readWorkbook } from '../../records/workbook.ts';
import { someOf } from '../account.ts';
import type { Collector } from '../collector.ts';
import { roleOf } from '../headings.ts';
import { WORD_LIST } from '../limits.ts';
import { firstOf, type Table } from '../table.ts';

export function sheetTables(bytes: Uint8Array, { name, options, account }: Collector): Table[] {
  const sheets = readWorkbook(bytes, name, WORD_LIST)
    .map((sheet) => ({ names: [sheet.name], sample: firstOf(sheet.rows()), rows: sheet.rows() }))
    .filter(({ sample }) => sample.length > 0);
  if (sheets.length < 2) return sheets;
  // Beside a sheet that says where its words are, others are notes or workings.
  const headed = sheets.filter(({ names, sample }) =>
    [...names, ...sample[0].cells].some((heading) => roleOf(heading) === 'word'),
  );
  const taken = headed.length > 0 && options.column === undefined ? headed : sheets;
  if (options.column === undefined) {
    const names = someOf(taken.flatMap((sheet) => sheet.names));
    account.remark(`Of its ${sheets.length} sheets, took ${names} (--column NAME picks one).`);
  }
  return taken.map((sheet) => ({ ...sheet, categories: taken.length > 1 ? sheet.names : [] }));
}
