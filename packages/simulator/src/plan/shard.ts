// Splits a run into parts that can be played on different machines.
import type { Range } from '../playing/types.ts';

export interface Shard {
  /** From 1. */
  readonly part: number;
  readonly parts: number;
}

/** Reads `2/8`. Gives `undefined` for anything that is no shard. */
export function shardFrom(text: string): Shard | undefined {
  const [, part, parts] = (/^(\d{1,11})\/(\d{1,11})$/.exec(text) ?? []).map(Number);
  return part >= 1 && part <= parts ? { part, parts } : undefined;
}

/** The parts differ in size by one game at most. The product can pass 2^53, hence `BigInt`. */
export function rangeOf(games: number, { part, parts }: Shard = { part: 1, parts: 1 }): Range {
  const endOf = (index: number): number => Number((BigInt(games) * BigInt(index)) / BigInt(parts));
  return { first: endOf(part - 1) + 1, count: endOf(part) - endOf(part - 1) };
}
