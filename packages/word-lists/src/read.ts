// Reads a word list from a file or from an array. An array needs nothing of Node's.
import { UserError } from '@hangman-lab/messages';
import { Collector, type Details } from './collector.ts';
import { checkWordListOptions, type ReadingOptions } from './options.ts';
import { hashedText, type WordList } from './word-list.ts';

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

async function readArray(items: readonly unknown[], options: ReadingOptions): Promise<WordList> {
  const collector = new Collector('the array of words', options);
  for (const [index, item] of items.entries()) {
    const entry = entryOf(item, index);
    collector.add(entry.word, undefined, entry);
  }
  const contents = collector.finish('Give an array such as ["heron", "wren"].');
  const bytes = new TextEncoder().encode([...hashedText(contents)].join(''));
  const digest = new DataView(await crypto.subtle.digest('SHA-256', bytes));
  return { ...contents, id: `words@${digest.getUint32(0).toString(16).padStart(8, '0')}` };
}

/** With no source, it reads `./dictionary.txt` if there is one, and else the bundled list. */
export async function readWordList(
  source?: WordSource,
  options: ReadingOptions = {},
): Promise<WordList> {
  checkWordListOptions(options);
  if (Array.isArray(source)) return readArray(source, options);
  if (source !== undefined && typeof source !== 'string') {
    throw new UserError('A word list must be the path of a file, or an array of words.');
  }
  const { readWordFile } = await import('./file.ts');
  return readWordFile(source, options);
}
