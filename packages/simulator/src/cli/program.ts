// The simulator's commands. The work is imported only when it is asked for.

import { type Command, Option } from '@commander-js/extra-typings';
import {
  oneOf,
  quoted,
  SWITCH,
  suggestion,
  UserError,
  VERSION,
  wholeNumbers,
} from '@hangman-lab/messages';
import { MAX_GAMES } from '@hangman-lab/results/columns';
import { addFlags, createProgram, examples, type Io } from '@hangman-lab/terminal';
import {
  CHECK_OPTIONS,
  MATCH_OPTIONS,
  type RunRequest,
  TOURNAMENT_OPTIONS,
  under,
} from '../options.ts';
import type { DisplayFlags } from './display.ts';
import { putExamplesFirst } from './help.ts';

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
  ['hangman-simulator tournament', 'The built-in guessers against each other'],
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

/** The library prints nothing, so only the program has these. */
const DISPLAY_OPTIONS = under('Output:', {
  show: {
    flag: '--show <number|all>',
    help: 'how many games to print (default: {default})',
    kind: wholeNumbers(0, MAX_GAMES, 'all'),
    default: 'all, or 3 when --games asks for more than 100',
  },
  quiet: { flag: '-q, --quiet', help: 'print no games', kind: SWITCH },
});

const CHECK_FORMAT = {
  flag: '--format <format>',
  help: 'how to print the result',
  kind: oneOf('text', 'json'),
};

function addBotCommands(program: Pick<Command, 'command'>, io: Io): void {
  program
    .command('new')
    .description('write a short working bot for you to edit')
    .argument('<file>', 'its name, ending in .py for Python or .mjs for JavaScript')
    .option('--chooser', 'a bot that chooses the words, not one that guesses')
    .addHelpText(
      'after',
      examples(
        ['hangman-simulator new my-bot.py', 'A guesser in Python'],
        ['hangman-simulator new --chooser tricky.mjs', 'A chooser in JavaScript'],
      ),
    )
    .action(async (file, { chooser }) => {
      const { newBot } = await import('../cli/new.ts');
      await newBot(file, chooser ? 'chooser' : 'guesser', io);
    });

  addFlags(program.command('check'), { ...CHECK_OPTIONS, format: CHECK_FORMAT })
    .description('try bots on a few awkward games, and list their problems')
    .argument('<bots...>', 'bots, or folders of bots')
    .addHelpText(
      'after',
      examples(
        ['hangman-simulator check my-bot.py', 'Before you hand a bot in'],
        ['hangman-simulator check ./handins', 'Every bot in a folder'],
      ),
    )
    .action(async (bots, { format, ...options }) => {
      const { printChecks } = await import('../cli/print-checks.ts');
      await printChecks({ ...options, bots }, format === 'json', io);
    });
}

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

  const tournament = addFlags(program.command('tournament'), {
    ...TOURNAMENT_OPTIONS,
    ...DISPLAY_OPTIONS,
    show: { ...DISPLAY_OPTIONS.show, default: 'none' },
  })
    .description('play every pair of guessers on the same words')
    .argument(
      '[guessers...]',
      'strategies, bots or folders of bots (default: every built-in guesser but unexploitable)',
    )
    .action((guessers, options) =>
      play({ kind: 'tournament', options: { ...options, guessers } }, options),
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
      const { listStrategies } = await import('./strategy-list.ts');
      io.stdout.write(listStrategies());
    });

  addBotCommands(program, io);
  // Only now, as a command that was added later would inherit these examples.
  putExamplesFirst(program, MATCH_EXAMPLES);

  return addFlags(program, { ...MATCH_OPTIONS, ...DISPLAY_OPTIONS })
    .allowExcessArguments()
    .action((options, { args: [stray] }) => {
      if (stray === undefined) return play({ kind: 'match', options }, options);
      const commands = program.commands.map((command) => command.name());
      const advice = suggestion(stray, [...commands, '--help']);
      throw new UserError(`There is no command called ${quoted(stray)}. ${advice}`);
    });
}
