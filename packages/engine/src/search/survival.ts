// The search for the fewest lost words. The cost of a set is the weight of the words that a guesser
// fails on with the lives given.
//
// It never tries a word. Guessing that word's letters in turn wins it as surely, risks one life at
// most, and tells more.
import { MISS } from '../candidates/answers.ts';
import { CUT_SHORT } from './memo.ts';
import { type SearchPlan, SoloSearch } from './solo-search.ts';
import type { WordSet } from './word-index.ts';
import { likeliestSplitters, type Splitter } from './word-index.ts';

/** A plan is worth more work the more words it serves. */
const WORK = { perWord: 5000, least: 500_000, most: 60_000_000 };

export class SurvivalSearch extends SoloSearch {
  protected workFor(words: WordSet): number {
    return Math.min(WORK.most, Math.max(WORK.least, words.length * WORK.perWord));
  }

  plainCost(words: WordSet, lives: number): number | undefined {
    if (lives <= 0) return this.index.weightOf(words);
    // Each miss rules out a word, so there are fewer misses than words.
    return words.length <= lives ? 0 : undefined;
  }

  protected search(words: WordSet, lives: number, limit: number): SearchPlan {
    const total = this.index.weightOf(words);
    const options = likeliestSplitters(this.index, words, Math.max(this.width, lives));
    // However the guesser plays, it loses the words that its first `lives` letters all miss.
    let floor = total;
    for (let rank = 0; rank < lives && rank < options.length; rank++) floor -= options[rank].hits;
    floor = Math.max(0, floor);

    let move = CUT_SHORT;
    let cost = Math.max(limit, floor);
    for (let rank = 0; rank < this.width && rank < options.length && cost > floor; rank++) {
      const option = options[rank];
      if (lives === 1 && total - option.hits >= cost) break;
      const after = this.#costAfter(words, total, option, lives, cost);
      if (after >= cost) continue;
      move = option.letter;
      cost = after;
    }
    return { move, cost };
  }

  /** As `cost`, with the next letter given. The miss goes first, as it most often hits the limit. */
  #costAfter(
    words: WordSet,
    total: number,
    { letter, hits }: Splitter,
    lives: number,
    limit: number,
  ): number {
    const { group } = this.index;
    let cost = total - hits;
    if (lives > 1) {
      cost = cost < lives ? 0 : this.cost(group.filter(words, letter, MISS), lives - 1, limit);
    }
    // A word weighs at least 1, so `hits` is at least the number of words that have the letter.
    if (cost >= limit || hits <= lives) return cost;
    for (const { answer, members } of group.split(words, letter, lives + 1)) {
      if (answer !== MISS) cost += this.cost(members, lives, limit - cost);
      if (cost >= limit) break;
    }
    return cost;
  }
}
