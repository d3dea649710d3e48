// Follows each guesser's timeouts in a row, over all the threads, so that a run need not wait out the rest.
//
// A tournament plays each word many times running, so one slow word is no reason to withdraw a bot. It
// only loses that word's other games.
import type { Assignment } from './types.ts';

/** So many in a row lose a word, and so many words in a row withdraw the bot. */
export const TIMEOUTS_IN_A_ROW = 3;

/** A guesser's cells. From `WORDS` on come the words that it is late on, each with its count. */
const [IS_WITHDRAWN, GAMES_ON_TIME, WORDS] = [0, 1, 2];
const CELLS = WORDS + 2 * TIMEOUTS_IN_A_ROW;
export const WITHDRAWAL_BYTES: number = CELLS * Int32Array.BYTES_PER_ELEMENT;

/** Never 0, which marks a free cell. */
function keyOf(word: string): number {
  let key = 0;
  for (let at = 0; at < word.length; at++) key = (Math.imul(key, 65_599) + word.charCodeAt(at)) | 0;
  return key || 1;
}

export class Withdrawals {
  readonly #cells: Int32Array;
  readonly #wordsToWithdraw: number;

  constructor({ timeouts, setup }: Assignment, guesser: number) {
    const words = 'word' in setup.chooser ? 1 : setup.lists.dictionary.size;
    this.#cells = timeouts.subarray(guesser * CELLS, (guesser + 1) * CELLS);
    this.#wordsToWithdraw = Math.min(words, TIMEOUTS_IN_A_ROW);
  }

  get isWithdrawn(): boolean {
    return Atomics.load(this.#cells, IS_WITHDRAWN) === 1;
  }

  /** To be read as a game begins, for `timedOut`. */
  get gamesOnTime(): number {
    return Atomics.load(this.#cells, GAMES_ON_TIME);
  }

  /** There is no way back. Tells whether this is news. */
  withdraw(): boolean {
    return Atomics.exchange(this.#cells, IS_WITHDRAWN, 1) === 0;
  }

  losesUnplayed(word: string): boolean {
    if (this.isWithdrawn) return true;
    if (Atomics.load(this.#cells, WORDS) === 0) return false;
    const key = keyOf(word);
    return this.#lateWords().some((late) => late.key === key && late.count >= TIMEOUTS_IN_A_ROW);
  }

  /** Tells whether this is the timeout that withdraws it. */
  timedOut(word: string, gamesOnTimeBefore: number): boolean {
    // Where games run side by side, the slow ones end together, though they were not in a row.
    if (this.gamesOnTime !== gamesOnTimeBefore) return false;
    const key = keyOf(word);
    for (let cell = WORDS; cell < CELLS; cell += 2) {
      if (![0, key].includes(Atomics.compareExchange(this.#cells, cell, 0, key))) continue;
      Atomics.add(this.#cells, cell + 1, 1);
      break;
    }
    const late = this.#lateWords();
    const timeouts = late.reduce((sum, { count }) => sum + count, 0);
    return late.length >= this.#wordsToWithdraw && timeouts >= TIMEOUTS_IN_A_ROW && this.withdraw();
  }

  /** After a game in which it guessed, and was never late. */
  keptTime(): void {
    Atomics.add(this.#cells, GAMES_ON_TIME, 1);
    if (Atomics.load(this.#cells, WORDS) !== 0) this.#cells.fill(0, WORDS);
  }

  #lateWords(): { key: number; count: number }[] {
    return Array.from({ length: TIMEOUTS_IN_A_ROW }, (_, index) => ({
      key: Atomics.load(this.#cells, WORDS + 2 * index),
      count: Atomics.load(this.#cells, WORDS + 2 * index + 1),
    })).filter(({ key }) => key !== 0);
  }
}
