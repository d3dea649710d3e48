// What the command line asks for, and the parsers of the simulator's own kinds of value.
import { InvalidArgumentError } from '@commander-js/extra-typings';
import { MAX_GAMES } from '@hangman-lab/formats/results-columns';
import { wholeNumber } from '@hangman-lab/terminal';

export const DEFAULT_OUT = 'results/results.csv';
export const STANDARD_OUTPUT = '-';
export const MAX_JOBS = 256;
export const GAMES_PER_PAIRING = 2000;

const SECONDS_IN_A_DAY = 86_400;

export type Count = number | 'all';

export interface Shard {
  /** From 1. */
  readonly part: number;
  readonly parts: number;
}

/** The options that single runs and tournaments share. */
export interface RunOptions {
  readonly games?: Count;
  readonly dictionary?: string;
  readonly known?: string;
  readonly encoding?: string;
  readonly foldAccents?: boolean;
  readonly chooser?: string;
  readonly word?: string;
  readonly lives?: number;
  readonly seed?: number;
  readonly allowSame?: boolean;
  readonly botTimeout: number;
  readonly out?: string;
  readonly force?: boolean;
  readonly show?: Count;
  readonly quiet?: boolean;
  readonly jobs?: number;
  readonly shard?: Shard;
}

export function parseCount(least: number): (text: string) => Count {
  const parseNumber = wholeNumber(least, MAX_GAMES, ', or all');
  return (text) => (text === 'all' ? text : parseNumber(text));
}

export function parseShard(text: string): Shard {
  const [, part, parts] = (/^(\d{1,10})\/(\d{1,10})$/.exec(text) ?? []).map(Number);
  if (part >= 1 && part <= parts) return { part, parts };
  throw new InvalidArgumentError('Give I/K with I from 1 to K, such as 2/8.');
}

export function parseSeconds(text: string): number {
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= SECONDS_IN_A_DAY) return seconds;
  throw new InvalidArgumentError('Give a number of seconds above 0, and no more than a day.');
}
