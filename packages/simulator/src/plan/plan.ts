// Settles everything about a run that the options leave open. It touches no file.
import { randomInt } from 'node:crypto';
import { splitLabel } from '@hangman-lab/bots';
import { Draws, findChooser } from '@hangman-lab/engine';
import { MAX_GAMES } from '@hangman-lab/formats/results-columns';
import { counted, grouped, UserError } from '@hangman-lab/messages';
import { type RunOptions, type Shard, STANDARD_OUTPUT } from '../options.ts';
import type { Contest } from './contest.ts';
import { type Entrant, enter } from './field.ts';
import { type Lists, readLists } from './lists.ts';

const MANY_GAMES = 100;
const SHOWN_OF_MANY = 3;

/** Games by their numbers, which count from 1. */
export interface Range {
  readonly first: number;
  readonly count: number;
}

export interface Plan {
  readonly contest: Contest;
  readonly entrants: readonly Entrant[];
  /** As it is recorded, and without any label. With `--word` both are `fixed`. */
  readonly chooser: { readonly name: string; readonly strategy: string };
  readonly lists: Lists;
  readonly lives: number | undefined;
  readonly seed: number;
  /** In the whole run, whichever shard this is. */
  readonly games: number;
  /** The games to play here. */
  readonly range: Range;
  /** How many of those are printed. */
  readonly shown: number;
  readonly notices: readonly string[];
}

function chooserOf({ word, chooser = 'shuffle' }: RunOptions): Plan['chooser'] {
  if (word !== undefined) return { name: 'fixed', strategy: 'fixed' };
  const { label, rest } = splitLabel(chooser);
  const { name, identity } = findChooser(rest);
  return { name: label ?? name, strategy: identity };
}

function dealsOf({ games, legs }: Contest, words: number, seed: number): number {
  if (games === 'all') return words;
  return Math.ceil((games ?? 1 + new Draws(seed, 'games').below(words, 0)) / legs);
}

/** The parts differ in size by one game at most. The product can pass 2^53, hence `BigInt`. */
export function rangeOf(games: number, { part, parts }: Shard): Range {
  const endOf = (index: number): number => Number((BigInt(games) * BigInt(index)) / BigInt(parts));
  return { first: endOf(part - 1) + 1, count: endOf(part) - endOf(part - 1) };
}

function gamesToShow(
  contest: Contest,
  { show, quiet, out, games: asked }: RunOptions,
  games: number,
): number {
  if (quiet || out === STANDARD_OUTPUT) return 0;
  if (show !== undefined) return show === 'all' ? games : show;
  if (contest.kind === 'tournament') return 0;
  return asked !== undefined && games > MANY_GAMES ? SHOWN_OF_MANY : games;
}

export async function planRun(contest: Contest, options: RunOptions): Promise<Plan> {
  const { shard, lives } = options;
  if (shard !== undefined && options.seed === undefined) {
    throw new UserError(
      '--shard needs --seed, so that all the shards are parts of one run. Give each the same seed.',
    );
  }
  const entrants = enter(contest.field, options.allowSame ?? false);
  const chooser = chooserOf(options);
  const lists = await readLists(options);
  const seed = options.seed ?? randomInt(2 ** 32);
  const games = dealsOf(contest, lists.dictionary.size, seed) * contest.schedule.gamesPerDeal;
  if (games > MAX_GAMES) {
    throw new UserError(
      `That makes ${grouped(games)} games, and the limit is ${grouped(MAX_GAMES)}. Lower --games.`,
    );
  }
  const range = rangeOf(games, shard ?? { part: 1, parts: 1 });
  const shown = Math.min(range.count, gamesToShow(contest, options, games));

  const notices = [...lists.notices];
  if (typeof contest.games === 'number' && contest.games % contest.legs !== 0) {
    notices.push(
      `Each word is played twice, so --games is rounded up to ${grouped(contest.games + 1)}.`,
    );
  }
  const part = shard === undefined ? '' : `${grouped(range.count)} of `;
  notices.push(`Playing ${part}${counted(games, 'game')} with seed ${seed}.`);
  return { contest, entrants, chooser, lists, lives, seed, games, range, shown, notices };
}
