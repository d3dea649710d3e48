// The arguments and options of `hangman review`.

import { type Command, Option } from '@commander-js/extra-typings';
import { REVIEW_OPTIONS } from '@hangman-lab/advice/review/options';
import { RUN_WORD_OPTIONS } from '@hangman-lab/simulator/shared-options';
import { addFlags, examples, type Io } from '@hangman-lab/terminal';

export function declareReview<Global extends Record<string, unknown>>(
  command: Command<[], Record<never, never>, Global>,
  io: Io,
): void {
  const withFile = command
    .description("replay a strategy's games beside an expert, and show its worst moves")
    .argument('[file]', 'a results file, or - for standard input (default: results/results.csv)');
  const withFormat = addFlags(withFile, REVIEW_OPTIONS)
    .addOption(
      new Option('-f, --format <format>', 'how to print')
        .choices(['text', 'json'] as const)
        .default('text' as const),
    )
    .optionsGroup('Words (give the same ones as the run had):');
  addFlags(withFormat, RUN_WORD_OPTIONS)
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
