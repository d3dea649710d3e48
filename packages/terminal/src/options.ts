// Draws a command's flags from a table of options.
import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import {
  grouped,
  type Kind,
  type OptionsOf,
  type OptionTable,
  wholeNumbers,
} from '@hangman-lab/messages';

type Values = Record<string, unknown>;

/** Commander's parser for a kind of value that is not plain text. */
export function parserOf<Value>({ typed }: Kind<Value>): (text: string) => Value {
  return (text) => {
    const value = typed?.read(text);
    if (value !== undefined) return value;
    throw new InvalidArgumentError(`Give ${typed?.wanted}.`);
  };
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return parserOf(wholeNumbers(least, most));
}

/** Commander is not told the defaults, so a flag that was left out is as a key that was left out. */
export function addFlags<
  Args extends unknown[],
  Own extends Values,
  Global extends Values,
  Table extends OptionTable,
>(
  command: Command<Args, Own, Global>,
  table: Table,
): Command<Args, Own & OptionsOf<Table>, Global> {
  for (const { flag, help, heading, kind, implies, default: usual } of Object.values(table)) {
    if (flag === undefined) continue;
    const shown = typeof usual === 'number' ? grouped(usual) : String(usual);
    const option = new Option(flag, help?.replace('{default}', shown));
    if (heading) option.helpGroup(heading);
    if (kind.typed) option.argParser(parserOf(kind));
    if (kind.choices) option.choices(kind.choices);
    if (implies) option.implies({ [implies]: true });
    command.addOption(option);
  }
  return command as Command<Args, Own & OptionsOf<Table>, Global>;
}
