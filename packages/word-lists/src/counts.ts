// The counts that stand beside a list's words, which `--weighted` makes into their weights.
import { counted, printable, quoted, UserError } from '@hangman-lab/messages';
import type { Account } from './account.ts';

export class WordCounts {
  readonly #name: string;
  /** Only if they are to be used. */
  readonly #totals: Map<string, number> | undefined;
  #hasAny = false;
  #hasNegative = false;

  constructor(name: string, isWeighted: boolean) {
    this.#name = printable(name);
    this.#totals = isWeighted ? new Map() : undefined;
  }

  add(word: string, count: number): void {
    this.#hasAny = true;
    this.#hasNegative ||= count < 0;
    if (this.#totals && count < 0) {
      throw new UserError(
        `In ${this.#name}, ${quoted(word)} has the count ${count}. --weighted needs counts of 0 or more that say how often each word is used, and not scores or logarithms.`,
      );
    }
    this.#totals?.set(word, (this.#totals.get(word) ?? 0) + count);
  }

  /** The weights, if they were asked for and there are counts. The account is told either way. */
  weightsOf(words: readonly string[], account: Account): number[] | undefined {
    const totals = this.#totals;
    if (!totals || !this.#hasAny) {
      if (totals) account.remark('It has no counts, so its words are all equally likely.');
      else if (this.#hasAny && !this.#hasNegative) {
        account.remark('It has counts: add --weighted to make common words more likely.');
      }
      return undefined;
    }
    let least = Number.POSITIVE_INFINITY;
    for (const total of totals.values()) if (total > 0 && total < least) least = total;
    const weights = words.map((word) => totals.get(word) ?? least);
    const sum = weights.reduce((total, weight) => total + weight, 0);
    if (sum === 0 || !Number.isFinite(sum)) {
      const fault = sum === 0 || !Number.isFinite(least) ? 'are all 0' : 'are too large to add up';
      throw new UserError(
        `The counts in ${this.#name} ${fault}. Fix them, or leave out --weighted.`,
      );
    }
    const missing = words.reduce((count, word) => count + (totals.has(word) ? 0 : 1), 0);
    if (missing > 0) {
      account.remark(
        `Gave the smallest count, ${least}, to ${counted(missing, 'word')} with none.`,
      );
    }
    return weights;
  }
}
