// Reads a word list from a file: parses it into tables, picks the words, and names the result.
import { createHash } from 'node:crypto';
import { basename, resolve } from 'node:path';
import { bundledFile, defaultDictionary } from '@hangman-lab/files/installation';
import { readBytes } from '@hangman-lab/files/whole-file';
import { ZIP_SIGNATURE } from '@hangman-lab/text/encoding';
import { Collector } from './collector.ts';
import { KVTML_SIGNATURE, WORD_LIST } from './limits.ts';
import type { ReadingOptions } from './options.ts';
import { readSortedFile } from './sorted-file.ts';
import { type Contents, hashedText, type WordList } from './word-list.ts';

const KIND = { ...WORD_LIST, signatures: [ZIP_SIGNATURE, KVTML_SIGNATURE] };

/** Gives the last step of the reading, which thus runs when the file and its tables are let go. */
async function parse(path: string, options: ReadingOptions): Promise<() => Contents> {
  const { encoding, column, minLength, maxLength, weighted } = options;
  const bytes = await readBytes(path, KIND, encoding);
  const isAsItStands = !weighted && (encoding ?? column ?? minLength ?? maxLength) === undefined;
  const sorted = isAsItStands ? readSortedFile(bytes, path) : undefined;
  if (sorted) return () => sorted;
  const [{ parseTables }, { pickWords }] = await Promise.all([
    import('./formats/index.ts'),
    import('./pick.ts'),
  ]);
  const collector = new Collector(path, options);
  const { tables, notices } = await parseTables(bytes, collector);
  pickWords(tables, collector);
  return () => {
    const contents = collector.finish(
      'Give a file with one word a line, or pick a column with --column.',
    );
    return { ...contents, notices: [...notices, ...contents.notices] };
  };
}

export async function readWordFile(
  source: string | undefined,
  options: ReadingOptions,
): Promise<WordList> {
  const path = source ?? defaultDictionary();
  const finish = await parse(path, options);
  const contents = finish();
  const name = basename(path);
  const hash = createHash('sha256');
  for (const batch of hashedText(contents)) hash.update(batch);
  // Not a copy, which would split the words of a list that is only wanted as text.
  return Object.assign(contents, {
    id: `${name}@${hash.digest('hex').slice(0, 8)}`,
    path,
    isBundled: [bundledFile('dictionary.txt'), bundledFile(`data/${name}`)].includes(resolve(path)),
  });
}
