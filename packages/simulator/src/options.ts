// The flags that matches and tournaments share, and the parsers of their values.
import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { CHOOSERS } from '@hangman-lab/engine';
import { MAX_GAMES } from '@hangman-lab/results/columns';
import { addRuleOptions, parseLives, parseSeed, wholeNumber } from '@hangman-lab/terminal';
import { shardFrom } from './plan/shard.ts';
import {
  type Count,
  DEFAULTS,
  FAULT_CHOICES,
  MAX_BOT_SECONDS,
  MAX_JOBS,
  type RunOptions,
} from './run-options.ts';
import { addRunWordOptions } from './word-flags.ts';

/** The flags that only the program has, as the library prints nothing. */
export interface DisplayFlags {
  readonly show?: Count;
  readonly quiet?: boolean;
}

export const namesOf = (strategies: readonly { name: string }[]): string =>
  strategies.map(({ name }) => name).join(', ');

function parseCount(least: number): (text: string) => Count {
  const parseNumber = wholeNumber(least, MAX_GAMES, ', or all');
  return (text) => (text === 'all' ? text : parseNumber(text));
}

function parseShard(text: string): string {
  if (shardFrom(text) !== undefined) return text;
  throw new InvalidArgumentError('Give I/K with I from 1 to K, such as 2/8.');
}

export function parseSeconds(text: string): number {
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= MAX_BOT_SECONDS) return seconds;
  throw new InvalidArgumentError('Give a number of seconds above 0, and no more than a day.');
}

/** `help` has what differs between the commands. */
export function addRunOptions<Args extends unknown[], Own extends Record<string, unknown>>(
  command: Command<Args, Own>,
  help: { readonly games: string; readonly show: string; readonly onFault: string },
): Command<Args, Own & RunOptions & DisplayFlags> {
  command
    .option(
      '--chooser <strategy>',
      `player 1, who picks the words: ${namesOf(CHOOSERS)} or your own bot (default: shuffle)`,
    )
    .option('--allow-same', 'let a strategy play against itself')
    .optionsGroup('Games:')
    .option('-n, --games <number|all>', help.games, parseCount(1))
    .option(
      '-s, --seed <number>',
      'the same seed gives the same games (default: random)',
      parseSeed,
    )
    .optionsGroup('Rules:')
    .option('--lives <number>', 'how many misses end a game (default: no limit)', parseLives);
  addRuleOptions(command).optionsGroup('Words:');
  addRunWordOptions(command)
    .optionsGroup('Output:')
    .option(
      '-o, --out <file|->',
      `the results file, or - for standard output (default: ${DEFAULTS.out}; an earlier one is renamed, not lost)`,
    )
    .option('--force', 'replace the --out file if it exists')
    .option('--resume', 'finish a run that was stopped, in its own results file')
    .option('--show <number|all>', `how many games to print (default: ${help.show})`, parseCount(0))
    .option('-q, --quiet', 'print no games')
    .optionsGroup('Your own bots:')
    .addOption(
      new Option(
        '--on-fault <action>',
        `when a bot crashes, hangs or breaks a rule, stop the run or let it lose that game; the default is ${help.onFault}`,
      ).choices(FAULT_CHOICES),
    )
    .option(
      '--bot-timeout <seconds>',
      `how long a bot may take over a guess (default: ${DEFAULTS.botTimeout})`,
      parseSeconds,
    )
    .optionsGroup('Large runs:')
    .option(
      '-j, --jobs <number>',
      'how many threads to use (default: one for each core, if the run is long)',
      wholeNumber(1, MAX_JOBS),
    )
    .option(
      '--shard <I/K>',
      'split the run into K parts and play only part I; needs --seed',
      parseShard,
    );
  return command as unknown as Command<Args, Own & RunOptions & DisplayFlags>;
}
