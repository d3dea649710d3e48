// Word lists and capitals under Node, where a string is the path of a file.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { bundledFile, defaultDictionary } from '@hangman-lab/files/installation';
import { readBytes } from '@hangman-lab/files/whole-file';
import type { CapitalList } from '../capitals/index.ts';
import { Collector } from '../collector.ts';
import { checkWordListOptions, type ReadingOptions } from '../options.ts';
import type { WordSource } from '../read.ts';
import { type Contents, HUNSPELL_NAME, named, WORD_LIST, type WordList } from '../word-list.ts';
import { readSortedFile } from './sorted-file.ts';

/** The .aff file beside a Hunspell dictionary, if there is one. */
async function affixesOf(path: string): Promise<Uint8Array | undefined> {
  if (!HUNSPELL_NAME.test(path)) return undefined;
  const beside = ['.aff', '.AFF', '.aff.gz'].map((end) => path.replace(HUNSPELL_NAME, end));
  const found = beside.find((each) => existsSync(each));
  return found ? readBytes(found, { ...WORD_LIST, name: 'an affix file' }) : undefined;
}

async function contentsOf(path: string, options: ReadingOptions): Promise<Contents> {
  const { encoding, column, minLength, maxLength, weighted } = options;
  const bytes = await readBytes(path, WORD_LIST, encoding);
  const isAsItStands = !weighted && (encoding ?? column ?? minLength ?? maxLength) === undefined;
  const sorted = isAsItStands ? readSortedFile(bytes, path) : undefined;
  if (sorted) return sorted;
  // The parsers are slow to load, and the default list needs none.
  const { collect } = await import('../parse.ts');
  return collect(bytes, new Collector(path, options), await affixesOf(path)).finish();
}

/** With no source, it reads `./dictionary.txt` if there is one, and else the bundled list. */
export async function readWordList(
  source: WordSource = defaultDictionary(),
  options: ReadingOptions = {},
): Promise<WordList> {
  if (typeof source !== 'string') return (await import('../read.ts')).readWordList(source, options);
  checkWordListOptions(options);
  const name = basename(source);
  const list = named(await contentsOf(source, options), name, createHash('sha256'));
  const bundled = [bundledFile('dictionary.txt'), bundledFile(`data/${name}`)];
  return Object.assign(list, { path: source, isBundled: bundled.includes(resolve(source)) });
}

export async function readCapitals(path: string, encoding?: string): Promise<CapitalList> {
  const { CAPITALS, parseCapitals } = await import('../capitals/index.ts');
  return parseCapitals(await readBytes(path, CAPITALS, encoding), { name: path, encoding });
}
