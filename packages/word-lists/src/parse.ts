// Tells the format of a word list, and has it parsed: into tables, and from those into words.

import { checkType } from '@hangman-lab/messages';
import { type Content, checkedBytes, decodeText, isZip } from '@hangman-lab/text';
import { looksLikeCode, looksLikeJson, parseJson } from '@hangman-lab/text/records/tree';
import { Collector, type ColumnChoice, type ParsedEntry } from './collector.ts';
import { parseAffixes } from './formats/hunspell.ts';
import { kvtmlTable } from './formats/kvtml.ts';
import { programTables } from './formats/program.ts';
import { sheetTables } from './formats/sheets.ts';
import { textTable } from './formats/text.ts';
import { countEntries, TOP, treeTables } from './formats/tree.ts';
import { checkWordListOptions, type WordListOptions } from './options.ts';
import { pickWords } from './pick.ts';
import type { WordTable } from './table.ts';
import { type Contents, KVTML_SIGNATURE, WORD_LIST } from './word-list.ts';

export interface ParseOptions extends WordListOptions {
  /** Of the file. Messages cite it, and its ending helps to tell the format. */
  readonly name?: string;
  /** The .aff file that belongs to a Hunspell dictionary. */
  readonly affixes?: Content;
}

export interface ParsedWords {
  /** In the order of the file, and each word once. */
  readonly entries: ParsedEntry[];
  /** What the option `column` can pick. An error about the list's words has these too. */
  readonly columns: ColumnChoice[];
  readonly notices: string[];
}

const ADVICE = 'Give a file with one word a line, or pick a column with --column.';

function tablesIn(bytes: Uint8Array, collector: Collector, affixFile?: Uint8Array): WordTable[] {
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

/** `affixes` is the .aff file of a Hunspell dictionary. */
export function parseContents(
  bytes: Uint8Array,
  collector: Collector,
  affixes?: Uint8Array,
): Contents {
  // The tables are let go before the words are sorted, which saves memory.
  pickWords(tablesIn(bytes, collector, affixes), collector);
  return collector.finish(ADVICE);
}

export function parseFile(content: Content, collector: Collector, affixes?: Content): Contents {
  const bytes = checkedBytes(content, collector.name, WORD_LIST, collector.options.encoding);
  const affixBytes = affixes ? checkedBytes(affixes, 'the .aff file', WORD_LIST) : undefined;
  return parseContents(bytes, collector, affixBytes);
}

/** What a list holds, and how it was understood. */
export function parseWords(content: Content, options: ParseOptions = {}): ParsedWords {
  checkWordListOptions(options);
  checkType('name', options.name, 'string');
  const entries = new Map<string, ParsedEntry>();
  const collector = new Collector(options.name ?? 'the word list', options, entries);
  try {
    const { notices } = parseFile(content, collector, options.affixes);
    return { entries: [...entries.values()], columns: [...collector.columns.values()], notices };
  } catch (error) {
    throw Object.assign(Object(error), { columns: [...collector.columns.values()] });
  }
}
