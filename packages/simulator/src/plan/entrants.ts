// The guessers of a run: which are the same strategy, and what the results call each.

import { type Introduction, type Reference, withOptions } from '@hangman-lab/bots';
import { findGuesser } from '@hangman-lab/engine';
import { quoted, UserError } from '@hangman-lab/messages';
import type { Platform } from '../platform.ts';

export interface Entrant extends Reference {
  /** Equal for two entrants that are one strategy, however they were written. */
  readonly identity: string;
}

/** Two bot objects are the same strategy only if they are the same object. */
const objectNumbers = new WeakMap<object, number>();
let objectsSeen = 0;

function identityOf({ kind, target, options, bot }: Reference, platform: Platform): string {
  if (kind === 'built-in') return findGuesser(target).identity;
  if (kind === 'program') return `exec:${target}`;
  if (bot !== undefined) {
    if (!objectNumbers.has(bot)) objectNumbers.set(bot, ++objectsSeen);
    return `object:${objectNumbers.get(bot)}`;
  }
  const path = platform.namesAlong(target).join('/');
  return withOptions(path, Object.fromEntries(Object.entries(options).sort()));
}

export function identify(reference: Reference, platform: Platform): Entrant {
  return { ...reference, identity: identityOf(reference, platform) };
}

const written = ({ target, options }: Reference): string => quoted(withOptions(target, options));

export function refuseTwins(entrants: readonly Entrant[]): void {
  const twin = entrants.find(
    ({ identity }, index) => entrants.findIndex((other) => other.identity === identity) < index,
  );
  if (twin === undefined) return;
  throw new UserError(
    `Two guessers have the same strategy, ${written(twin)}. Choose another for one of them, or add --allow-same.`,
  );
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
    const advice =
      earlier.bot || later.bot
        ? 'Give one of them another name.'
        : 'Give one a label of its own, as in v2=./my-bot.mjs.';
    throw new UserError(
      `${written(earlier)} and ${written(later)} would both be recorded as ${quoted(name)}. ${advice}`,
    );
  }
  return names;
}

/** The paths that may be a bot's own files: its file, or any word of its command. */
export function filesOf({ kind, target }: Reference): string[] {
  if (kind === 'built-in' || kind === 'object') return [];
  if (kind !== 'program') return [target];
  return Array.from(
    target.matchAll(/"([^"]*)"|'([^']*)'|\S+/g),
    ([word, double, single]) => double ?? single ?? word,
  );
}
