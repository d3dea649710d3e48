// The commands and options of hangman-analyzer. Each command's code loads only when it runs.
import { existsSync } from 'node:fs';
import { type Command, Option } from '@commander-js/extra-typings';
import { suggestion, UserError } from '@hangman-lab/messages';
import {
  createProgram,
  examples,
  type Io,
  packageVersion,
  wholeNumber,
} from '@hangman-lab/terminal';

const FILES = 'results files, .gz of them, folders of them, or - for standard input';
const DEFAULT_FILE = '(default: results/results.csv)';

const parseCount = wholeNumber(1, 10_000_000_000);

function formatOption(): Option<
  '-f, --format <format>',
  undefined,
  'text',
  undefined,
  false,
  'text' | 'json' | 'csv' | 'markdown'
> {
  return new Option('-f, --format <format>', 'what to print')
    .choices(['text', 'json', 'csv', 'markdown'] as const)
    .default('text' as const);
}

/** A command with the options for reading files, which all of them do. */
function reading(
  program: Command,
  name: string,
  description: string,
): Command<[], { skipInvalid?: true; encoding?: string }> {
  return program
    .command(name, { isDefault: name === 'summary' })
    .description(description)
    .option('--skip-invalid', 'leave out rows that break the rules, and count them')
    .option('--encoding <name>', 'the encoding of files that are not UTF-8');
}

/** With no command, the first argument is taken for a file. It may be a slip for a command. */
function refuseMisspeltCommand(first: string | undefined, program: Command): void {
  if (first === undefined || !/^[a-z]+$/i.test(first) || existsSync(first)) return;
  const names = program.commands.map((command) => command.name());
  throw new UserError(`There is no command or file named "${first}". ${suggestion(first, names)}`);
}

export function analyzerProgram(io: Io): Command {
  const program = createProgram('hangman-analyzer', packageVersion(), io)
    .description(
      'Reads the CSV that hangman-simulator writes, and says which strategy is better and how sure that is.',
    )
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer', 'Summarise results/results.csv'],
        ['hangman-analyzer --format json', 'The same figures, for a program'],
        ['hangman-analyzer compare', 'Compare all the runs in results/'],
        ['hangman-analyzer help summary', "Show a command's options"],
      ),
    );

  reading(program, 'summary', 'the verdict and all statistics (the default)')
    .argument('[file...]', `${FILES} ${DEFAULT_FILE}`)
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer summary --format markdown', 'The last run, to paste into a page'],
        ['hangman-analyzer summary results', 'All the files in a folder, as one'],
        ['hangman-simulator --games 100000 --out - | hangman-analyzer -', 'With no file between'],
      ),
    )
    .action(async (files, options) => {
      refuseMisspeltCommand(files[0], program);
      const { summary } = await import('./commands/summary.ts');
      await summary(files, options, io);
    });

  reading(program, 'compare', 'strategies side by side across runs')
    .argument('[file...]', `${FILES}, each a run (default: every CSV in results/, oldest first)`)
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer compare', 'Every run in results/'],
        ['hangman-analyzer compare before.csv after.csv', 'Did the change help?'],
      ),
    )
    .action(async (files, options) => {
      const { compare } = await import('./commands/compare.ts');
      await compare(files, options, io);
    });

  reading(program, 'words', 'the hardest and easiest words, and difficulty by length')
    .argument('[file...]', `${FILES} ${DEFAULT_FILE}`)
    .addOption(formatOption())
    .option('--top <n>', 'how many words to list at each end', parseCount, 10)
    .option('--min-games <n>', 'rank only words with at least this many games', parseCount, 1)
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer words', 'The ten hardest and the ten easiest'],
        ['hangman-analyzer words --top 100 --format csv', 'More of them, for a spreadsheet'],
      ),
    )
    .action(async (files, options) => {
      const { words } = await import('./commands/words.ts');
      await words(files, options, io);
    });

  reading(program, 'replay', 'one game, guess by guess')
    .argument('<game>', "the game's number", parseCount)
    .argument('[file]', `the results ${DEFAULT_FILE}`)
    .addHelpText('after', examples(['hangman-analyzer replay 1', 'The first game of the last run']))
    .action(async (game, file, options) => {
      const { replay } = await import('./commands/replay.ts');
      await replay(game, file, options, io);
    });

  reading(program, 'report', 'one self-contained HTML page with charts')
    .argument('[file...]', `${FILES} ${DEFAULT_FILE}`)
    .option(
      '-o, --out <file>',
      'where to write it, or - for standard output',
      'results/report.html',
    )
    .option('--force', 'replace a file that is not an earlier report')
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer report', 'The last run, to results/report.html'],
        ['hangman-analyzer report results --out all.html', 'Every run in results/, side by side'],
      ),
    )
    .action(async (files, options) => {
      const { report } = await import('./commands/report.ts');
      await report(files, options, io);
    });

  return program;
}
