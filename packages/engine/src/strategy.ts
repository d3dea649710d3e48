// How a strategy declares itself, and how `name:key=value,key=value` picks one.
import { quoted, suggestion, UserError } from '@hangman-lab/messages';

/** A parameter is a whole number from 1 to `most`. Where `most` is infinite, `all` means infinity. */
export interface Parameter {
  readonly meaning: string;
  /** Without one, the strategy gets `undefined` unless a value is given. */
  readonly default?: number;
  readonly most: number;
}

export type Values = Readonly<Record<string, number>>;

export interface Strategy<Setting, Instance, Traits = unknown> {
  readonly name: string;
  /** One line, for lists of strategies. */
  readonly description: string;
  readonly traits: Traits;
  readonly parameters?: Readonly<Record<string, Parameter>>;
  create(setting: Setting, values: Values): Instance;
}

/** A strategy with its parameters settled. */
export interface Choice<Setting, Instance, Traits> {
  /** With the parameters that were given: `survivor:width=3`. */
  readonly name: string;
  /** With every parameter, so that two spellings of one strategy are equal. */
  readonly identity: string;
  readonly traits: Traits;
  create(setting: Setting): Instance;
}

/** The values that a parameter takes, in words. */
export function allowedValues(parameter: Parameter): string {
  return Number.isFinite(parameter.most) ? `1 to ${parameter.most}` : '1 or more, or all';
}

function spelled(name: string, values: Values): string {
  const pairs = Object.entries(values).map(
    ([key, value]) => `${key}=${Number.isFinite(value) ? value : 'all'}`,
  );
  return pairs.length > 0 ? `${name}:${pairs.join(',')}` : name;
}

function parseValues(name: string, parameters: Record<string, Parameter>, text: string): Values {
  const values: Record<string, number> = {};
  const keys = Object.keys(parameters);
  if (keys.length === 0) throw new UserError(`${name} takes no parameters. Write just "${name}".`);
  for (const pair of text.split(',')) {
    const [key, ...rest] = pair.split('=').map((part) => part.trim());
    if (!keys.includes(key)) {
      throw new UserError(`${name} has no parameter ${quoted(key)}. ${suggestion(key, keys)}`);
    }
    if (key in values) throw new UserError(`${name} is given ${key} twice. Keep one.`);
    const written = rest.join('=');
    const digits = /^\d{1,9}$/.test(written) ? Number(written) : 0;
    values[key] = written === 'all' ? Number.POSITIVE_INFINITY : digits;
    if (values[key] < 1 || values[key] > parameters[key].most) {
      throw new UserError(
        `The ${key} of ${name} cannot be ${quoted(written)}. Give a whole number: ${allowedValues(parameters[key])}.`,
      );
    }
  }
  return values;
}

/** Finds the strategy that `text` names. `role` is what errors call it. */
export function choose<Setting, Instance, Traits>(
  role: string,
  strategies: readonly Strategy<Setting, Instance, Traits>[],
  text: string,
): Choice<Setting, Instance, Traits> {
  const [typed, ...rest] = text.toLowerCase().split(':');
  const name = typed.trim();
  const strategy = strategies.find((each) => each.name === name);
  if (strategy === undefined) {
    const names = strategies.map((each) => each.name);
    throw new UserError(`There is no ${role} called ${quoted(name)}. ${suggestion(name, names)}`);
  }
  const parameters = strategy.parameters ?? {};
  const given = rest.length > 0 ? parseValues(name, parameters, rest.join(':')) : {};
  const values: Record<string, number> = {};
  for (const [key, parameter] of Object.entries(parameters)) {
    const value = given[key] ?? parameter.default;
    if (value !== undefined) values[key] = value;
  }
  return {
    name: spelled(name, given),
    identity: spelled(name, values),
    traits: strategy.traits,
    create: (setting) => strategy.create(setting, values),
  };
}
