// The dictionary of `duel` and `solve`, chosen and read as the options say.
import { readWordList, type WordList, type WordListOptions } from '@hangman-lab/formats/words';
import { bundledFile, defaultDictionary } from '@hangman-lab/terminal';

export interface DictionaryOptions extends WordListOptions {
  readonly dictionary?: string;
}

/** The bundled list is read without a notice: the player did not bring it, and cannot mend it. */
export async function readDictionary(options: DictionaryOptions): Promise<WordList> {
  const path = options.dictionary ?? defaultDictionary();
  const list = await readWordList(path, options);
  return path === bundledFile('dictionary.txt') ? { ...list, notices: [] } : list;
}
