// Keeps answers that were dear to work out, in bounded memory.
import { scramble } from '../randomness.ts';
import type { Turn } from '../turn.ts';

/** 64 bits that stand for a row of integers. A string would do too, but takes far longer to build. */
export class Key {
  low = 0x243f6a88;
  high = 0x13198a2e;

  add(value: number): this {
    const low = scramble(this.low ^ value);
    this.low = this.high;
    this.high = (low + Math.imul(this.high, 0x61c88647)) | 0;
    return this;
  }

  addText(text: string): this {
    for (let index = 0; index < text.length; index++) this.add(text.charCodeAt(index));
    return this.add(text.length);
  }
}

const GENERATION = 50_000;
const SLOTS = 2 ** 17;

/** A slot has a key, and one more than the index of its answer. */
const SLOT = { low: 0, high: 1, answer: 2, length: 3 };

class Generation<Answer> {
  readonly #slots = new Int32Array(SLOTS * SLOT.length);
  readonly #answers: Answer[] = [];

  get isFull(): boolean {
    return this.#answers.length === GENERATION;
  }

  get(key: Key): Answer | undefined {
    const answer = this.#slots[this.#slotOf(key) + SLOT.answer];
    return answer === 0 ? undefined : this.#answers[answer - 1];
  }

  set(key: Key, answer: Answer): void {
    const slot = this.#slotOf(key);
    this.#slots[slot + SLOT.low] = key.low;
    this.#slots[slot + SLOT.high] = key.high;
    this.#slots[slot + SLOT.answer] = this.#answers.push(answer);
  }

  /** Where the key is, or else where it would go. */
  #slotOf({ low, high }: Key): number {
    const slots = this.#slots;
    for (let index = high & (SLOTS - 1); ; index = (index + 1) & (SLOTS - 1)) {
      const slot = index * SLOT.length;
      if (slots[slot + SLOT.answer] === 0) return slot;
      if (slots[slot + SLOT.low] === low && slots[slot + SLOT.high] === high) return slot;
    }
  }
}

/** Keeps the answers that were last asked for. An answer must follow from its key alone. */
export class Cache<Answer> {
  #recent = new Generation<Answer>();
  #older: Generation<Answer> | undefined;

  get(key: Key, workOut: () => Answer): Answer {
    let answer = this.#recent.get(key);
    if (answer !== undefined) return answer;
    answer = this.#older?.get(key) ?? workOut();
    if (this.#recent.isFull) [this.#older, this.#recent] = [this.#recent, new Generation()];
    this.#recent.set(key, answer);
    return answer;
  }
}

/** Equal for two turns if a guesser that leaves nothing to chance must move alike in both. */
export function keyOf({ board, rules, wordsLeft }: Turn): Key {
  const key = new Key().add(board.positions);
  for (let position = 0; position < board.positions; position++) key.add(board.letterAt(position));
  for (let part = 0; 32 * part < board.alphabet.size; part++) key.add(board.guessedMask(part));
  // `Infinity` goes in as 0, which is never a cost, nor the lives of a game in play.
  for (const rule of Object.values(rules)) key.add(Number(rule));
  key.add(board.livesLeft).add(wordsLeft).addText(board.wrongWords.join());
  return key.addText(board.hasGivens ? board.pattern() : '');
}
