// The arguments and options of `hangman feedback`.
import type { Command } from '@commander-js/extra-typings';
import { FEEDBACK_OPTIONS } from '@hangman-lab/advice/feedback/options';
import { RUN_WORD_OPTIONS } from '@hangman-lab/simulator/shared-options';
import { addFlags, examples, type Io } from '@hangman-lab/terminal';

export function declareFeedback<Global extends Record<string, unknown>>(
  command: Command<[], Record<never, never>, Global>,
  io: Io,
): void {
  const { top, skipInvalid } = FEEDBACK_OPTIONS;
  const withOutput = command
    .description('for a teacher: a mark sheet, and a page for each bot of a class')
    .argument('[files...]', 'the results of a tournament (default: results/results.csv)')
    .option('-o, --out <folder>', 'where to write them', 'feedback')
    .option('--force', 'replace any file that is in the way, such as marks that you edited');
  const withWords = addFlags(withOutput, { top, skipInvalid }).optionsGroup(
    'Words (only if the lists have moved, or the run has no bot log):',
  );
  addFlags(withWords, RUN_WORD_OPTIONS)
    .addHelpText(
      'after',
      examples(
        ['hangman feedback class.csv --out feedback/', 'Write marks.csv and the pages'],
        ['hangman feedback class.csv late.csv', 'With a late entry'],
      ),
    )
    .action(async (files, options) => {
      const { writeFeedback } = await import('./command.ts');
      await writeFeedback(io, files, options);
    });
}
