// The searches for the shortest game. The cost of a set is summed over its words, by their weights.
import { CUT_SHORT } from './memo.ts';
import { type MoveCode, type SearchPlan, SoloSearch } from './solo-search.ts';
import type { WordSet } from './word-index.ts';
import { likeliestSplitters, topLetters } from './word-index.ts';

/** In a large set the first letter to try is seldom bettered, so more work would be wasted. */
const WORK = 3_000_000;

/** A word is worth naming only if it has about this chance of being the secret, or more. */
const WORTH_NAMING = 1 / 4;

/** Where only letters may be guessed, a word's hits are fixed, so the misses are all that can be saved. */
export class FewestMisses extends SoloSearch {
  protected workFor(): number {
    return WORK;
  }

  protected plainCost(words: WordSet): number | undefined {
    return words.length === 1 ? 0 : undefined;
  }

  protected search(words: WordSet, _: number, limit: number): SearchPlan {
    const total = this.index.weightOf(words);
    let move = CUT_SHORT;
    let cost = limit;
    for (const { letter, hits } of likeliestSplitters(this.index, words, this.width)) {
      let after = total - hits;
      if (after >= cost) break;
      for (const { members } of this.index.group.split(words, letter)) {
        after += this.cost(members, 0, cost - after);
        if (after >= cost) break;
      }
      if (after >= cost) continue;
      move = letter;
      cost = after;
    }
    return { move, cost };
  }
}

/** Where words may be named. The state is the number of blanks, as a letter may fill them all. */
export class FewestGuesses extends SoloSearch {
  protected workFor(): number {
    return WORK;
  }

  protected plainCost(words: WordSet): number | undefined {
    return words.length <= 2 ? this.#floor(words) : undefined;
  }

  protected search(words: WordSet, hidden: number, limit: number): SearchPlan {
    const { index } = this;
    const total = index.weightOf(words);
    const floor = this.#floor(words);
    let move: MoveCode = CUT_SHORT;
    let cost = Math.max(limit, floor);
    for (const letter of topLetters(index.information(words), this.width)) {
      if (cost === floor) break;
      const after = total + this.#costAfter(words, letter, hidden, cost - total);
      if (after >= cost) continue;
      move = letter;
      cost = after;
    }
    for (const word of words) {
      if (cost === floor) break;
      if (index.weightOfWord(word) < total * WORTH_NAMING) continue;
      const rest = words.filter((other) => other !== word);
      const after = total + this.cost(rest, hidden, cost - total);
      if (after >= cost) continue;
      move = index.group.alphabet.size + word;
      cost = after;
    }
    return { move, cost };
  }

  /** One word may be won by the next guess. Every other takes two or more. */
  #floor(words: WordSet): number {
    return 2 * this.index.weightOf(words) - this.index.weightOfWord(this.index.heaviest(words));
  }

  /** As `cost`, for the guesses that follow the letter. */
  #costAfter(words: WordSet, letter: number, hidden: number, limit: number): number {
    const { group } = this.index;
    const families = group.split(words, letter);
    let cost = 0;
    for (const { answer, members } of families) {
      if (group.sizeOf(answer) < hidden) cost += this.#floor(members);
    }
    for (const { answer, members } of families) {
      if (cost >= limit) break;
      if (members.length <= 2) continue;
      cost -= this.#floor(members);
      cost += this.cost(members, hidden - group.sizeOf(answer), limit - cost);
    }
    return cost;
  }
}
