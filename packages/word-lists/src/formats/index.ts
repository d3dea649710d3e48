// Tells the format of a word list, and has it parsed.
import { decodeText, isZip } from '@hangman-lab/text';
import { looksLikeCode, looksLikeJson, parseJson } from '@hangman-lab/text/records/tree';
import type { Collector } from '../collector.ts';
import { KVTML_SIGNATURE } from '../limits.ts';
import type { WordTable } from '../table.ts';
import { parseAffixes } from './hunspell.ts';
import { kvtmlTable } from './kvtml.ts';
import { programTables } from './program.ts';
import { sheetTables } from './sheets.ts';
import { textTable } from './text.ts';
import { countEntries, TOP, treeTables } from './tree.ts';

/** `affixFile` is the .aff file of a Hunspell dictionary. */
export function parseTables(
  bytes: Uint8Array,
  collector: Collector,
  affixFile?: Uint8Array,
): WordTable[] {
  if (isZip(bytes)) return sheetTables(bytes, collector);
  const { name, options } = collector;
  const affixes = affixFile && parseAffixes(affixFile, bytes, name);
  const { text, notices } = decodeText(bytes, name, options.encoding ?? affixes?.encoding);
  collector.notices.push(...notices);
  if (affixes) return [textTable(text, collector, affixes)];
  if (KVTML_SIGNATURE.test(text.slice(0, 4096))) return [kvtmlTable(text, name)];
  const isJson = looksLikeJson(text);
  if (!isJson && !looksLikeCode(text, name)) return [textTable(text, collector)];
  countEntries(text, collector);
  return isJson
    ? [...treeTables(parseJson(text, name), TOP, collector)]
    : programTables(text, collector);
}
