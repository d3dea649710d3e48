// From nearly best mixes to the very best, by column generation: solve the game between some words and
// some plans, add the plans and the words that beat its answer, and repeat until none does.
import { Dice } from '@hangman-lab/engine/randomness';
import { TOLERANCE } from '../boards.ts';
import type { Branch, Fork, PlanGraph } from './graph.ts';
import { grow, Losses } from './growth.ts';
import { CHOOSER, GUESSER, type Side } from './matrix-game.ts';
import type { Proofs } from './proofs.ts';
import type { SelfPlay } from './self-play.ts';
import { simplest, sumOf } from './shares.ts';
import type { Steps } from './work.ts';

/** A branch for each fork that it comes to, and a 1 for each word that it loses. */
interface Plan {
  readonly branches: Branch[];
  readonly loses: Uint8Array;
}

/** Differences below this are the solver's rounding. */
const NOISE = TOLERANCE / 10;

/** The solver cannot pause, so it is given no game of more than about ten seconds. */
const MOST_WORK = 300_000_000;

/** So many of self-play's plans, drawn by lot, nearly always hold a best mix. */
const PLANS_PER_WORD = 3;

/** A word that is lost this nearly as often as the worst would soon have to be added too. */
const RISKY = 0.9;

function weightLost({ loses }: Plan, mix: Float64Array): number {
  return mix.reduce((sum, share, word) => sum + share * loses[word], 0);
}

export class Finish {
  readonly #graph: PlanGraph;
  readonly #proofs: Proofs;
  /** The mix that self-play came to. */
  readonly #near: Float64Array;
  readonly #until: number;
  readonly #dice = new Dice();
  #words: readonly number[];
  readonly #plans: Plan[] = [];

  /** It gives up before the work passes `until`. */
  constructor(graph: PlanGraph, play: SelfPlay, proofs: Proofs, until: number) {
    this.#graph = graph;
    this.#proofs = proofs;
    this.#near = play.mix;
    this.#until = until;
    const nearWorst = Math.max(proofs.best.low - proofs.gap, proofs.best.high / 2);
    this.#words = [...play.losses.keys()].filter(
      (word) => play.losses[word] >= nearWorst || play.mix[word] > 1e-5,
    );
  }

  *run(): Steps {
    // Even a mix that is no better than self-play's is worth proving, as it is simpler.
    let value = yield* this.#settleWords();
    while (value !== undefined && this.#proofs.gap > TOLERANCE) {
      const before = this.#words.length;
      const conceded = yield* this.#settlePlans();
      if (conceded === undefined) return;
      if (conceded > value + NOISE) value = yield* this.#settleWords();
      else if (this.#words.length === before) return;
    }
  }

  /** Adds plans until none beats the best mix of the words so far, and gives that mix's value. */
  *#settleWords(): Steps<number | undefined> {
    for (;;) {
      const shares = yield* this.#solve(CHOOSER);
      if (shares === undefined) return undefined;
      const total = sumOf(shares);
      const mix = new Float64Array(this.#near.length);
      for (const [at, word] of this.#words.entries()) mix[word] = shares[at] / total;
      const value = this.#plans.reduce((least, plan) => Math.min(least, weightLost(plan, mix)), 1);
      if (yield* this.#addPlans(mix, value)) continue;
      const weights = simplest(mix);
      const reply = yield* this.#proofs.offerMix(weights, this.#until);
      if (reply === undefined) return undefined;
      yield* grow(this.#graph, reply, weights, this.#until);
      if (!(yield* this.#addPlans(mix, value))) return value;
    }
  }

  /**
   * Finds the best mix of the plans so far, and gives how often it loses the worst of the words so far.
   * If it loses other words more often, it adds them.
   */
  *#settlePlans(): Steps<number | undefined> {
    const shares = yield* this.#solve(GUESSER);
    if (shares === undefined) return undefined;
    const counts = simplest(shares);
    const total = sumOf(counts);
    const games = new Map<Branch, number>();
    const losses = new Float64Array(this.#near.length);
    for (const [at, count] of counts.entries()) {
      if (count === 0) continue;
      const { branches, loses } = this.#plans[at];
      for (const branch of branches) games.set(branch, (games.get(branch) ?? 0) + count);
      for (let word = 0; word < loses.length; word++) losses[word] += (count / total) * loses[word];
    }
    this.#proofs.offerPlans(total, (branch) => games.get(branch) ?? 0);
    const conceded = Math.max(...this.#words.map((word) => losses[word]));
    if (losses.some((lost) => lost > conceded + NOISE)) {
      const risky = [...losses.keys()].filter((word) => losses[word] > RISKY * conceded);
      this.#words = [...new Set([...this.#words, ...risky])];
    }
    return conceded;
  }

  /** Solves one side of the game, if it can afford to. */
  *#solve(side: Side): Steps<Float64Array | undefined> {
    const { work } = this.#graph;
    const words = this.#words;
    const wanted = PLANS_PER_WORD * words.length + 10;
    const cost = side.work(words.length, Math.max(wanted, this.#plans.length));
    if (cost > MOST_WORK || work.done + cost > this.#until) return undefined;
    const allEqual = new Losses(this.#graph, new Float64Array(this.#near.length));
    while (this.#plans.length < wanted) this.#plans.push(this.#bestPlan(allEqual));
    // Paying first lets the caller drop a game that its budget does not cover.
    work.done += cost;
    yield* work.pause();
    return side.solve(
      this.#plans.map(({ loses }) => Uint8Array.from(words, (word) => loses[word])),
    );
  }

  /** Adds plans of the graph that lose less than `value` against the mix. Says whether there are any. */
  *#addPlans(mix: Float64Array, value: number): Steps<boolean> {
    const graph = this.#graph;
    const tries = 4 + (mix.filter((share) => share > 0).length >> 3);
    for (let tried = 0; tried < tries; tried++) {
      // Replies to mixes on the way to self-play's make for varied plans that stay useful.
      const pull = (): number => (tried === 0 ? 0 : this.#dice.roll());
      const blend = mix.map((share, word) => share + pull() * (this.#near[word] - share));
      const plan = this.#bestPlan(new Losses(graph, blend));
      if (weightLost(plan, mix) < value - NOISE) this.#plans.push(plan);
      else if (tried === 0) return false;
      yield* graph.work.pause();
    }
    return true;
  }

  /** A plan that loses least. Between equal letters it draws lots, by the chances of self-play. */
  #bestPlan(losses: Losses): Plan {
    const plan: Plan = { branches: [], loses: new Uint8Array(this.#near.length) };
    const follow = (fork: Fork): void => {
      const least = losses.at(fork);
      const equals = fork.branches.filter((each) => losses.after(each) <= least + NOISE / 1000);
      let lot = this.#dice.roll() * sumOf(equals.map(({ chance }) => chance));
      const branch =
        equals.find(({ chance }) => {
          lot -= chance;
          return lot < 0;
        }) ?? equals[0];
      plan.branches.push(branch);
      for (const word of branch.lost) plan.loses[word] = 1;
      for (const next of branch.next) follow(next);
    };
    if (this.#graph.root !== undefined) follow(this.#graph.root);
    this.#graph.work.done += 10 * plan.branches.length + plan.loses.length;
    return plan;
  }
}
