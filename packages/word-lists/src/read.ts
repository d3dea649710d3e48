// Reads a word list from a file that is in memory, or from an array.

import { checkType, quoted, UserError } from '@hangman-lab/messages';
import type { Content } from '@hangman-lab/text';
import { Collector, type Details } from './collector.ts';
import { checkWordListOptions, type ReadingOptions } from './options.ts';
import { collectContent, XML_READERS, type XmlReaders } from './parse.ts';
import { type Contents, named, type WordList } from './word-list.ts';

export interface WordEntry extends Details {
  readonly word: string;
}

/** A file that is already in memory. */
export interface NamedContent {
  readonly name: string;
  readonly content: Content;
}

/** A file, or the words themselves: `"wren"`, `["wren", 12]` or `{ word, count }`. */
export type WordSource =
  Content | NamedContent | readonly (string | readonly [string, number] | WordEntry)[];

/** What pure code is handed. A string is the list's text, or under Node the path of a file. */
export type ReadWordList = (source?: WordSource, options?: ReadingOptions) => Promise<WordList>;

const FILE_NAME = /^[^\n\r,]{1,300}\.(txt|[ct]sv|json|xlsx|dic|gz)$/i;

function entryOf(item: unknown, index: number): WordEntry {
  if (typeof item === 'string') return { word: item };
  const entry = Array.isArray(item) ? { word: item[0], count: item[1] } : Object(item);
  const { word, count = 0, hint = '', category = '' } = entry;
  const hasText = [word, hint, ...[category].flat()].every((text) => typeof text === 'string');
  if (hasText && Number.isFinite(count)) return entry;
  throw new UserError(
    `Item ${index + 1} of the array of words is not a word. Give a string, or a word with its count, as in ["wren", 12].`,
  );
}

function readArray(items: readonly unknown[], options: ReadingOptions): Contents {
  const collector = new Collector('the array of words', options);
  for (const [index, item] of items.entries()) {
    const entry = entryOf(item, index);
    collector.add(entry.word, undefined, entry);
  }
  return collector.finish('Give an array such as ["heron", "wren"].');
}

/** A string is the text of the list. */
export function readWordList(source?: WordSource, options?: ReadingOptions): Promise<WordList> {
  return readWordListWith(XML_READERS, source, options);
}

export async function readWordListWith(
  xml: XmlReaders,
  source?: WordSource,
  options: ReadingOptions = {},
): Promise<WordList> {
  checkWordListOptions(options);
  if (Array.isArray(source)) return named(readArray(source, options), 'words');
  if (typeof source === 'string' && FILE_NAME.test(source)) {
    throw new UserError(
      `${quoted(source)} is the name of a file, and files cannot be opened here. Give its text or its bytes.`,
    );
  }
  const isBare =
    typeof source === 'string' || ArrayBuffer.isView(source) || source instanceof ArrayBuffer;
  const { name, content } = isBare ? { name: undefined, content: source } : Object(source);
  if (content === undefined) {
    throw new UserError(
      'A word list is needed: an array such as ["heron", "wren"], the text or bytes of a file, or { name, content }. Under Node, a path will do too.',
    );
  }
  checkType('name', name, 'string');
  const collector = new Collector(name ?? 'the word list', options);
  return named(
    collectContent(content, collector, xml).finish(),
    name?.replace(/.*[/\\]/s, '') ?? 'words',
  );
}
