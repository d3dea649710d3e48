// Parses the file of a word list: into tables, and from those into words.
import { checkType, UserError } from '@hangman-lab/messages';
import { checkedBytes } from '@hangman-lab/text/bytes';
import { Collector, type ColumnChoice, type ParsedEntry } from './collector.ts';
import { parseTables } from './formats/index.ts';
import { WORD_LIST } from './limits.ts';
import { checkWordListOptions, type ReadingOptions, type WordListOptions } from './options.ts';
import { pickWords } from './pick.ts';
import type { Contents } from './word-list.ts';

export type Content = string | Uint8Array | ArrayBuffer;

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

export const UNNAMED = 'the word list';
const ADVICE = 'Give a file with one word a line, or pick a column with --column.';

export function bytesOf(
  content: unknown,
  name: string | undefined,
  options: WordListOptions,
): Uint8Array {
  checkType('name', name, 'string');
  if (
    typeof content === 'string' ||
    content instanceof Uint8Array ||
    content instanceof ArrayBuffer
  ) {
    return checkedBytes(content, name ?? UNNAMED, WORD_LIST, options.encoding);
  }
  throw new UserError(
    'A word list is needed: an array such as ["heron", "wren"], the text or bytes of a file, or { name, content }. Under Node, a path will do too.',
  );
}

/** The tables are let go before the words are sorted, which saves memory. */
export function parseContents(
  bytes: Uint8Array,
  name: string,
  options: ReadingOptions,
  affixes?: Uint8Array,
): Contents {
  const collector = new Collector(name, options);
  pickWords(parseTables(bytes, collector, affixes), collector);
  return collector.finish(ADVICE);
}

/** What a list holds, and how it was understood. */
export function parseWords(content: Content, options: ParseOptions = {}): ParsedWords {
  checkWordListOptions(options);
  const { name = UNNAMED } = options;
  const bytes = bytesOf(content, name, options);
  const affixes =
    options.affixes === undefined ? undefined : bytesOf(options.affixes, 'the .aff file', {});
  const entries = new Map<string, ParsedEntry>();
  const collector = new Collector(name, options, entries);
  const { columns } = collector;
  try {
    pickWords(parseTables(bytes, collector, affixes), collector);
    return { notices: collector.finish(ADVICE).notices, entries: [...entries.values()], columns };
  } catch (error) {
    throw error instanceof UserError ? Object.assign(error, { columns }) : error;
  }
}
