// Tells the format of a word list, and has it parsed: into tables, and from those into words.

import { checkType } from '@hangman-lab/messages';
import { type Content, checkedBytes, decodeText, isZip } from '@hangman-lab/text';
import { looksLikeCode, looksLikeJson, parseJson } from '@hangman-lab/text/records/tree';
import { Collector, type ColumnChoice, type Details } from './collector.ts';
import { parseAffixes } from './formats/hunspell.ts';
import { kvtmlTable } from './formats/kvtml.ts';
import { programTables } from './formats/program.ts';
import { sheetTables } from './formats/sheets.ts';
import { textTable } from './formats/text.ts';
import { countEntries, TOP, treeTables } from './formats/tree.ts';
import { checkWordListOptions, type WordListOptions } from './options.ts';
import { pickWords } from './pick.ts';
import type { WordTable } from './table.ts';
import { KVTML_SIGNATURE, WORD_LIST } from './word-list.ts';

export interface ParseOptions extends WordListOptions {
  /** Of the file. Messages cite it, and its ending helps to tell the format. */
  readonly name?: string;
  /** The .aff file that belongs to a Hunspell dictionary. */
  readonly affixes?: Content;
}

/** A word as the file tells of it. Of several categories, it has the one with the fewest words. */
export interface ParsedEntry {
  word: string;
  hint?: string;
  category?: string;
  count?: number;
}

export interface ParsedWords {
  /** In the order of the file, and each word once. */
  readonly entries: ParsedEntry[];
  /** What the option `column` can pick. An error about the list's words has these too. */
  readonly columns: ColumnChoice[];
  readonly notices: string[];
}

/** The formats that need a parser of XML. They are handed in, so that a small bundle can do without. */
export const XML_READERS = { sheetTables, kvtmlTable };
export type XmlReaders = typeof XML_READERS;

function tablesIn(
  bytes: Uint8Array,
  collector: Collector,
  xml: XmlReaders,
  affixFile?: Uint8Array,
): WordTable[] {
  if (isZip(bytes)) return xml.sheetTables(bytes, collector);
  const { name, options } = collector;
  const affixes = affixFile && parseAffixes(affixFile, bytes, name);
  const { text, notices } = decodeText(bytes, name, options.encoding ?? affixes?.encoding);
  collector.notices.push(...notices);
  if (affixes) return [textTable(text, collector, affixes)];
  if (KVTML_SIGNATURE.test(text.slice(0, 4096))) return [xml.kvtmlTable(text, name)];
  const isJson = looksLikeJson(text);
  if (!isJson && !looksLikeCode(text, name)) return [textTable(text, collector)];
  countEntries(text, collector);
  return isJson
    ? [...treeTables(parseJson(text, name), TOP, collector)]
    : programTables(text, collector);
}

/** `affixes` is the .aff file of a Hunspell dictionary. Each file must be within its limits. */
export function collect(bytes: Uint8Array, collector: Collector, affixes?: Uint8Array): Collector {
  pickWords(tablesIn(bytes, collector, XML_READERS, affixes), collector);
  return collector;
}

export function collectContent(
  content: Content,
  collector: Collector,
  xml: XmlReaders,
  affixes?: Content,
): Collector {
  const bytes = checkedBytes(content, collector.name, WORD_LIST, collector.options.encoding);
  const affixFile = affixes ? checkedBytes(affixes, '.aff', WORD_LIST) : undefined;
  pickWords(tablesIn(bytes, collector, xml, affixFile), collector);
  return collector;
}

function entriesIn(collector: Collector): Omit<ParsedWords, 'columns'> {
  const inOrder = [...new Set(collector.words)];
  const { words, hints, categories = [], notices } = collector.finish();
  const entries = new Map<string, ParsedEntry>(words.map((word) => [word, { word }]));
  const tell = (word: string, detail: Details): unknown =>
    Object.assign(entries.get(word) ?? {}, detail);
  for (const [word, hint] of hints ?? []) tell(word, { hint });
  for (const [word, count] of collector.counts) tell(word, { count });
  for (const [category, members] of [...categories].sort(([, a], [, b]) => b.length - a.length)) {
    for (const word of members) tell(word, { category });
  }
  return { entries: inOrder.flatMap((word) => entries.get(word) ?? []), notices };
}

/** What a list holds, and how it was understood. */
export function parseWords(content: Content, options: ParseOptions = {}): ParsedWords {
  checkWordListOptions(options);
  checkType('name', options.name, 'string');
  const collector = new Collector(options.name ?? 'the word list', { ...options, withHints: true });
  try {
    const parsed = entriesIn(collectContent(content, collector, XML_READERS, options.affixes));
    return { ...parsed, columns: [...collector.columns.values()] };
  } catch (error) {
    throw Object.assign(Object(error), { columns: [...collector.columns.values()] });
  }
}
