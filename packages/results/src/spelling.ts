// A word of the letters a to z as three integers, which are quicker to look up than a string.

export const LOWER_A = 0x61;
export const LETTERS = 26;
/** At five bits each, they fill three integers of 30 bits. */
export const LONGEST_SPELT = 18;
export const SIX_LETTERS = 0x3fffffff;

/** Its end is 0 if the word cannot be spelt so. */
export interface Spelling {
  readonly wordStart: number;
  readonly wordMiddle: number;
  readonly wordEnd: number;
}

export function spellingOf(word: string): Spelling {
  let canBeSpelt = word.length <= LONGEST_SPELT;
  let wordStart = 0;
  let wordMiddle = 0;
  let wordEnd = 0;
  for (let at = 0; at < word.length && canBeSpelt; at++) {
    const letter = word.charCodeAt(at) - LOWER_A;
    canBeSpelt = letter >>> 0 < LETTERS;
    wordStart = (wordStart << 5) | (wordMiddle >> 25);
    wordMiddle = ((wordMiddle << 5) | (wordEnd >> 25)) & SIX_LETTERS;
    wordEnd = ((wordEnd << 5) | (letter + 1)) & SIX_LETTERS;
  }
  return { wordStart, wordMiddle, wordEnd: canBeSpelt ? wordEnd : 0 };
}
