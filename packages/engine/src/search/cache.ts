// Keeps answers that were dear to work out, in bounded memory.
import type { Turn } from '../turn.ts';

const GENERATION = 50_000;

/** Keeps the answers that were last asked for. An answer must follow from its key alone. */
export class Cache<Answer> {
  #recent = new Map<string, Answer>();
  #older = new Map<string, Answer>();

  get(key: string, workOut: () => Answer): Answer {
    let answer = this.#recent.get(key);
    if (answer !== undefined) return answer;
    answer = this.#older.get(key) ?? workOut();
    if (this.#recent.size === GENERATION) [this.#older, this.#recent] = [this.#recent, new Map()];
    this.#recent.set(key, answer);
    return answer;
  }
}

/** Equal for two turns if a guesser that leaves nothing to chance must move alike in both. */
export function keyOf({ board, rules, wordsLeft }: Turn): string {
  let key = `${board.pattern()}\n${board.livesLeft} ${+rules.solo}${+rules.hitAgain}`;
  for (let part = 0; 32 * part < board.alphabet.size; part++) key += ` ${board.guessedMask(part)}`;
  return rules.wholeWord ? `${key} ${rules.wrongWordCost} ${wordsLeft} ${board.wrongWords}` : key;
}
