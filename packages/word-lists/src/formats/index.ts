// Tells the format of a word list, and has it parsed. A format's libraries load only if it is met.

import { decodeText, isZip } from '@hangman-lab/text';
import { looksLikeCode, looksLikeJson, parseJson } from '@hangman-lab/text/records/tree';
import type { Collector } from '../collector.ts';
import { KVTML_SIGNATURE } from '../limits.ts';
import type { WordTable } from '../table.ts';
import { readAffixes } from './hunspell.ts';
import { programTables } from './program.ts';
import { textTable } from './text.ts';
import { countEntries, TOP, treeTables } from './tree.ts';

async function tablesInText(text: string, collector: Collector): Promise<WordTable[]> {
  const path = collector.name;
  if (KVTML_SIGNATURE.test(text.slice(0, 4096))) {
    const { kvtmlTable } = await import('./kvtml.ts');
    return [kvtmlTable(text, path)];
  }
  const isJson = looksLikeJson(text);
  if (!isJson && !looksLikeCode(text, path)) return [textTable(text, collector)];
  countEntries(text, collector);
  return isJson
    ? [...treeTables(parseJson(text, path), TOP, collector)]
    : programTables(text, collector);
}

/** The tables of a file, and any notices about its encoding. */
export async function parseTables(
  bytes: Buffer,
  collector: Collector,
): Promise<{ tables: WordTable[]; notices: string[] }> {
  if (isZip(bytes)) {
    const { sheetTables } = await import('./sheets.ts');
    return { tables: sheetTables(bytes, collector), notices: [] };
  }
  const { name: path, options } = collector;
  const affixes = await readAffixes(path, bytes);
  const { text, notices } = decodeText(bytes, path, options.encoding ?? affixes?.encoding);
  const tables = affixes
    ? [textTable(text, collector, affixes)]
    : await tablesInText(text, collector);
  return { tables, notices };
}
