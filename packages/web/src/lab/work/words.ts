// The words of a run in the lab.
import type { RunWordOptions } from '@hangman-lab/simulator/shared-options';
import content from '../../../../../dictionary.txt?raw';

/** With no dictionary, it is the bundled one, under the name that the command line records. */
export function wordOptions<Options extends RunWordOptions>(options: Options): Options {
  return { ...options, dictionary: options.dictionary ?? { name: 'dictionary.txt', content } };
}
