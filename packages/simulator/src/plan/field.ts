// The guessers of a run: which are the same strategy, and what the results call each.
import { resolve } from 'node:path';
import { parseReference, type Reference } from '@hangman-lab/bots';
import { findGuesser } from '@hangman-lab/engine';
import { quoted, UserError } from '@hangman-lab/messages';

export interface Entrant extends Reference {
  /** Equal for two entrants that are one strategy, however they were written. */
  readonly identity: string;
}

/** What a guesser says of itself once it is loaded. */
export interface Introduction {
  readonly name: string;
  /** What decides its play, the same on every machine. */
  readonly recipe: string;
}

function identityOf({ kind, target }: Reference): string {
  if (kind === 'built-in') return findGuesser(target).identity;
  return kind === 'module' ? resolve(target) : `exec:${target}`;
}

export function enter(field: readonly string[], allowSame: boolean): Entrant[] {
  const entrants = field
    .map(parseReference)
    .map((reference) => ({ ...reference, identity: identityOf(reference) }));
  const twin = entrants.find(
    ({ identity }, index) => entrants.findIndex((other) => other.identity === identity) < index,
  );
  if (twin !== undefined && !allowSame) {
    throw new UserError(
      `Two guessers have the same strategy, ${quoted(twin.target)}. Choose another for one of them, or add --allow-same.`,
    );
  }
  return entrants;
}

/** The recorded name of each entrant. One name must not stand for two strategies. */
export function recordedNames(
  entrants: readonly Entrant[],
  introductions: readonly Introduction[],
): string[] {
  const names = entrants.map(({ label }, index) => label ?? introductions[index].name);
  for (const [index, name] of names.entries()) {
    const [earlier, later] = [entrants[names.indexOf(name)], entrants[index]];
    if (earlier.identity === later.identity) continue;
    throw new UserError(
      `${quoted(earlier.target)} and ${quoted(later.target)} would both be recorded as ${quoted(name)}. Give one a label of its own, as in v2=./my-bot.mjs.`,
    );
  }
  return names;
}

/** The paths that may be a bot's own files: a module, or any word of a command. */
export function filesOf({ kind, target }: Entrant): string[] {
  if (kind === 'built-in') return [];
  if (kind === 'module') return [target];
  return Array.from(
    target.matchAll(/"([^"]*)"|'([^']*)'|\S+/g),
    ([word, double, single]) => double ?? single ?? word,
  );
}
