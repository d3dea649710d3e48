// The guesser's mix of plans as a short text, and how often it loses each word.
//
// The text is a number of games, and then how each fork shares out the games that come to it: `e5a`
// gives 5 to e and the rest to a. The forks come in a fixed order, so they need no names.
import type { Branch, Fork, PlanGraph } from './graph.ts';
import { apportion } from './shares.ts';

type Sharing = readonly (readonly [branch: Branch, games: number])[];

export interface PlayedPlans {
  readonly games: number;
  /** How many of the games are lost, for each word as the secret. */
  readonly losses: Float64Array;
  /** The first is the root. */
  readonly forks: ReadonlyMap<Fork, Sharing>;
}

/** Plays every word at once. A fork has fewer words than those before it, so the largest go first. */
function played(
  { root, table, work }: PlanGraph,
  games: number,
  shareOut: (fork: Fork, games: number) => Sharing,
): PlayedPlans {
  const losses = new Float64Array(table.words.length);
  const forks = new Map<Fork, Sharing>();
  const bySize: (Map<Fork, number> | undefined)[] = [];
  const arrive = (fork: Fork, count: number): void => {
    const waiting = bySize[fork.words.length] ?? new Map<Fork, number>();
    bySize[fork.words.length] = waiting.set(fork, (waiting.get(fork) ?? 0) + count);
  };
  if (root !== undefined) arrive(root, games);
  for (let size = table.words.length; size > 0; size--) {
    for (const [fork, arrived] of bySize[size] ?? []) {
      const sharing = shareOut(fork, arrived);
      forks.set(fork, sharing);
      for (const [{ next, lost }, count] of sharing) {
        for (const each of next) arrive(each, count);
        for (const word of lost) losses[word] += count;
      }
    }
  }
  work.done += 100 * forks.size;
  return { games, losses, forks };
}

/** The text of `total` games that take each branch of a fork in proportion to its weight. */
export function writePlans(
  graph: PlanGraph,
  total: number,
  weightOf: (branch: Branch) => number,
): string {
  const { forks } = played(graph, total, ({ branches }, games) => {
    const parts = apportion(games, branches.map(weightOf));
    const sharing = branches.map((branch, at) => [branch, parts[at]] as const);
    return sharing.filter(([, count]) => count > 0).sort((a, b) => a[1] - b[1]);
  });
  const texts = [...forks.values()].flatMap((sharing) =>
    sharing.map(([{ letter }, count], at) => {
      return graph.table.alphabet[letter] + (at < sharing.length - 1 ? count : '');
    }),
  );
  return total + texts.join('');
}

/** Plays the plans of a text on every word. */
export function playPlans(graph: PlanGraph, text: string): PlayedPlans {
  const { table } = graph;
  const tokens = text.matchAll(/(\p{L})(\d*)/gu);
  return played(graph, Number.parseInt(text, 10), (fork, games) => {
    const sharing: [Branch, number][] = [];
    for (let left = games; left > 0; ) {
      const [, character, digits] = tokens.next().value ?? [];
      const letter = table.alphabet.indexOf(character ?? '');
      const count = digits ? Number(digits) : left;
      if (letter < 0 || count > left || !table.splits(letter, fork.words)) {
        throw new Error('These plans were made for other words');
      }
      sharing.push([graph.branch(fork, letter), count]);
      left -= count;
    }
    return sharing;
  });
}
