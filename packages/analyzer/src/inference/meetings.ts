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

/** For each player, those that it leads to. */
type Links<Player> = Map<Player, Player[]>;

function linksOf<Player>(arrows: readonly (readonly [Player, Player])[]): Links<Player> {
  const links: Links<Player> = new Map();
  for (const [from, to] of arrows) entryOf(links, from, (): Player[] => []).push(to);
  return links;
}

function reachable<Player>(start: Player, links: Links<Player>): Set<Player> {
  const found = new Set([start]);
  for (const player of found) for (const other of links.get(player) ?? []) found.add(other);
  return found;
}

/** Whether a chain of wins leads from each of the players, numbered from 0, to every other. */
export function allBeatEachOther(
  players: number,
  victories: readonly (readonly [winner: number, loser: number])[],
): boolean {
  const defeats = victories.map(([winner, loser]) => [loser, winner] as const);
  return [victories, defeats].every((arrows) => reachable(0, linksOf(arrows)).size === players);
}

/** The names of each group of strategies that games link, the largest group first. */
export function groupsIn(meetings: readonly Meeting[]): Set<string>[] {
  const links = linksOf(meetings.flatMap(({ a, b }) => [[a, b] as const, [b, a] as const]));
  const groups: Set<string>[] = [];
  for (const name of links.keys()) {
    if (!groups.some((group) => group.has(name))) groups.push(reachable(name, links));
  }
  return groups.sort((a, b) => b.size - a.size);
}
