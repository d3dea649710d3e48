// The best that has been proven of one board. Nothing gets in here but by being played out in full.
import { type Solution, unsolved } from '../boards.ts';
import type { Branch, PlanGraph } from './graph.ts';
import { playPlans, writePlans } from './plan-text.ts';
import { Reply } from './reply.ts';
import { sumOf } from './shares.ts';
import type { Steps } from './work.ts';

export class Proofs {
  /** It is replaced, never changed. */
  best: Solution;
  readonly #graph: PlanGraph;

  constructor(graph: PlanGraph) {
    this.#graph = graph;
    this.best = unsolved(graph.table.words);
    this.offerPlans(1, ({ chance }) => chance);
  }

  get gap(): number {
    return this.best.high - this.best.low;
  }

  /** Plays every word against `total` games that take each branch in proportion to its weight. */
  offerPlans(total: number, weightOf: (branch: Branch) => number): void {
    const plans = writePlans(this.#graph, total, weightOf);
    const { table } = this.#graph;
    const { games, losses, forks } = playPlans(this.#graph, plans);
    const high = losses.reduce((a, b) => Math.max(a, b)) / games;
    if (high > this.best.high) return;
    const [opening] = forks.values();
    const firstGuesses = opening
      ? Object.fromEntries(opening.map(([{ letter }, count]) => [table.alphabet[letter], count]))
      : { [table.alphabet[table.likeliest(table.all(), () => true)]]: 1 };
    this.best = { ...this.best, high, firstGuesses, plans };
  }

  /** Plays the best reply to a mix of whole numbers, and gives it, unless the work passes `until`. */
  *offerMix(mix: Float64Array, until: number): Steps<Reply | undefined> {
    const { table, work, root } = this.#graph;
    const reply = new Reply(table, mix, Number.POSITIVE_INFINITY, work);
    const plan = root && (yield* reply.plan(root.words, root.lives, undefined, until));
    if (plan === undefined) return undefined;
    const low = plan.loss / sumOf(mix);
    if (low > 0 && low >= this.best.low) {
      const entries = table.words.map((word, at) => [word, mix[at]] as const);
      this.best = {
        ...this.best,
        low,
        mix: Object.fromEntries(entries.filter(([, weight]) => weight > 0)),
      };
    }
    return reply;
  }
}
