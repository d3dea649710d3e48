// What counts as a letter, and the one spelling in which every word is kept.

const LETTER = /^\p{L}$/u;

/** Letters are hidden and guessed. Any other character of a word shows from the start. */
export function isLetter(character: string): boolean {
  return LETTER.test(character);
}

/** Lower case, one letter for one letter: `İ` gives `i`, and the final `ς` gives `σ`. */
export function lowerCase(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** Trimmed, in NFC and lower case, with spaces for underscores and plain apostrophes. */
export function cleanWord(text: string): string {
  return lowerCase(text.normalize('NFC'))
    .normalize('NFC')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[\s_]+/g, ' ')
    .trim();
}
