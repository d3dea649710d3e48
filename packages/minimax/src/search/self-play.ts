// The chooser and the guesser play each other on the graph, and each leans towards what it regrets not
// having done. Their average play nears the best mixes, as far as the graph holds the best plans.
// The method is predictive CFR+ (Farina, Kroer and Sandholm, 2021).
import type { Fork, PlanGraph } from './graph.ts';
import type { Steps } from './work.ts';

/** Sets `chances[from]` to `chances[to - 1]` by the regrets, after moves that gained so much each. */
function lean(
  chances: Float64Array,
  regrets: Float64Array,
  gains: Float64Array,
  from: number,
  to: number,
): void {
  let expected = 0;
  for (let at = from; at < to; at++) expected += chances[at] * gains[at];
  let total = 0;
  for (let at = from; at < to; at++) {
    const regret = gains[at] - expected;
    regrets[at] = Math.max(0, regrets[at] + regret);
    // The next regret is likely to be much like this one.
    gains[at] = Math.max(0, regrets[at] + regret);
    total += gains[at];
  }
  if (total === 0) return;
  for (let at = from; at < to; at++) chances[at] = gains[at] / total;
}

/** Lists of numbers, end to end. */
function packed(lists: readonly ArrayLike<number>[]): [starts: Int32Array, items: Int32Array] {
  const starts = new Int32Array(lists.length + 1);
  for (const [at, list] of lists.entries()) starts[at + 1] = starts[at] + list.length;
  const items = new Int32Array(starts[lists.length]);
  for (const [at, list] of lists.entries()) if (list.length > 0) items.set(list, starts[at]);
  return [starts, items];
}

/** The graph as arrays, in which a fork and a branch are indices. */
class Layout {
  readonly firstBranch: Int32Array;
  readonly firstNext: Int32Array;
  readonly next: Int32Array;
  readonly firstLost: Int32Array;
  readonly lost: Int32Array;
  readonly chances: Float64Array;
  readonly regrets: Float64Array;
  readonly gains: Float64Array;
  /** The sum of each branch's flows over the games. */
  readonly flows: Float64Array;
  readonly byFork: Float64Array;

  constructor(forks: readonly Fork[]) {
    const branches = forks.flatMap((fork) => fork.branches);
    this.firstBranch = new Int32Array(forks.length + 1);
    const indices = new Map(forks.map((fork, at) => [fork, at]));
    for (const [at, fork] of forks.entries()) {
      this.firstBranch[at + 1] = this.firstBranch[at] + fork.branches.length;
    }
    [this.firstNext, this.next] = packed(
      branches.map(({ next }) => next.map((fork) => indices.get(fork) ?? 0)),
    );
    [this.firstLost, this.lost] = packed(branches.map(({ lost }) => lost));
    this.chances = new Float64Array(branches.map(({ chance }) => chance));
    this.regrets = new Float64Array(branches.map(({ regret }) => regret));
    this.gains = new Float64Array(branches.length);
    this.flows = new Float64Array(branches.length);
    this.byFork = new Float64Array(forks.length);
  }

  /** The guesser learns from a mix of words. */
  learn(mix: Float64Array): void {
    const { firstBranch, firstNext, next, firstLost, lost, chances, gains, byFork } = this;
    for (let fork = 0; fork < byFork.length; fork++) {
      const from = firstBranch[fork];
      const to = firstBranch[fork + 1];
      for (let branch = from; branch < to; branch++) {
        let gain = 0;
        for (let at = firstNext[branch]; at < firstNext[branch + 1]; at++) gain += byFork[next[at]];
        for (let at = firstLost[branch]; at < firstLost[branch + 1]; at++) gain -= mix[lost[at]];
        gains[branch] = gain;
      }
      let expected = 0;
      for (let branch = from; branch < to; branch++) expected += chances[branch] * gains[branch];
      byFork[fork] = expected;
      if (to - from > 1) lean(chances, this.regrets, gains, from, to);
    }
  }

  /** Sets how often the guesser now loses each word. Its play counts `weight` times in the average. */
  play(losses: Float64Array, weight: number): void {
    const { firstBranch, firstNext, next, firstLost, lost, chances, flows, byFork } = this;
    losses.fill(0);
    byFork.fill(0)[byFork.length - 1] = 1;
    for (let fork = byFork.length - 1; fork >= 0; fork--) {
      if (byFork[fork] === 0) continue;
      for (let branch = firstBranch[fork]; branch < firstBranch[fork + 1]; branch++) {
        const flow = byFork[fork] * chances[branch];
        if (flow === 0) continue;
        flows[branch] += weight * flow;
        for (let at = firstNext[branch]; at < firstNext[branch + 1]; at++) byFork[next[at]] += flow;
        for (let at = firstLost[branch]; at < firstLost[branch + 1]; at++) losses[lost[at]] += flow;
      }
    }
  }
}

export class SelfPlay {
  /** The chooser's average mix in the last round. */
  mix: Float64Array;
  /** How often the guesser lost each word in the last round. */
  losses: Float64Array;
  readonly #graph: PlanGraph;
  readonly #regrets: Float64Array;

  constructor(graph: PlanGraph) {
    const { length } = graph.table.words;
    this.#graph = graph;
    this.mix = new Float64Array(length).fill(1 / length);
    this.losses = new Float64Array(length);
    this.#regrets = new Float64Array(length);
  }

  /** Plays on. The guesser's average play is left in the graph, as chances and flows. */
  *round(games: number): Steps {
    const { work } = this.#graph;
    const forks = this.#graph.forks();
    const layout = new Layout(forks);
    work.done += 60 * layout.gains.length;
    const { length } = this.mix;
    const mix = this.mix.slice();
    const losses = new Float64Array(length);
    const mixes = new Float64Array(length);
    const allLosses = new Float64Array(length);
    const total = (games * (games + 1)) / 2;
    for (let game = 1; game <= games; game++) {
      layout.learn(mix);
      layout.play(losses, game / total);
      for (let word = 0; word < length; word++) allLosses[word] += (game / total) * losses[word];
      lean(mix, this.#regrets, losses, 0, length);
      for (let word = 0; word < length; word++) mixes[word] += (game / total) * mix[word];
      work.done += 3 * layout.gains.length + (layout.lost.length >> 2) + length;
      yield* work.pause();
    }
    this.mix = mixes;
    this.losses = allLosses;
    for (const [at, fork] of forks.entries()) {
      const first = layout.firstBranch[at];
      fork.flow = 0;
      for (let index = 0; index < fork.branches.length; index++)
        fork.flow += layout.flows[first + index];
      for (const [index, branch] of fork.branches.entries()) {
        branch.regret = layout.regrets[first + index];
        branch.chance =
          fork.flow > 0 ? layout.flows[first + index] / fork.flow : layout.chances[first + index];
      }
    }
  }
}
