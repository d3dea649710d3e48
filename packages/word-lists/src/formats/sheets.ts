// Parses a workbook: each sheet is a table, and where there are several, a category.

import type { Row } from '@hangman-lab/text';
import { readWorkbook, type Sheet } from '@hangman-lab/text/records/workbook';
import { type Collector, someOf } from '../collector.ts';
import { nameOf, roleOf } from '../headings.ts';
import { firstOf, isShortText, share, type WordTable } from '../table.ts';
import { WORD_LIST } from '../word-list.ts';
import { Listing } from './listing.ts';
import { oneALineTable } from './one-a-line.ts';

interface SampledSheet extends Sheet {
  readonly sample: Row[];
}

const LAST_ROW = 2 ** 20;
const FEW_ROWS = 10;

function hasWordHeading({ name, sample }: SampledSheet): boolean {
  return [name, ...sample[0].cells].some((heading) => roleOf(heading) === 'word');
}

function isNotes({ sample }: SampledSheet): boolean {
  return sample.length < FEW_ROWS && share(sample, ({ cells }) => cells.some(isShortText)) < 0.5;
}

/** A sheet with only column A is a list of one entry a line, which may have a title and comments. */
function tableOf({ sample, rows }: SampledSheet, collector: Collector): WordTable {
  if (sample.some(({ cells }) => cells.length > 1)) return { sample, rows: rows() };
  const lines: string[] = [];
  for (const { line, cells } of rows()) {
    while (lines.length < Math.min(line, LAST_ROW) - 1) lines.push('');
    lines.push(cells[0].replace(/\s+/g, ' '));
  }
  return oneALineTable(new Listing(lines.join('\n'), collector.name), collector);
}

export function sheetTables(bytes: Uint8Array, collector: Collector): WordTable[] {
  const { wanted } = collector;
  const sheets = readWorkbook(bytes, collector.name, WORD_LIST)
    .map((sheet) => ({ ...sheet, sample: firstOf(sheet.rows()) }))
    .filter(({ sample }) => sample.length > 0);
  const choices = [
    sheets.filter(({ name }) => nameOf(name) === wanted),
    typeof wanted === 'string' ? sheets : sheets.filter(hasWordHeading),
    sheets.filter((sheet) => !isNotes(sheet)),
  ];
  const taken = choices.find((choice) => choice.length > 0) ?? sheets;
  if (sheets.length > 1 && typeof wanted !== 'string') {
    const names = someOf(taken.map(({ name }) => name));
    collector.account.remark(
      `Of its ${sheets.length} sheets, took ${names} (--column NAME picks one).`,
    );
  }
  return taken.map((sheet) => ({
    ...tableOf(sheet, collector),
    names: [sheet.name],
    categories: taken.length > 1 ? [sheet.name] : [],
  }));
}
