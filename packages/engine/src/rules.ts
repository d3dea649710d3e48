// What may differ from one kind of game to another.

export interface Rules {
  /** Whether one guesser plays alone. */
  readonly solo: boolean;
  /** Shared by the guessers. `Infinity` where there is no limit. */
  readonly lives: number;
  /** Whether the same guesser goes again after a hit. */
  readonly hitAgain: boolean;
  /** Whether a guess may be the whole word. */
  readonly wholeWord: boolean;
  /** The lives that a wrong word costs, from 1. `Infinity` ends the game. */
  readonly wrongWordCost: number;
}

/** How many words one guesser may name in one game. Without a limit a game might never end. */
export const MAX_WORD_GUESSES = 100;

/** The standard game, but for what is given. A cost for wrong words implies that words are allowed. */
export function rulesFrom(given: Partial<Rules> = {}): Rules {
  return {
    solo: given.solo ?? false,
    lives: given.lives ?? Number.POSITIVE_INFINITY,
    hitAgain: given.hitAgain ?? false,
    wholeWord: given.wholeWord ?? given.wrongWordCost !== undefined,
    wrongWordCost: given.wrongWordCost ?? 1,
  };
}

/**
 * The games that a short cut is made for: under each rule, the one value that it knows, or `'any'`.
 * It must name every rule, so a new one is a type error until each short cut has been looked at.
 */
export type AcceptedRules = { readonly [Rule in keyof Rules]-?: Rules[Rule] | 'any' };

export function accepts(accepted: AcceptedRules, rules: Rules): boolean {
  const names = Object.keys(rules) as (keyof Rules)[];
  return names.every((name) => accepted[name] === 'any' || accepted[name] === rules[name]);
}
