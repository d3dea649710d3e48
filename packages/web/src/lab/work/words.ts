// The words of a run in the lab.
import type { RunWordOptions } from '@hangman-lab/simulator/shared-options';
import { type ReadWordList, readWordList } from '@hangman-lab/word-lists';
import content from '../../../../../dictionary.txt?raw';

/** Under the name that the command line records. */
const BUNDLED = { name: 'dictionary.txt', content };

export function wordOptions<Options extends RunWordOptions>(options: Options): Options {
  return { ...options, dictionary: options.dictionary ?? BUNDLED };
}

/** Only someone's own list needs a word on how it was read. */
export const quietOnBundled: ReadWordList = async (source, options) => {
  const list = await readWordList(source, options);
  return source === BUNDLED ? Object.assign(list, { notices: [] }) : list;
};
