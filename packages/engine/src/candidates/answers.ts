// Numbers the answers that a guess can get. An answer is the set of positions that a letter fills, and
// as a small integer it compares in one step and indexes an array, however long the word is.

export type Answer = number;

/** The answer with no positions. */
export const MISS: Answer = 0;

/** An answer that no known word gives. */
export const UNKNOWN_ANSWER: Answer = -1;

/** The trie's first links are in an array, which is quicker than a map, and is all most lists need. */
const LINKS_IN_ARRAY = 2 ** 18;

/** A trie of the sets of positions met so far, each set built up from left to right. */
export class AnswerTrie {
  readonly #positions: number;
  readonly #firstLinks: Answer[];
  readonly #laterLinks = new Map<number, Answer>();
  readonly #sizes: number[] = [0];

  /** For words with so many positions. */
  constructor(positions: number) {
    this.#positions = positions;
    this.#firstLinks = Array.from({ length: positions }, () => UNKNOWN_ANSWER);
  }

  /** Answers are numbered from 0 up to this. */
  get count(): number {
    return this.#sizes.length;
  }

  /** How many positions the answer reveals. */
  sizeOf(answer: Answer): number {
    return this.#sizes[answer];
  }

  /** The answer with one more position, to the right of its others. */
  find(answer: Answer, position: number): Answer {
    const link = answer * this.#positions + position;
    if (link < this.#firstLinks.length) return this.#firstLinks[link];
    return this.#laterLinks.get(link) ?? UNKNOWN_ANSWER;
  }

  /** As `find`, but numbers the answer if it is new. */
  add(answer: Answer, position: number): Answer {
    const known = this.find(answer, position);
    return known !== UNKNOWN_ANSWER ? known : this.#number(answer, position);
  }

  #number(answer: Answer, position: number): Answer {
    const links = this.#firstLinks;
    const link = answer * this.#positions + position;
    if (link < links.length) links[link] = this.count;
    else this.#laterLinks.set(link, this.count);
    if (links.length < LINKS_IN_ARRAY) {
      for (let next = 0; next < this.#positions; next++) links.push(UNKNOWN_ANSWER);
    }
    return this.#sizes.push(this.#sizes[answer] + 1) - 1;
  }
}
