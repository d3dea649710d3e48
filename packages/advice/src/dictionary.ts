// Reads the word list that a command plays on.
import {
  checkHasCounts,
  type ReadWordList,
  type WordList,
  type WordListOptions,
  type WordSource,
} from '@hangman-lab/word-lists';

export interface DictionaryOptions extends WordListOptions {
  /** Under Node, by default `./dictionary.txt` if there is one, and else the bundled list. */
  readonly dictionary?: WordSource;
}

/** A bundled list is read without a notice: the player did not bring it, and cannot mend it. */
export async function readDictionary(
  options: DictionaryOptions & { readonly withHints?: boolean },
  readWordList: ReadWordList,
): Promise<WordList> {
  const list = await readWordList(options.dictionary, options);
  checkHasCounts([list], options.weighted);
  return list.isBundled ? { ...list, notices: [] } : list;
}
