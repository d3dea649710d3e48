// Checks the options that a script gives, as the command line checks its flags.

import {
  checkOptionNames,
  checkType,
  checkWholeNumber,
  listed,
  UserError,
} from '@hangman-lab/messages';
import { MAX_GAMES } from '@hangman-lab/results/columns';
import { shardFrom } from '../plan/shard.ts';
import { RUN_WORD_OPTIONS } from '../plan/words.ts';
import {
  FAULT_CHOICES,
  FIRST_CHOICES,
  MAX_BOT_SECONDS,
  MAX_JOBS,
  type RunRequest,
  STANDARD_OUTPUT,
} from '../run-options.ts';
import { SCRIPT_OPTIONS } from './script-input.ts';

/** Throws a `UserError` for a value that will not do. It is not called for `undefined`. */
type Check = (name: string, value: unknown) => void;

const MAX_LIVES = 1_000_000;

function must(be: string, holds: (value: unknown) => boolean): Check {
  return (name, value) => {
    if (!holds(value)) throw new UserError(`The option "${name}" must be ${be}.`);
  };
}

function wholeNumber(least: number, most: number): Check {
  return (name, value) => checkWholeNumber(name, value, least, most);
}

function oneOf(choices: readonly string[]): Check {
  const quotedChoices = choices.map((choice) => `"${choice}"`);
  return must(listed(quotedChoices, 'or'), (value) => choices.includes(String(value)));
}

const flag: Check = (name, value) => checkType(name, value, 'boolean');

/** For a value that is checked where it is read, as word lists and players are. */
const checkedLater: Check = () => {};

const RUN_CHECKS: Readonly<Record<string, Check>> = {
  games: (name, value) => value === 'all' || checkWholeNumber(name, value, 1, MAX_GAMES),
  seed: wholeNumber(0, 2 ** 32 - 1),
  chooser: must('a name, a path or a bot', (value) => value !== null),
  allowSame: flag,
  lives: wholeNumber(1, MAX_LIVES),
  hitAgain: flag,
  wholeWord: flag,
  wrongWordCost: wholeNumber(1, MAX_LIVES),
  ...Object.fromEntries(
    [...RUN_WORD_OPTIONS, ...SCRIPT_OPTIONS].map((name) => [name, checkedLater]),
  ),
  onFault: oneOf(FAULT_CHOICES),
  botTimeout: must(
    'a number of seconds above 0, and no more than a day',
    (value) => typeof value === 'number' && value > 0 && value <= MAX_BOT_SECONDS,
  ),
  jobs: wholeNumber(1, MAX_JOBS),
  shard: must(
    '"I/K" with I from 1 to K, such as "2/8"',
    (value) => typeof value === 'string' && shardFrom(value) !== undefined,
  ),
  out: must(
    'the path of a file',
    (value) => typeof value === 'string' && value !== '' && value !== STANDARD_OUTPUT,
  ),
  force: flag,
  resume: flag,
  quiet: flag,
};

const CHECKS: Readonly<Record<RunRequest['kind'], typeof RUN_CHECKS>> = {
  match: {
    ...RUN_CHECKS,
    player2: checkedLater,
    player3: checkedLater,
    first: oneOf(FIRST_CHOICES),
  },
  tournament: {
    ...RUN_CHECKS,
    guessers: must('an array', Array.isArray),
    solo: flag,
    gauntlet: checkedLater,
  },
};

export function checkRequest({ kind, options }: RunRequest): void {
  checkOptionNames(options, Object.keys(CHECKS[kind]));
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined) CHECKS[kind][name](name, value);
  }
}
