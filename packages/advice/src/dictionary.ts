// Reads the word list that a command plays on.
import {
  checkHasCounts,
  type WordList,
  type WordListOptions,
  type WordSource,
} from '@hangman-lab/word-lists';
import { readWordList } from '@hangman-lab/word-lists/node';

export interface DictionaryOptions extends WordListOptions {
  /** A file or an array. By default `./dictionary.txt` if there is one, and else the bundled list. */
  readonly dictionary?: WordSource;
}

/** A bundled list is read without a notice: the player did not bring it, and cannot mend it. */
export async function readDictionary(
  options: DictionaryOptions & { readonly withHints?: boolean },
): Promise<WordList> {
  const list = await readWordList(options.dictionary, options);
  checkHasCounts([list], options.weighted);
  return list.isBundled ? { ...list, notices: [] } : list;
}
