// The commands and options of hangman-analyzer. Their code loads only when one runs.
import { existsSync } from 'node:fs';
import { type Command, Option } from '@commander-js/extra-typings';
import { suggestion, UserError, VERSION } from '@hangman-lab/messages';
import { addFlags, createProgram, examples, type Io } from '@hangman-lab/terminal';
import {
  COUNTING,
  RANKING,
  REPLAYING,
  REPORTING,
  type ResultsOptions,
  UNTIL_SURE,
} from '../options.ts';
import type { Format } from './commands.ts';

const FILES = 'results files or folders of them, or - for standard input';
const DEFAULT_FILE = '(default: results/results.csv)';
const RUNS = `${FILES}; each is one run (default: every CSV in results/, oldest first)`;

/** They need the strategies, which the analyzer does without. */
const ELSEWHERE: Readonly<Record<string, string>> = {
  review: "see a strategy's worst moves",
  feedback: 'get marks and a page for each student',
};

const commands = (): Promise<typeof import('./commands.ts')> => import('./commands.ts');

/** A command that prints a result. */
function printing(
  program: Command,
  name: string,
  description: string,
  files = `${FILES} ${DEFAULT_FILE}`,
): Command<[string[]], ResultsOptions & { format: Format }> {
  const format = new Option('-f, --format <format>', 'what to print')
    .choices(['text', 'json', 'csv', 'markdown'] as const)
    .default('text' as const);
  const command = program.command(name, { isDefault: name === 'summary' }).description(description);
  return addFlags(command, COUNTING).argument('[file...]', files).addOption(format);
}

/** With no command, the first argument is taken for a file. It may be a slip for a command. */
function refuseMisspeltCommand(first: string | undefined, program: Command): void {
  if (first === undefined || !/^[a-z]+$/i.test(first) || existsSync(first)) return;
  if (Object.hasOwn(ELSEWHERE, first)) {
    throw new UserError(
      `${first} is a command of hangman. To ${ELSEWHERE[first]}, run: hangman ${first}`,
    );
  }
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

  addFlags(
    printing(program, 'summary', 'the verdict and all the figures (the default)'),
    UNTIL_SURE,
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
      await (await commands()).summary(files, options, io);
    });

  printing(program, 'leaderboard', 'the strategies of a tournament, best first')
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer leaderboard', 'The last tournament'],
        ['hangman-analyzer leaderboard class.csv late.csv', 'A tournament and a late entry'],
      ),
    )
    .action(async (files, options) => (await commands()).leaderboard(files, options, io));

  printing(program, 'compare', 'what changed from one run to another', RUNS)
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer compare', 'Every run in results/'],
        ['hangman-analyzer compare before.csv after.csv', 'Did the change help?'],
      ),
    )
    .action(async (files, options) => (await commands()).compare(files, options, io));

  addFlags(
    printing(program, 'words', 'the hardest and easiest words, and difficulty by length'),
    RANKING,
  )
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer words', 'The ten hardest and the ten easiest'],
        ['hangman-analyzer words --strategy frequency', 'The words that trouble one guesser'],
        ['hangman-analyzer words --top 100 --format csv', 'More of them, for a spreadsheet'],
      ),
    )
    .action(async (files, options) => (await commands()).words(files, options, io));

  addFlags(program.command('replay'), REPLAYING)
    .description('a game or a word, guess by guess')
    .argument('[game]', "a game's number or a word; with --format csv or json, also all")
    .argument('[file]', `the results ${DEFAULT_FILE}`)
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer replay 1', 'The first game of the last run'],
        ['hangman-analyzer replay jazz', 'The games of one word'],
        ['hangman-analyzer replay all --format csv', 'Every move of every game, as a table'],
      ),
    )
    .action(async (game, file, options) => {
      const { replay } = await import('./replay.ts');
      await replay(game, file, options, io);
    });

  addFlags(program.command('report'), { ...REPORTING, ...COUNTING })
    .description('a web page with charts, in one file')
    .argument('[file...]', `${FILES} ${DEFAULT_FILE}`)
    .option(
      '-o, --out <file>',
      'where to write it, or - for standard output (default: results/report.html, or results/NAME.svg)',
    )
    .option('--force', 'replace a file that is not an earlier report')
    .addHelpText(
      'after',
      examples(
        ['hangman-analyzer report', 'The last run, to results/report.html'],
        ['hangman-analyzer report results --out all.html', 'Every run in results/, side by side'],
        ['hangman-analyzer report --chart win-rates --out wins.svg', 'One chart, for a write-up'],
      ),
    )
    .action(async (files, options) => {
      const { report } = await import('./report.ts');
      await report(files, options, io);
    });

  return program;
}
