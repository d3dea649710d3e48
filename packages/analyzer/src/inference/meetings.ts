// The games between pairs of strategies, and which strategies they link.
import { entryOf } from '../tally/counts.ts';
import type { Quantity } from '../tally/deals.ts';

export interface Wins {
  readonly count: number;
  readonly byDeal: Quantity;
}

/** The games between `a` and `b`. */
export interface Meeting {
  readonly a: string;
  readonly b: string;
  /** Of `a`, of `b`, and of the chooser. */
  readonly wins: readonly [Wins, Wins, Wins];
}

/** The names that a chain of links leads to, with the first. */
export function reachable<Name>(start: Name, linksOf: (name: Name) => Iterable<Name>): Set<Name> {
  const found = new Set([start]);
  for (const name of found) for (const other of linksOf(name)) found.add(other);
  return found;
}

/** The names of each group of strategies that games link, the largest group first. */
export function groupsIn(meetings: readonly Meeting[]): Set<string>[] {
  const links = new Map<string, string[]>();
  for (const { a, b } of meetings) {
    entryOf(links, a, (): string[] => []).push(b);
    entryOf(links, b, (): string[] => []).push(a);
  }
  const met = (name: string): string[] => links.get(name) ?? [];
  const groups: Set<string>[] = [];
  for (const name of links.keys()) {
    if (!groups.some((group) => group.has(name))) groups.push(reachable(name, met));
  }
  return groups.sort((a, b) => b.size - a.size);
}
