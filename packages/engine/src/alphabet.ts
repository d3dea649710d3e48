// The letters that can be guessed. Inside the engine a letter is its index in the alphabet.

/** An index into `Alphabet.letters`. The earlier letter is the smaller number. */
export type Letter = number;

export const NO_LETTER: Letter = -1;

/** What stands for a hidden letter in a pattern. No word contains it. */
export const BLANK = '_';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const IS_LETTER = /^\p{L}$/u;
const FIRST_SURROGATE = 0xd800;
const CODE_POINTS = 0x110000;

/** The text without its spaces, hyphens and all else that is not a letter. */
export function lettersOf(text: string): string {
  return text.replace(/\P{L}/gu, '');
}

/** The board of a word, or of a game under way, before any guess: `___-___` for "see-saw". */
export function blankBoardOf(text: string): string {
  return text.replace(/\p{L}/gu, BLANK);
}

/** The built-in is slower, and needed only for surrogates. Their second half is no letter. */
export function codePointAt(text: string, index: number): number {
  const unit = text.charCodeAt(index);
  return unit < FIRST_SURROGATE ? unit : (text.codePointAt(index) ?? 0);
}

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
    this.#byCodePoint[BLANK.charCodeAt(0)] = this.size;
  }

  /** Every letter in the lists, and all of a-z if any of a-z is among them. */
  static of(...lists: readonly (readonly string[])[]): Alphabet {
    const seen = new Uint8Array(CODE_POINTS);
    const characters: string[] = [];
    for (const words of lists) {
      for (const word of words) {
        for (let index = 0; index < word.length; index++) {
          const codePoint = codePointAt(word, index);
          if (seen[codePoint]) continue;
          seen[codePoint] = 1;
          characters.push(String.fromCodePoint(codePoint));
        }
      }
    }
    const found = characters.filter((character) => IS_LETTER.test(character));
    const latin = found.some((letter) => LATIN.includes(letter)) ? LATIN : '';
    const letters = [...new Set([...found, ...latin])];
    return new Alphabet(letters.sort((a, b) => (a.codePointAt(0) ?? 0) - (b.codePointAt(0) ?? 0)));
  }

  /** The letter that `text` is, or `NO_LETTER` if it is anything but one letter of this alphabet. */
  indexOf(text: string): Letter {
    const letter = this.#byCodePoint[text.codePointAt(0) ?? 0] ?? NO_LETTER;
    return letter !== NO_LETTER && this.letters[letter] === text ? letter : NO_LETTER;
  }

  /** As `indexOf`, for one character. A `BLANK` gives `size`: a letter that no guess can name. */
  letterOf(codePoint: number): Letter {
    return codePoint < this.#byCodePoint.length ? this.#byCodePoint[codePoint] : NO_LETTER;
  }

  /** Writes the letters of `word`, without its other characters, into `target`. Gives how many. */
  spell(word: string, target: Uint8Array): number {
    let positions = 0;
    for (let index = 0; index < word.length; index++) {
      const letter = this.letterOf(codePointAt(word, index));
      if (letter !== NO_LETTER) target[positions++] = letter;
    }
    return positions;
  }
}
