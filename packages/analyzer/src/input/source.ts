// Where games come from: what a results file holds, or a program's own games.
import { listed, printable, UserError } from '@hangman-lab/messages';
import type { GameRecord, ResultsParser } from '@hangman-lab/results';
import type { BotLog } from '@hangman-lab/results/bot-log';
import type { Content } from '@hangman-lab/results/decode';
import type { Intake } from './intake.ts';
import type { Origin } from './origin.ts';

export type Games = (Iterable<GameRecord> | AsyncIterable<GameRecord>) & {
  /** A loop over a run that is resumed gives only the games that were left. This gives them all. */
  wholeRun?(): AsyncIterable<GameRecord>;
  botLog?(): BotLog | undefined;
};

/** As `{ name, content }` a file gets a name for messages, and may be a stream of bytes. */
type Input = string | Uint8Array | ArrayBuffer | Blob | FileSource | Games;

/** A results file, or games, or an array of several of these. */
export type Results = Input | readonly Input[];

interface Logged extends Origin {
  /** Gives the run's bot log, if there is one. */
  botLog?(): Promise<BotLog | undefined> | BotLog | undefined;
}

export interface FileSource extends Logged {
  /** A function gives the bytes that are left for this parser, as other threads may take a share. */
  readonly content:
    | Content
    | ((parser: ResultsParser, intake: Intake) => AsyncIterable<Uint8Array>);
  /** Found in a folder rather than named, and so passed over if it is some other CSV. */
  readonly isFound?: boolean;
  /** That folder, if the user named it. */
  readonly folder?: string;
}

export type Source = FileSource | (Logged & { readonly games: Games });

export function isGames(value: unknown): value is Games {
  if (typeof value !== 'object' || value === null) return false;
  return Symbol.iterator in value || Symbol.asyncIterator in value;
}

function isWholeFile(value: unknown): value is Content {
  const kinds = [Uint8Array, ArrayBuffer, Blob];
  return typeof value === 'string' || kinds.some((kind) => value instanceof kind);
}

function isNamed(value: unknown): value is FileSource {
  const { name, content } = Object(value);
  const isStream = typeof content === 'function' || Symbol.asyncIterator in Object(content);
  return typeof name === 'string' && (isStream || isWholeFile(content));
}

export function isInput(value: unknown): value is Input {
  return isWholeFile(value) || isNamed(value) || isGames(value);
}

/** An array is several inputs, unless it is the games themselves. */
export function inputsIn(results: unknown): readonly unknown[] {
  return Array.isArray(results) && isInput(results[0]) ? results : [results];
}

/** `name` is what messages call the inputs that have none. */
export function sourcesIn(results: Results, name = 'the input'): Source[] {
  return inputsIn(results).map((input, index, { length }) => {
    const part = length > 1 ? `${name} (part ${index + 1})` : name;
    if (isNamed(input)) return input;
    if (isWholeFile(input))
      return { name: input instanceof File ? input.name : part, content: input };
    if (isGames(input))
      return { name: part, games: input.wholeRun?.() ?? input, botLog: () => input.botLog?.() };
    throw new UserError(
      'Give the text or the bytes of a results file, or games such as those of simulate().',
    );
  });
}

export function noGamesError(sources: readonly Source[]): UserError {
  const names = sources.map(({ name }) => printable(name));
  const where = names.length > 3 ? `the ${names.length} files` : listed(names, 'or');
  const mend = sources.some((source) => 'content' in source)
    ? 'Play some with hangman-simulator.'
    : 'Note that a generator of games can be read only once.';
  return new UserError(`There are no games in ${where}. ${mend}`);
}
