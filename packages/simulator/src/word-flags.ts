// The flags that decide the words of a run. A command that rebuilds a run's words takes them too.
import { type Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { addWordOptions } from '@hangman-lab/terminal';
import type { RunWordOptions } from './run-options.ts';

type Values = Record<string, unknown>;

function parseFraction(text: string): number {
  const fraction = /^\d*\.\d+$/.test(text) ? Number(text) : 0;
  if (fraction > 0 && fraction < 1) return fraction;
  throw new InvalidArgumentError('Give a number between 0 and 1, such as 0.1 for a tenth.');
}

export function addRunWordOptions<
  Args extends unknown[],
  Own extends Values,
  Global extends Values,
>(command: Command<Args, Own, Global>): Command<Args, Own & RunWordOptions, Global> {
  command
    .option(
      '-d, --dictionary <file>',
      'the words to choose from (default: ./dictionary.txt, else the bundled one)',
    )
    .option('--known <file>', 'the words that the guessers know (default: the dictionary)')
    .option(
      '--holdout <fraction>',
      'play only this share of the dictionary, such as 0.1, and hide it from the guessers',
      parseFraction,
    )
    .option('--word <word>', 'play this word in every game');
  return addWordOptions(command);
}
