// The simulator's commands. The work is imported only when it is asked for.
import { type Command, Option } from '@commander-js/extra-typings';
import { GUESSERS } from '@hangman-lab/engine';
import { grouped, quoted, suggestion, UserError, VERSION } from '@hangman-lab/messages';
import { createProgram, examples, type Io } from '@hangman-lab/terminal';
import { addBotCommands } from './bot-commands/commands.ts';
import { putExamplesFirst } from './help.ts';
import { addRunOptions, type DisplayFlags, namesOf } from './options.ts';
import { DEFAULTS, FIRST_CHOICES, type RunRequest } from './run-options.ts';

/** Options that people expect, each with what to write instead. */
const MISTAKEN_OPTIONS = { solo: '--player3 none', player1: '--chooser' };

const MATCH_EXAMPLES = examples(
  ['hangman-simulator --games 3', 'Watch three games'],
  [
    'hangman-simulator --games 5000 --seed 1',
    'Play many. Then run hangman-analyzer to see which guesser is better',
  ],
  [
    'hangman-simulator --player2 candidate --player3 frequency --games 5000',
    'Pick the two guessers',
  ],
  [
    'hangman-simulator --player2 survivor --player3 none --lives 6 --games 100',
    'Classic hangman: one guesser, with 6 lives',
  ],
);

const TOURNAMENT_EXAMPLES = examples(
  ['hangman-simulator tournament', 'Every built-in guesser against every other'],
  ['hangman-simulator tournament ./handins', 'Every bot in a folder'],
  [
    'hangman-simulator tournament --solo --lives 6 frequency candidate survivor',
    'Three guessers at classic hangman',
  ],
  [
    'hangman-simulator tournament --solo --lives 3 survivor:width=1/2/4',
    'One guesser with three values of a parameter',
  ],
);

export function declareSimulator(io: Io): Pick<Command, 'parseAsync'> {
  const play = async (request: RunRequest, flags: DisplayFlags): Promise<void> => {
    const { runCommand } = await import('./run-command.ts');
    await runCommand(request, flags, io);
  };

  const program = createProgram('hangman-simulator', VERSION, io)
    .description('Plays word-guessing games between strategies, and writes them as CSV.')
    .enablePositionalOptions()
    .helpCommand('help [command]', 'show the options of a command')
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

  const tournament = addRunOptions(
    program
      .command('tournament')
      .description('play every pair of guessers on the same words')
      .argument(
        '[guessers...]',
        'strategies, bots or folders of bots (default: every built-in guesser)',
      )
      .optionsGroup('Players:')
      .option('--solo', 'each guesser plays the words alone')
      .option('--gauntlet <bot>', "a late entry: play only this bot's games against the others"),
    {
      games: `games for each pair (default: ${grouped(DEFAULTS.gamesPerPairing)})`,
      show: 'none',
      onFault: 'forfeit with a folder of bots, and else stop',
    },
  ).action((guessers, options) =>
    play({ kind: 'tournament', options: { guessers, ...options } }, options),
  );
  putExamplesFirst(tournament, TOURNAMENT_EXAMPLES);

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

  addBotCommands(program, io);
  // Only now, as a command that was added later would inherit these examples.
  putExamplesFirst(program, MATCH_EXAMPLES);

  return addRunOptions(
    program
      .optionsGroup('Players:')
      .option(
        '--player2 <strategy>',
        `a guesser: ${namesOf(GUESSERS)}, or your own ./bot.py, ./bot.mjs or "exec:COMMAND" (default: ${DEFAULTS.player2})`,
      )
      .option(
        '--player3 <strategy|none>',
        `the other guesser, or none to let player 2 guess alone (default: ${DEFAULTS.player3})`,
      )
      .addOption(
        new Option(
          '--first <player>',
          `who guesses first; both plays each word twice, and the default is ${DEFAULTS.first}`,
        ).choices(FIRST_CHOICES),
      ),
    {
      games:
        'how many games; all plays every word (default: a random number, up to the number of words)',
      show: 'all, or 3 when --games asks for more than 100',
      onFault: 'stop',
    },
  )
    .allowExcessArguments()
    .action((options, { args: [stray] }) => {
      if (stray === undefined) return play({ kind: 'match', options }, options);
      const commands = program.commands.map((command) => command.name());
      const advice = suggestion(stray, [...commands, '--help']);
      throw new UserError(`There is no command called ${quoted(stray)}. ${advice}`);
    });
}
