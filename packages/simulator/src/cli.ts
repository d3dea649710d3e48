// The simulator's commands and options. The work is imported only when it is asked for.
import { type Command, Option } from '@commander-js/extra-typings';
import { CHOOSERS, GUESSERS } from '@hangman-lab/engine';
import { grouped, quoted, suggestion, UserError } from '@hangman-lab/messages';
import {
  createProgram,
  examples,
  type Io,
  packageVersion,
  parseLives,
  parseSeed,
  wholeNumber,
} from '@hangman-lab/terminal';
import {
  DEFAULT_OUT,
  GAMES_PER_PAIRING,
  MAX_JOBS,
  parseCount,
  parseSeconds,
  parseShard,
  type RunOptions,
} from './options.ts';
import { type Contest, match, tournament } from './plan/contest.ts';

const names = (strategies: readonly { name: string }[]): string =>
  strategies.map(({ name }) => name).join(', ');

/** Options that people expect, each with what to write instead. */
const MISTAKEN_OPTIONS = { solo: '--player3 none', player1: '--chooser' };

/** Adds the options of `RunOptions`. Only their defaults differ between the commands. */
function withRunOptions<Args extends unknown[], Options extends Record<string, unknown>>(
  command: Command<Args, Options>,
  defaults: { readonly games: string; readonly show: string },
): Command<Args, Options & RunOptions> {
  command
    .option('--chooser <strategy>', `player 1: ${names(CHOOSERS)} (default: shuffle)`)
    .option('--allow-same', 'let a strategy play against itself')
    .option(
      '--bot-timeout <seconds>',
      'how long an exec: bot may take over a guess',
      parseSeconds,
      10,
    )
    .optionsGroup('Games:')
    .option('-n, --games <number|all>', defaults.games, parseCount(1))
    .option('--lives <number>', 'the miss that ends the game (default: no limit)', parseLives)
    .option('-s, --seed <number>', 'fixes the whole run (default: random)', parseSeed)
    .optionsGroup('Words:')
    .option(
      '-d, --dictionary <file>',
      "the chooser's words (default: ./dictionary.txt, else the bundled one)",
    )
    .option('--known <file>', 'the words that the guessers know (default: the dictionary)')
    .addOption(new Option('--word <word>', 'play this word in every game').conflicts('chooser'))
    .option('--encoding <name>', 'the encoding of the word lists, such as iso-8859-2')
    .option('--fold-accents', 'read é as e, and so on')
    .optionsGroup('Output:')
    .option(
      '-o, --out <file|->',
      `the results file, or - for standard output (default: ${DEFAULT_OUT}, keeping the earlier one)`,
    )
    .option('--force', 'replace an existing --out file')
    .option(
      '--show <number|all>',
      `print the first games (default: ${defaults.show})`,
      parseCount(0),
    )
    .option('-q, --quiet', 'print no games')
    .optionsGroup('Scale:')
    .option(
      '-j, --jobs <number>',
      'threads (default: all cores, if the run is long)',
      wholeNumber(1, MAX_JOBS),
    )
    .option('--shard <I/K>', 'play only the I-th of K parts; needs --seed', parseShard);
  return command as unknown as Command<Args, Options & RunOptions>;
}

export function declareSimulator(io: Io): { parseAsync(): Promise<unknown> } {
  const play = async (contest: Contest, options: RunOptions): Promise<void> => {
    const { simulate } = await import('./simulate.ts');
    await simulate(contest, options, io);
  };

  const program = createProgram('hangman-simulator', packageVersion(), io)
    .description('Plays word-guessing games between strategies, and writes them as CSV.')
    .enablePositionalOptions()
    .helpCommand(true)
    .hook('preSubcommand', (self, command) => {
      const early = self.options.find(
        (option) => self.getOptionValueSource(option.attributeName()) === 'cli',
      );
      if (early) throw new UserError(`Put ${early.long} after "${command.name()}", not before it.`);
    });

  for (const [name, instead] of Object.entries(MISTAKEN_OPTIONS)) {
    program.addOption(new Option(`--${name}`).hideHelp()).on(`option:${name}`, () => {
      throw new UserError(`There is no option --${name} for a single run. Write ${instead}.`);
    });
  }

  withRunOptions(
    program
      .command('tournament')
      .description('play every pair of guessers on the same words')
      .argument('[guessers...]', 'the field (default: every built-in guesser)')
      .optionsGroup('Players:')
      .option('--solo', 'each guesser plays the words alone'),
    { games: `games for each pairing (default: ${grouped(GAMES_PER_PAIRING)})`, show: 'none' },
  )
    .addHelpText(
      'after',
      examples(
        ['hangman-simulator tournament', 'Every built-in guesser against every other'],
        [
          'hangman-simulator tournament --solo --lives 6 frequency candidate survivor',
          'Three of them at classic hangman',
        ],
      ),
    )
    .action((field, options) => play(tournament(field, options), options));

  program
    .command('strategies')
    .description('list the guessers and the choosers')
    .addHelpText(
      'after',
      examples(['hangman-simulator strategies', 'Each strategy, with its parameters']),
    )
    .action(async () => {
      const { listStrategies } = await import('./output/strategy-list.ts');
      io.stdout.write(listStrategies());
    });

  return withRunOptions(
    program
      .optionsGroup('Players:')
      .option(
        '--player2 <strategy>',
        `${names(GUESSERS)}, ./bot.mjs or 'exec:COMMAND'`,
        'frequency',
      )
      .option('--player3 <strategy|none>', 'the other guesser, or none for solo', 'random')
      .addOption(
        new Option('--first <player>', 'who guesses first; both plays each word twice')
          .choices(['2', '3', 'alternate', 'both'] as const)
          .default('alternate' as const),
      ),
    {
      games:
        'how many games; all deals every word (default: a random number, up to the number of words)',
      show: 'all; 3 when --games asks for more than 100',
    },
  )
    .addHelpText(
      'after',
      examples(
        ['hangman-simulator --games 3', 'Watch frequency play random'],
        [
          'hangman-simulator --player2 candidate --games 100000 --seed 1',
          'A large run that can be repeated',
        ],
        [
          'hangman-simulator --player2 survivor --player3 none --lives 6 --games all',
          'Classic hangman on every word',
        ],
      ),
    )
    .allowExcessArguments()
    .action((options, { args: [stray] }) => {
      if (stray === undefined) return play(match(options), options);
      const mend = suggestion(stray, ['tournament', 'strategies', '--help']);
      // npm keeps for itself the options that come before a `--`, and passes on only their values.
      const underNpm = io.env.npm_lifecycle_event === 'simulator';
      const hint = underNpm ? ' With npm run, put -- before the options.' : '';
      throw new UserError(`There is no command called ${quoted(stray)}. ${mend}${hint}`);
    });
}
