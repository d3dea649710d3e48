// The arguments and options of `hangman review`.

import { type Command, Option } from '@commander-js/extra-typings';
import { wholeNumbers } from '@hangman-lab/messages';
import { MAX_GAMES } from '@hangman-lab/results/columns';
import { RUN_WORD_OPTIONS } from '@hangman-lab/simulator/shared-options';
import { addFlags, examples, type Io, parserOf, wholeNumber } from '@hangman-lab/terminal';

export function declareReview<Global extends Record<string, unknown>>(
  command: Command<[], Record<never, never>, Global>,
  io: Io,
): void {
  const withOwnOptions = command
    .description("replay a strategy's games beside an expert, and show its worst moves")
    .argument('[file]', 'a results file, or - for standard input (default: results/results.csv)')
    .option('--strategy <name>', 'whose moves to review, if the file has several guessers')
    .option('--game <number>', 'show every move of this one game', wholeNumber(1, MAX_GAMES))
    .option('--top <number>', 'how many mistakes to list (default: 10)', wholeNumber(0, MAX_GAMES))
    .option(
      '--width <number|all>',
      'letters that the solo expert tries at each step; all is exact, and slow (default: 4)',
      parserOf(wholeNumbers(1, MAX_GAMES, 'all')),
    )
    .addOption(
      new Option('-f, --format <format>', 'how to print')
        .choices(['text', 'json'] as const)
        .default('text' as const),
    )
    .optionsGroup('Words (give the same ones as the run had):');
  addFlags(withOwnOptions, RUN_WORD_OPTIONS)
    .addHelpText(
      'after',
      examples(
        ['hangman review --strategy my-bot', 'Where your bot went wrong in the latest run'],
        ['hangman review v1.csv --game 212', 'One game, move by move'],
      ),
    )
    .action(async (file, options) => {
      const { printReview } = await import('./command.ts');
      await printReview(io, file, options);
    });
}
