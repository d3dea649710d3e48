// Branch and bound for a guesser who plays alone. A subclass says what a game costs, and which few
// moves to try at each step: the `width`. This class keeps the search within its budget.
//
// Each search starts with an empty memo, so the work that it counts depends on the situation alone.
// Only a search with no budget keeps its memo, since nothing can stop it short of the same answer.
import type { Rules } from '../rules.ts';
import { Budget } from './budget.ts';
import { CUT_SHORT, Memo, UNKNOWN } from './memo.ts';
import type { WordIndex, WordSet } from './word-index.ts';

/** A letter, or from the size of the alphabet on, a word of the group. */
export type MoveCode = number;

/** The best move found and its cost; or `CUT_SHORT`, and the least that the cost can be. */
export interface SearchPlan {
  readonly move: MoveCode;
  readonly cost: number;
}

/** Work is counted in words looked at. Looking at any set takes as long as so many more would. */
const WORK_PER_SET = 24;

/** The rival's next guess upsets any plan, so a move in a duel is worth little work. */
const WORK_IN_DUEL = 16_000;

/** The first try, two moves wide, gets this share of the budget, to fail fast on a hopeless list. */
const NARROW_SHARE = 1 / 16;

const MEMO_ENTRIES_PER_WORD = 256;

/** Searches never overlap, so those that start afresh can all use one table. */
const FRESH_MEMO = /* @__PURE__ */ new Memo();

/** Searches with no budget share another, in which each has a number of its own. */
let lastingMemo: Memo | undefined;
let searches = 0;

export abstract class SoloSearch {
  protected readonly index: WordIndex;
  /** The width of the search under way. */
  protected width: number;
  readonly #fullWidth: number;
  readonly #budget = new Budget();
  readonly #memo: Memo = FRESH_MEMO;
  readonly #serial: number = 0;

  /**
   * With an infinite width the search is exact, and takes as long as it needs. With a width of 0 it
   * makes no plans, and is only asked for `greedyCost`.
   */
  constructor(index: WordIndex, width: number) {
    this.index = index;
    this.width = this.#fullWidth = width;
    if (Number.isFinite(width) && width > 0) return;
    lastingMemo ??= new Memo().reset(Number.POSITIVE_INFINITY);
    this.#memo = lastingMemo;
    this.#serial = ++searches;
  }

  /** The budget of one search in solo play. */
  protected abstract workFor(words: WordSet): number;

  /** The cost if it is plain without a search. `state` is all else that the cost depends on. */
  protected abstract plainCost(words: WordSet, state: number): number | undefined;

  /** The best plan that costs less than `limit`, if there is one. */
  protected abstract search(words: WordSet, state: number, limit: number): SearchPlan;

  /**
   * The plan of the widest search that ends within the budget, of the widths 2, 4, 8 and so on up
   * to the full one. Undefined if none does.
   */
  plan(words: WordSet, state: number, rules: Rules): SearchPlan | undefined {
    const full = this.#fullWidth;
    if (!Number.isFinite(full)) return this.search(words, state, Number.POSITIVE_INFINITY);
    const widest = Math.min(full, this.index.group.alphabet.size);
    const work = rules.solo ? this.workFor(words) : WORK_IN_DUEL;
    let plan: SearchPlan | undefined;
    for (let width = Math.min(2, widest); width < 2 * widest && plan?.cost !== 0; width *= 2) {
      const allowed = width === 2 && widest > 2 ? work * NARROW_SHARE : work;
      const wider = this.#attempt(words, state, Math.min(width, widest), allowed);
      if (wider === undefined) break;
      plan = wider;
    }
    return plan;
  }

  /** The cost of always taking the first move to try. One line of play needs no budget. */
  greedyCost(words: WordSet, state: number): number {
    const unlimited = Number.POSITIVE_INFINITY;
    if (this.#memo === FRESH_MEMO) return this.#attempt(words, state, 1, unlimited)?.cost ?? 0;
    this.width = 1;
    return this.cost(words, state, unlimited);
  }

  /** The cost if it is below `limit`. Otherwise a lower bound that is at least `limit`. */
  protected cost(words: WordSet, state: number, limit: number): number {
    const plain = this.plainCost(words, state);
    if (plain !== undefined) return plain;
    this.#budget.spend(words.length + WORK_PER_SET);
    const memo = this.#memo;
    this.index.fingerprint(words);
    const { low } = this.index;
    const high = this.index.high ^ this.#serial;
    const entry = memo.find(low, high, state);
    if (entry !== UNKNOWN && (memo.moveAt(entry) !== CUT_SHORT || memo.valueAt(entry) >= limit)) {
      return memo.valueAt(entry);
    }
    const { move, cost } = this.search(words, state, limit);
    memo.store(low, high, state, cost, move);
    return cost;
  }

  #attempt(words: WordSet, state: number, width: number, work: number): SearchPlan | undefined {
    if (words.length > work) return undefined;
    this.width = width;
    this.#memo.reset(Math.min(words.length * MEMO_ENTRIES_PER_WORD, work / WORK_PER_SET));
    return this.#budget.attempt(work, () => this.search(words, state, Number.POSITIVE_INFINITY));
  }
}

/** Gives each group a search of its own, made when it is first needed. */
export function perGroup<Search>(
  create: (index: WordIndex) => Search,
): (index: WordIndex) => Search {
  const searches = new WeakMap<WordIndex, Search>();
  return (index) => {
    const search = searches.get(index) ?? create(index);
    searches.set(index, search);
    return search;
  };
}
