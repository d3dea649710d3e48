// The commands and options of hangman-analyzer. Each command's code loads only when it runs.
import { existsSync } from 'node:fs';
import { type Command, Option } from '@commander-js/extra-typings';
import { suggestion, UserError, VERSION } from '@hangman-lab/messages';
import { createProgram, examples, type Io, wholeNumber } from '@hangman-lab/terminal';

const FILES = 'results files or folders of them, or - for standard input';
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
    .option('--encoding <name>', 'the encoding of a file that is read wrongly');
}

/** A command that counts games, which several threads can share. */
function counting(
  program: Command,
  name: string,
  description: string,
): Command<[], { skipInvalid?: true; encoding?: string; jobs?: number }> {
  return reading(program, name, description).option(
    '-j, --jobs <n>',
    'threads to read a large file with (default: all cores)',
    wholeNumber(1, 64),
  );
}

/** With no command, the first argument is taken for a file. It may be a slip for a command. */
function refuseMisspeltCommand(first: string | undefined, program: Command): void {
  if (first === undefined || !/^[a-z]+$/i.test(first) || existsSync(first)) return;
  const names = program.commands.map((command) => command.name());
  throw new UserError(`There is no command or file named "${first}". ${suggestion(first, names)}`);
}

export function analyzerProgram(io: Io): Command {
  const program = createProgram('hangman-analyzer', VERSION, io)
    .description(
      'Reads the CSV that hangman-simulator writes, and says which strategy is better and how sure you can be.',
    )
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer', 'Summarise results/results.csv'],
        ['hangman-analyzer leaderboard', 'Rank the strategies of a tournament'],
        ['hangman-analyzer compare', 'Compare all the runs in results/'],
        ['hangman-analyzer help summary', "Show a command's options"],
      ),
    );

  counting(program, 'summary', 'the verdict and all the figures (the default)')
    .argument('[file...]', `${FILES} ${DEFAULT_FILE}`)
    .addOption(formatOption())
    .option('--until-sure', 'for two strategies: stop reading once one is ahead, or they are level')
    .option(
      '--margin <points>',
      'with --until-sure, a gap this small counts as level (default: 1)',
      Number,
    )
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer summary --format markdown', 'The last run, to paste into a page'],
        ['hangman-analyzer summary results', 'All the files in a folder, as one'],
        [
          'hangman-simulator --first both --games 1000000 --out - | hangman-analyzer --until-sure -',
          'Play only as many games as it takes',
        ],
      ),
    )
    .action(async (files, options) => {
      refuseMisspeltCommand(files[0], program);
      const { summary } = await import('./commands.ts');
      await summary(files, options, io);
    });

  counting(program, 'leaderboard', 'the strategies of a tournament, best first')
    .argument('[file...]', `${FILES} ${DEFAULT_FILE}`)
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer leaderboard', 'The last tournament'],
        ['hangman-analyzer leaderboard class.csv late.csv', 'A tournament and a late entry'],
      ),
    )
    .action(async (files, options) => {
      const { leaderboard } = await import('./commands.ts');
      await leaderboard(files, options, io);
    });

  counting(program, 'compare', 'what changed from one run to another')
    .argument(
      '[file...]',
      `${FILES}; each is one run (default: every CSV in results/, oldest first)`,
    )
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer compare', 'Every run in results/'],
        ['hangman-analyzer compare before.csv after.csv', 'Did the change help?'],
      ),
    )
    .action(async (files, options) => {
      const { compare } = await import('./commands.ts');
      await compare(files, options, io);
    });

  counting(program, 'words', 'the hardest and easiest words, and difficulty by length')
    .argument('[file...]', `${FILES} ${DEFAULT_FILE}`)
    .addOption(formatOption())
    .option('--strategy <name>', 'rank the words for this guesser only')
    .option('--top <n>', 'how many words to list at each end', parseCount, 10)
    .option('--min-games <n>', 'rank only words with at least this many games', parseCount, 1)
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer words', 'The ten hardest and the ten easiest'],
        ['hangman-analyzer words --strategy frequency', 'The words that trouble one guesser'],
        ['hangman-analyzer words --top 100 --format csv', 'More of them, for a spreadsheet'],
      ),
    )
    .action(async (files, options) => {
      const { words } = await import('./commands.ts');
      await words(files, options, io);
    });

  reading(program, 'replay', 'a game or a word, guess by guess')
    .argument('<game>', "a game's number, or a word")
    .argument('[file]', `the results ${DEFAULT_FILE}`)
    .option('--strategy <name>', "show only this guesser's games")
    .option('--top <n>', 'how many games of a word to show (default: 10)', parseCount)
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer replay 1', 'The first game of the last run'],
        ['hangman-analyzer replay jazz', 'The games of one word'],
      ),
    )
    .action(async (game, file, options) => {
      const { replay } = await import('./replay.ts');
      await replay(game, file, options, io);
    });

  counting(program, 'report', 'a web page with charts, in one file')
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
      const { report } = await import('./report.ts');
      await report(files, options, io);
    });

  return program;
}
