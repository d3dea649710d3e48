// Turns what a program hands to the library into sources and a context, and checks it.
import { checkOptionNames, checkType, checkWholeNumber, UserError } from '@hangman-lab/messages';
import type { ReadContext, ReadOptions } from './intake.ts';
import type { Games, Source } from './source.ts';

const MAX_JOBS = 64;

/** The path of a file or a folder, or games, or an array of several of these. */
export type Results = string | Games | readonly (string | Games)[];

export interface ResultsOptions extends ReadOptions {
  /** Stops the reading, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Is given each warning. They are in the result too. */
  readonly onNotice?: (message: string) => void;
}

/** `others` names the options that the caller checks for itself. */
export function contextOf(options: ResultsOptions, ...others: readonly string[]): ReadContext {
  checkOptionNames(options, ['skipInvalid', 'encoding', 'jobs', 'signal', 'onNotice', ...others]);
  const { skipInvalid, encoding, jobs, signal, onNotice } = options;
  checkType('skipInvalid', skipInvalid, 'boolean');
  checkType('encoding', encoding, 'string');
  checkWholeNumber('jobs', jobs, 1, MAX_JOBS);
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw new UserError('The option "signal" must be an AbortSignal.');
  }
  if (onNotice !== undefined && typeof onNotice !== 'function') {
    throw new UserError('The option "onNotice" must be a function.');
  }
  signal?.throwIfAborted();
  return { skipInvalid, encoding, jobs, signal, onWarning: onNotice };
}

export function isPathOrGames(value: unknown): value is string | Games {
  if (typeof value !== 'object' || value === null) return typeof value === 'string';
  return Symbol.iterator in value || Symbol.asyncIterator in value;
}

/** `name` is what messages call games in memory. With no results, it is the simulator's last file. */
export async function sourcesIn(
  results: Results | undefined,
  name = 'the input',
): Promise<Source[]> {
  if (results === undefined) return (await import('./sources.ts')).sourcesOrDefault([]);
  const parts: unknown[] =
    Array.isArray(results) && isPathOrGames(results[0]) ? results : [results];
  const sources: Source[] = [];
  for (const [index, part] of parts.entries()) {
    if (!isPathOrGames(part)) {
      throw new UserError('Give the path of a results file, or games such as those of simulate().');
    }
    if (typeof part === 'string') sources.push(...(await import('./sources.ts')).sourcesOf(part));
    else
      sources.push({ name: parts.length > 1 ? `${name} (part ${index + 1})` : name, games: part });
  }
  return sources;
}
