// Checks the options that a script hands to the library, as a command line checks its flags.
import { grouped } from './phrases.ts';
import { quoted } from './printable.ts';
import { suggestion } from './suggestion.ts';
import { UserError } from './user-error.ts';

/** Refuses options that are not an object, or that have a name other than these. */
export function checkOptionNames(options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new UserError(`Give the options as an object, such as { ${names[0]}: ... }.`);
  }
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new UserError(`There is no option ${quoted(unknown)}. ${suggestion(unknown, names)}`);
}

/** Refuses a value that is given, but is not a whole number within the bounds. */
export function checkWholeNumber(name: string, value: unknown, least: number, most: number): void {
  if (value === undefined) return;
  if (Number.isInteger(value) && Number(value) >= least && Number(value) <= most) return;
  throw new UserError(
    `The option "${name}" must be a whole number from ${grouped(least)} to ${grouped(most)}.`,
  );
}

/** Refuses a value that is given, but is of another type. */
export function checkType(name: string, value: unknown, type: 'string' | 'boolean'): void {
  if (value === undefined || typeof value === type) return;
  const expected = type === 'string' ? 'a string' : 'true or false';
  throw new UserError(`The option "${name}" must be ${expected}.`);
}
