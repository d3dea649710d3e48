// Which names a bot may have.
import { printable } from '@hangman-lab/messages/printable';
import { BotFault, cited } from './fault.ts';

const MAX_NAME = 100;

export const NAME_RULE: string = `1 to ${MAX_NAME} characters, with no control characters and no spaces at the ends`;

/** Whether a name can stand in a results file and read back the same. */
export function isUsableName(name: unknown): name is string {
  if (typeof name !== 'string') return false;
  return (
    name !== '' && name === name.trim() && name.length <= MAX_NAME && !/[\p{Cc}\p{Cs}]/u.test(name)
  );
}

export function checkedName(name: unknown): string {
  if (isUsableName(name)) return name;
  throw new BotFault('error', `gave ${cited(name)} as its name. A name is ${NAME_RULE}`);
}

const stemOf = (name: string): string =>
  printable(name.replace(/(?<=.)\.([cm]?js|py|ipynb|zip)$/is, ''))
    .slice(0, MAX_NAME)
    .trim();

/** A bot's file name less its extension, unless another of the `names` would come out the same. */
export function labelAmong(name: string, names: readonly string[]): string {
  const stem = stemOf(name);
  const clashes = names.some((other) => other !== name && [other, stemOf(other)].includes(stem));
  return clashes || stem === '' ? printable(name).slice(-MAX_NAME).trim() : stem;
}
