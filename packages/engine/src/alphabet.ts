// The letters that can be guessed. Inside the engine a letter is its index in the alphabet.

/** An index into `Alphabet.letters`. The earlier letter is the smaller number. */
export type Letter = number;

export const NO_LETTER: Letter = -1;

const LATIN = [...'abcdefghijklmnopqrstuvwxyz'];
const IS_LETTER = /^\p{L}$/u;
const CODE_POINTS = 0x110000;

export class Alphabet {
  /** In code-point order. */
  readonly letters: readonly string[];
  readonly size: number;
  readonly #byCodePoint: Int16Array;

  constructor(letters: readonly string[]) {
    const codePoints = letters.map((letter) => letter.codePointAt(0) ?? 0);
    this.letters = letters;
    this.size = letters.length;
    this.#byCodePoint = new Int16Array(Math.max(0x7f, ...codePoints) + 1).fill(NO_LETTER);
    for (const [letter, codePoint] of codePoints.entries()) this.#byCodePoint[codePoint] = letter;
  }

  /** Every letter in the lists, and all of a-z if any of a-z is among them. */
  static of(...lists: readonly (readonly string[])[]): Alphabet {
    const seen = new Uint8Array(CODE_POINTS);
    const characters: string[] = [];
    for (const words of lists) {
      for (const word of words) {
        for (let index = 0; index < word.length; index++) {
          const codePoint = word.codePointAt(index) ?? 0;
          if (seen[codePoint]) continue;
          seen[codePoint] = 1;
          characters.push(String.fromCodePoint(codePoint));
        }
      }
    }
    const found = characters.filter((character) => IS_LETTER.test(character));
    const latin = found.some((letter) => LATIN.includes(letter)) ? LATIN : [];
    const letters = [...new Set([...found, ...latin])];
    return new Alphabet(letters.sort((a, b) => (a.codePointAt(0) ?? 0) - (b.codePointAt(0) ?? 0)));
  }

  /** The letter that `text` is, or `NO_LETTER` if it is anything but one letter of this alphabet. */
  indexOf(text: string): Letter {
    const letter = this.#fromCodePoint(text.codePointAt(0) ?? 0);
    return letter !== NO_LETTER && this.letters[letter] === text ? letter : NO_LETTER;
  }

  /** Writes the letters of `word`, without its other characters, at `start`. Gives how many. */
  spell(word: string, target: Uint8Array, start = 0): number {
    let end = start;
    // The second half of a surrogate pair is no letter, so it needs no skipping.
    for (let index = 0; index < word.length; index++) {
      const letter = this.#fromCodePoint(word.codePointAt(index) ?? 0);
      if (letter !== NO_LETTER) target[end++] = letter;
    }
    return end - start;
  }

  #fromCodePoint(codePoint: number): Letter {
    return codePoint < this.#byCodePoint.length ? this.#byCodePoint[codePoint] : NO_LETTER;
  }
}
