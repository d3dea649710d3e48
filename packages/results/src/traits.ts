// What a strategy's name in a row tells of it. Each strategy declares its traits in the engine, which
// the analyzer does not import. So `npm test -- --update` copies them, as data, to `traits.json`.
import DECLARED from './traits.json' with { type: 'json' };

/** A guesser has the first, and a chooser the others. The engine says what they mean. */
export interface Traits {
  readonly isRandom?: boolean;
  readonly cheats?: boolean;
  readonly favours?: string;
}

/** The traits of the built-in strategy that is written `name` or `name:key=value`. A bot has none. */
export function traitsOf(strategy: string): Traits | undefined {
  const [name] = strategy.split(':');
  return Object.hasOwn(DECLARED, name) ? DECLARED[name as keyof typeof DECLARED] : undefined;
}
