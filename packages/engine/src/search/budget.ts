// Bounds a search by the work that it counts, never by the clock, so that it stops at the same point
// on every machine and thread.

/** Made once, as a search may give up thousands of times a second and a stack trace is dear. */
const SPENT = /* @__PURE__ */ new Error('The search has spent its budget');

export class Budget {
  #left = Number.POSITIVE_INFINITY;

  /** What the search gives, or undefined if it needs more than so much work. */
  attempt<Result>(work: number, search: () => Result): Result | undefined {
    this.#left = work;
    try {
      return search();
    } catch (error) {
      if (error === SPENT) return undefined;
      throw error;
    }
  }

  /** Ends the attempt if this is more than is left. */
  spend(work: number): void {
    this.#left -= work;
    if (this.#left < 0) throw SPENT;
  }
}
