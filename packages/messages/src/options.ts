// Tables of options. One entry gives an option's key in the library, its flag, its check and its default.
import { grouped, listed, suggestion } from './phrases.ts';
import { quoted } from './printable.ts';
import { UserError } from './user-error.ts';

/** The values that an option takes. */
export interface Kind<Value = unknown> {
  /** To follow "must be". */
  readonly wanted: string;
  accepts(value: unknown): value is Value;
  /** How a flag's text is read, unless it is taken as it is. `read` gives nothing for bad text. */
  readonly typed?: { readonly wanted: string; read(text: string): Value | undefined };
  readonly choices?: readonly string[];
}

export interface OptionEntry {
  readonly kind: Kind;
  /** Such as `-s, --seed <number>`. An option that only scripts can give has none. */
  readonly flag?: string;
  /** `{default}` in it stands for the default. */
  readonly help?: string;
  /** The heading that it has in `--help`. */
  readonly heading?: string;
  /** Left out where there is none, or where it follows from other options. */
  readonly default?: unknown;
  /** The key of a switch that this flag turns on too. */
  readonly implies?: string;
  /**
   * An option decides which games a run has, and so enters its id, unless it says otherwise here:
   * `play` if a game cannot be played again without it, and `none` if it has no bearing on a game.
   */
  readonly bearing?: 'play' | 'none';
}

export type OptionTable = Readonly<Record<string, OptionEntry>>;

export type OptionsOf<Table extends OptionTable> = {
  readonly [Key in keyof Table]?: Table[Key]['kind'] extends Kind<infer Value> ? Value : never;
};

/** `typed` is for a flag: what its error asks for, and the value, good or bad, of its text. */
export function kindOf<Value>(
  wanted: string,
  holds: (value: unknown) => boolean,
  typed?: { readonly wanted: string; read(text: string): unknown },
): Kind<Value> {
  const accepts = (value: unknown): value is Value => holds(value);
  const read = (text: string): Value | undefined => [typed?.read(text)].find(accepts);
  return { wanted, accepts, typed: typed && { wanted: typed.wanted, read } };
}

export const SWITCH = kindOf<boolean>('true or false', (value) => typeof value === 'boolean');
export const TEXT = kindOf<string>('a string', (value) => typeof value === 'string');

/** For a value that is checked where it is read, as word lists and players are. */
export const checkedLater = <Value>(): Kind<Value> => kindOf('', () => true);

export function oneOf<const Values extends unknown[]>(...values: Values): Kind<Values[number]> {
  const choices = [...new Set(values.map(String))];
  const cited = choices.map((choice) => quoted(choice));
  return { ...kindOf(listed(cited, 'or'), (value) => choices.includes(String(value))), choices };
}

const WHOLE_NUMBER = /^(\d+|\d{1,3}(,\d{3})+|\d+(_\d+)+)$/;

/** With `word`, such as `all`, that is taken too. A flag may have `1000`, `1,000` or `1_000`. */
export function wholeNumbers<const Word extends string = never>(
  least: number,
  most: number,
  word?: Word,
): Kind<number | NoInfer<Word>> {
  const wanted = `a whole number from ${grouped(least)} to ${grouped(most)}`;
  const isInRange = (value: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  return kindOf(wanted, (value) => (word && value === word) || isInRange(value as number), {
    wanted: word ? `${wanted}, or ${word}` : wanted,
    read: (text) => (WHOLE_NUMBER.test(text) ? Number(text.replace(/[,_]/g, '')) : text),
  });
}

/** Refuses a value that is given, but is not of the kind. */
export function checkValue(name: string, value: unknown, kind: Kind): void {
  if (value === undefined || kind.accepts(value)) return;
  throw new UserError(`The option "${name}" must be ${kind.wanted}.`);
}

/** Refuses options that are not an object, or that have a name other than these. */
export function checkOptionNames(options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new UserError(`Give the options as an object, such as { ${names[0]}: ... }.`);
  }
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new UserError(`There is no option ${quoted(unknown)}. ${suggestion(unknown, names)}`);
}

/** Checks the options that the table has, and passes over any others. */
export function checkValues(options: object, table: OptionTable): void {
  for (const [name, { kind }] of Object.entries(table)) {
    checkValue(name, Reflect.get(options, name), kind);
  }
}

/** Checks what a script hands to the library, as a command line checks its flags. */
export function checkOptions(options: object, table: OptionTable): void {
  checkOptionNames(options, Object.keys(table));
  checkValues(options, table);
}

export function checkType(name: string, value: unknown, type: 'string' | 'boolean'): void {
  checkValue(name, value, type === 'string' ? TEXT : SWITCH);
}
