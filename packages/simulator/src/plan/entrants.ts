// The guessers of a run: which are the same strategy, and what the results call each.

import {
  type Introduction,
  labelAmong,
  type Reference,
  withOptions,
  withPick,
} from '@hangman-lab/bots';
import { findGuesser } from '@hangman-lab/engine';
import { printable, quoted, UserError } from '@hangman-lab/messages';
import type { Platform } from '../platform.ts';

export interface Entrant extends Reference {
  /** Equal for two entrants that are one strategy, however they were written. */
  readonly identity: string;
}

/** A guesser on its way in. With `byFileName`, its label is still to be settled. */
export type Entry = Entrant & { readonly byFileName?: boolean };

export const isFileKind = (kind: Reference['kind']): boolean =>
  ['module', 'python', 'hand-in'].includes(kind);

/** Two bot objects are the same strategy only if they are the same object. */
const objectNumbers = new WeakMap<object, number>();
let objectsSeen = 0;

function identityOf(reference: Reference, platform: Platform): string {
  const { kind, target, options, bot } = reference;
  if (kind === 'built-in') return findGuesser(target).identity;
  if (kind === 'program') return `exec:${target}`;
  if (bot !== undefined) {
    if (!objectNumbers.has(bot)) objectNumbers.set(bot, ++objectsSeen);
    return `object:${objectNumbers.get(bot)}`;
  }
  const path = platform.namesAlong(target).join('/');
  return withOptions(withPick(path, reference), Object.fromEntries(Object.entries(options).sort()));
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

/** The name that an entry will be recorded under, if that can be told before it starts. */
function nameOf({ label, kind, target }: Entrant): string[] {
  if (label !== undefined) return [label];
  if (kind === 'object') return [target];
  return kind === 'built-in' ? [findGuesser(target).name] : [];
}

/**
 * Labels the entries that go by their file names, around the names that `others` have, so that copies
 * of one template do not clash: `ann` for `handins/ann.py`. Where that is taken, it is `ann.py`; and
 * where two folders have a file of one name, `handins/ann`.
 */
export function labelled(
  entries: Entry[],
  others: readonly Entrant[],
  platform: Pick<Platform, 'namesAlong'>,
): Entrant[] {
  const taken = [...others, ...entries.filter(({ byFileName }) => !byFileName)].flatMap(nameOf);
  const locate = ({ target }: Entry): Record<'path' | 'folder' | 'name', string> => {
    const along = platform.namesAlong(target);
    return { path: along.join('/'), folder: along.at(-2) ?? '', name: along[along.length - 1] };
  };
  const files = entries.filter(({ byFileName }) => byFileName).map(locate);
  return entries.map((entry) => {
    if (!entry.byFileName) return entry;
    const { path, folder, name } = locate(entry);
    const label = labelAmong(name, [...files.map((file) => file.name), ...taken]);
    const hasNamesake = files.some((other) => other.path !== path && other.name === name);
    const isTaken = hasNamesake || taken.includes(label) || taken.includes(name);
    const prefix = isTaken ? `${printable(folder).trim()}/` : '';
    return { ...entry, label: withOptions(prefix + withPick(label, entry), entry.options) };
  });
}

/** The recorded name of each entrant. Files whose names clash go by their file names, but otherwise one name must not stand for two strategies. */
export function recordedNames(
  entrants: readonly Entrant[],
  introductions: readonly Introduction[],
  platform: Pick<Platform, 'namesAlong'>,
): string[] {
  const given = entrants.map(({ label }, index) => label ?? introductions[index].name);
  const entries = entrants.map((entrant, index) => {
    const hasNamesake = entrants.some(
      (other, at) =>
        isFileKind(other.kind) && given[at] === given[index] && other.identity !== entrant.identity,
    );
    const byFileName = hasNamesake && entrant.label === undefined && isFileKind(entrant.kind);
    return { ...entrant, label: given[index], byFileName };
  });
  const names = labelled(entries, [], platform).map(({ label = '' }) => label);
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
