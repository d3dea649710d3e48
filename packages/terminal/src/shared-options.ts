// The flags that mean the same in every command that has them.
import { type Command, Option } from '@commander-js/extra-typings';
import { parseLives, wholeNumber } from './options.ts';

type Values = Record<string, unknown>;

type WordFlags = {
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly weighted?: boolean;
  readonly column?: string;
  readonly encoding?: string;
  readonly foldAccents?: boolean;
};

type RuleFlags = {
  readonly hitAgain?: boolean;
  readonly wholeWord?: boolean;
  readonly wrongWordCost?: number;
};

const parseLength = wholeNumber(1, 1_000_000);

/** Adds the flags that say how a word list is read, but for those named in `without`. */
export function addWordOptions<Args extends unknown[], Own extends Values, Global extends Values>(
  command: Command<Args, Own, Global>,
  without: readonly ('--weighted' | '--fold-accents')[] = [],
): Command<Args, Own & WordFlags, Global> {
  const options = [
    new Option('--min-length <number>', 'only words with at least this many letters').argParser(
      parseLength,
    ),
    new Option('--max-length <number>', 'only words with at most this many letters').argParser(
      parseLength,
    ),
    new Option('--weighted', "use the list's counts, so that common words are more likely"),
    new Option('--column <name|number>', 'the column or field that holds the words'),
    new Option('--encoding <name>', "the list's encoding if it is not UTF-8, such as iso-8859-2"),
    new Option('--fold-accents', 'read é as e, and so on'),
  ];
  for (const option of options) {
    if (!without.some((flag) => flag === option.long)) command.addOption(option);
  }
  return command;
}

/** Adds the flags of the house rules, but for those named in `without`. */
export function addRuleOptions<Args extends unknown[], Own extends Values, Global extends Values>(
  command: Command<Args, Own, Global>,
  without: readonly '--hit-again'[] = [],
): Command<Args, Own & RuleFlags, Global> {
  const options = [
    new Option('--hit-again', 'after a hit, the same guesser goes again'),
    new Option('--whole-word', 'a guess may be the whole word'),
    new Option(
      '--wrong-word-cost <lives>',
      'the lives that a wrong word costs (default: 1); turns on --whole-word',
    )
      .argParser(parseLives)
      .implies({ wholeWord: true }),
  ];
  for (const option of options) {
    if (!without.some((flag) => flag === option.long)) command.addOption(option);
  }
  return command;
}
