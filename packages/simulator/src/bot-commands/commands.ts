// The commands for the author of a bot: `new` and `check`. Their work is imported when it is asked for.
import type { Command } from '@commander-js/extra-typings';
import { examples, type Io } from '@hangman-lab/terminal';
import { parseSeconds } from '../options.ts';

export function addBotCommands(program: Pick<Command, 'command'>, io: Io): void {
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
      const { newBot } = await import('./new.ts');
      await newBot(file, chooser ? 'chooser' : 'guesser', io);
    });

  program
    .command('check')
    .description('try bots on a few awkward games, and list their problems')
    .argument('<bots...>', 'bots, or folders of bots')
    .option('--chooser', 'check them as choosers')
    .option(
      '-d, --dictionary <file>',
      'their words (default: ./dictionary.txt, else the bundled one)',
    )
    .option(
      '--bot-timeout <seconds>',
      'how long a bot may take over a guess (default: 10)',
      parseSeconds,
    )
    .addHelpText(
      'after',
      examples(
        ['hangman-simulator check my-bot.py', 'Before you hand a bot in'],
        ['hangman-simulator check ./handins', 'Every bot in a folder'],
      ),
    )
    .action(async (bots, options) => {
      const { printChecks } = await import('./print-checks.ts');
      await printChecks({ bots, ...options }, io);
    });
}
