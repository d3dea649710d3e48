// Adds to the graph the plans that do better against a mix, and drops those that are of no more use.
import type { Branch, Fork, PlanGraph } from './graph.ts';
import { NO_LETTER } from './memo.ts';
import type { Reply } from './reply.ts';
import { MISS, type WordSet, type WordTable } from './word-table.ts';
import type { Steps, Work } from './work.ts';

/** A fork that fewer of the games come to is not worth a search of its own. */
const LEAST_FLOW = 1e-4;

/** A branch goes once it has had less than `LEAST_USE` of the games for `PATIENCE` rounds. */
const LEAST_USE = 1e-6;
const PATIENCE = 4;

/** What the graph's best plans lose against some weights. */
export class Losses {
  readonly #weights: Float64Array;
  readonly #visit: number;
  readonly #work: Work;

  constructor(graph: PlanGraph, weights: Float64Array) {
    this.#weights = weights;
    this.#visit = graph.newVisit();
    this.#work = graph.work;
  }

  at(fork: Fork): number {
    return fork.visit === this.#visit ? fork.loss : this.update(fork);
  }

  after({ next, lost }: Branch): number {
    let loss = 0;
    for (let at = 0; at < next.length; at++) loss += this.at(next[at]);
    for (let at = 0; at < lost.length; at++) loss += this.#weights[lost[at]];
    return loss;
  }

  /** For a fork whose branches have changed. */
  update(fork: Fork): number {
    let loss = Number.POSITIVE_INFINITY;
    for (const branch of fork.branches) loss = Math.min(loss, this.after(branch));
    fork.visit = this.#visit;
    fork.loss = loss;
    this.#work.done += 3 * fork.branches.length;
    return loss;
  }
}

/** For words of which no more weigh anything than there are lives: each miss rules one of those out. */
function safeLetter(table: WordTable, words: WordSet, weights: Float64Array): number {
  const heaviest = words.reduce((a, b) => (weights[b] > weights[a] ? b : a));
  return table.likeliest(
    words,
    (letter) => table.answers[letter][heaviest] !== MISS && table.splits(letter, words),
  );
}

/** Asks the reply at each fork that is in use. It stops when the work passes `until`. */
export function* grow(graph: PlanGraph, reply: Reply, weights: Float64Array, until: number): Steps {
  const forks = graph.forks();
  const losses = new Losses(graph, weights);

  function* improve(fork: Fork): Steps {
    const loss = losses.update(fork);
    if (loss === 0) return;
    const plan = yield* reply.plan(fork.words, fork.lives, loss, until);
    if (plan === undefined || plan.loss >= loss) return;
    const letter =
      plan.letter === NO_LETTER ? safeLetter(graph.table, fork.words, weights) : plan.letter;
    const branch = graph.branch(fork, letter);
    branch.idle = 0;
    for (const next of branch.next) yield* improve(next);
    losses.update(fork);
  }

  for (const fork of forks) {
    if (fork.flow > LEAST_FLOW) yield* improve(fork);
    else losses.update(fork);
  }
}

export function prune(graph: PlanGraph): void {
  for (const fork of graph.forks()) {
    if (fork.branches.length === 1) continue;
    const likeliest = fork.branches.reduce((a, b) => (b.chance > a.chance ? b : a));
    for (const branch of fork.branches) {
      branch.idle =
        branch === likeliest || branch.chance * fork.flow > LEAST_USE ? 0 : branch.idle + 1;
    }
    fork.branches = fork.branches.filter(({ idle }) => idle < PATIENCE);
    const total = fork.branches.reduce((sum, { chance }) => sum + chance, 0);
    for (const branch of fork.branches) branch.chance /= total;
  }
}
