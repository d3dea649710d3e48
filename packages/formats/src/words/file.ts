// Reads a word list from a file.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { bundledFile, defaultDictionary } from '../files/installation.ts';
import { looksLikeJson, readText } from '../text/index.ts';
import { Collector } from './collector.ts';
import { collectJson } from './json.ts';
import { collectLines } from './layout.ts';
import { WORD_LIST } from './limits.ts';
import type { ReadingOptions } from './options.ts';
import { hashedText, type WordList } from './word-list.ts';

export async function readWordFile(
  source: string | undefined,
  options: ReadingOptions,
): Promise<WordList> {
  const path = source ?? defaultDictionary();
  const { text, notices } = await readText(path, WORD_LIST, options.encoding);
  const collector = new Collector(path, options);
  if (looksLikeJson(text)) collectJson(text, collector);
  else collectLines(text, collector);
  const contents = collector.finish('Give a file with one word a line.');
  const hash = createHash('sha256');
  for (const batch of hashedText(contents)) hash.update(batch);
  return {
    ...contents,
    id: `${basename(path)}@${hash.digest('hex').slice(0, 8)}`,
    path,
    isBundled: path.startsWith(bundledFile('data/')) || path === bundledFile('dictionary.txt'),
    notices: [...notices, ...contents.notices],
  };
}
