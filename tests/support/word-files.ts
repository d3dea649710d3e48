// Reads a word list that a test has written out.
import { join } from 'node:path';
import { readWordList } from '@hangman-lab/word-lists/node';
import { scratchFolder } from './programs.ts';

type Content = string | Uint8Array;

/** The list is the first file. Any others lie beside it. */
export function readFiles(
  files: Record<string, Content>,
  options: Parameters<typeof readWordList>[1] = {},
) {
  return readWordList(join(scratchFolder(files), Object.keys(files)[0]), options);
}
