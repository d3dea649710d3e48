// Branch and bound for solo hangman. The loss of a set of words is how many of them a guesser fails
// on with the lives given, if at each step it takes the best of the `width` likeliest letters.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import { MISS } from '../candidates/answers.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { WordGroup } from '../candidates/word-group.ts';
import { type Key, LossMemo, type Verdict } from './loss-memo.ts';

interface Option {
  readonly letter: Letter;
  readonly hits: number;
}

export class SurvivalSearch {
  readonly #width: number;
  readonly #memo = new LossMemo();

  constructor(width: number) {
    this.#width = width;
  }

  /** The letter with the least loss; of equals, the likeliest. Needs more candidates than lives. */
  bestLetter({ group, members }: Candidates, lives: number): Letter {
    const key = this.#memo.keyOf(group, members, lives);
    const letter = this.#memo.recall(key)?.letter ?? NO_LETTER;
    if (letter !== NO_LETTER) return letter;
    return this.#search(group, members, lives, members.length + 1, key).letter;
  }

  /** The loss if it is below `limit`. Otherwise a lower bound that is at least `limit`. */
  #loss(group: WordGroup, words: readonly number[], lives: number, limit: number): number {
    if (lives === 0) return words.length;
    // Each miss rules out a word, so there are fewer misses than words.
    if (words.length <= lives) return 0;
    const key = this.#memo.keyOf(group, words, lives);
    const known = this.#memo.recall(key);
    if (known !== undefined && (known.letter !== NO_LETTER || known.loss >= limit))
      return known.loss;
    return this.#search(group, words, lives, limit, key).loss;
  }

  #search(
    group: WordGroup,
    words: readonly number[],
    lives: number,
    limit: number,
    key: Key,
  ): Verdict {
    const options = this.#options(group, words, Math.max(this.#width, lives));
    // However the guesser plays, it loses the words that its first `lives` letters all miss.
    let floor = words.length;
    for (let rank = 0; rank < lives && rank < options.length; rank++) floor -= options[rank].hits;
    floor = Math.max(0, floor);

    let letter = NO_LETTER;
    let loss = Math.max(limit, floor);
    for (let rank = 0; rank < this.#width && rank < options.length && loss > floor; rank++) {
      const option = options[rank];
      if (lives === 1 && words.length - option.hits >= loss) break;
      const after = this.#lossAfter(group, words, option, lives, loss);
      if (after >= loss) continue;
      letter = option.letter;
      loss = after;
    }
    const verdict = { letter, loss };
    this.#memo.store(key, verdict);
    return verdict;
  }

  /** As `#loss`, with the next letter given. The miss goes first, as it most often hits the limit. */
  #lossAfter(
    group: WordGroup,
    words: readonly number[],
    { letter, hits }: Option,
    lives: number,
    limit: number,
  ): number {
    let loss = words.length - hits;
    if (lives > 1) {
      loss =
        loss < lives ? 0 : this.#loss(group, group.filter(words, letter, MISS), lives - 1, limit);
    }
    if (loss >= limit || hits <= lives) return loss;
    for (const { answer, members } of group.split(words, letter)) {
      if (answer !== MISS) loss += this.#loss(group, members, lives, limit - loss);
      if (loss >= limit) break;
    }
    return loss;
  }

  /** Up to `count` letters that tell the words apart, likeliest first. */
  #options(group: WordGroup, words: readonly number[], count: number): Option[] {
    const counts = group.countLetters(words);
    const options: Option[] = [];
    for (let letter = 0; letter < group.alphabet.size; letter++) {
      const hits = counts[letter];
      if (hits === words.length) {
        if (group.allAnswer(words, letter, group.answerOf(words[0], letter))) continue;
        // It tells something and risks nothing, so no other letter can do better.
        return [{ letter, hits }];
      }
      if (hits === 0 || (options.length === count && hits <= options[count - 1].hits)) continue;
      let rank = Math.min(options.length, count - 1);
      for (; rank > 0 && options[rank - 1].hits < hits; rank--) options[rank] = options[rank - 1];
      options[rank] = { letter, hits };
    }
    return options;
  }
}
