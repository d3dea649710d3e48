// Reads a word list from a file that is in memory, or from an array.
import { quoted, UserError } from '@hangman-lab/messages';
import { Collector, type Details } from './collector.ts';
import { checkWordListOptions, type ReadingOptions } from './options.ts';
import { type Contents, named, type WordList } from './word-list.ts';

export interface WordEntry extends Details {
  readonly word: string;
}

/** A file that is already in memory. */
export interface NamedContent {
  readonly name: string;
  readonly content: string | Uint8Array | ArrayBuffer;
}

/** A file, or the words themselves: `"wren"`, `["wren", 12]` or `{ word, count }`. */
export type WordSource =
  | NamedContent['content']
  | NamedContent
  | readonly (string | readonly [string, number] | WordEntry)[];

/** What pure code is handed. A string is the list's text, or under Node the path of a file. */
export type ReadWordList = (source?: WordSource, options?: ReadingOptions) => Promise<WordList>;

const ARRAY = 'the array of words';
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
  const collector = new Collector(ARRAY, options);
  for (const [index, item] of items.entries()) {
    const entry = entryOf(item, index);
    collector.add(entry.word, undefined, entry);
  }
  return collector.finish('Give an array such as ["heron", "wren"].');
}

/** A string is the text of the list. */
export async function readWordList(
  source?: WordSource,
  options: ReadingOptions = {},
): Promise<WordList> {
  checkWordListOptions(options);
  if (Array.isArray(source)) return named(readArray(source, options), ARRAY, 'words');
  if (typeof source === 'string' && FILE_NAME.test(source)) {
    throw new UserError(
      `${quoted(source)} is the name of a file, and files cannot be opened here. Give its text or its bytes.`,
    );
  }
  const { name, content = source } = Object(source);
  const { parseContents, bytesOf, UNNAMED } = await import('./parse.ts');
  const bytes = bytesOf(content, name, options);
  const fileName = name?.replace(/.*[/\\]/s, '') ?? 'words';
  return named(parseContents(bytes, name ?? UNNAMED, options), name ?? UNNAMED, fileName);
}
