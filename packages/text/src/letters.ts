// What counts as a letter, and the one spelling in which every word is kept.

const LETTER = /^\p{L}$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Ligatures from typeset text (`ﬁ`), and the full-width forms of ASCII. */
const PRESENTATION_FORMS = /[\ufb00-\ufb06\uff01-\uff5e]/g;
const APOSTROPHES = /[‘’‛ʼʻ′´`]/g;
const HYPHENS = /[\u2010\u2011]/g;
/** The accents of Latin, Greek and Cyrillic. In other scripts a mark is part of the spelling. */
const ACCENTS = /[\u0300-\u036f]/g;

/** Letters that Unicode does not take apart, though a reader sees plain letters in them. */
const PLAIN_SPELLINGS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ĳ: 'ij',
  þ: 'th',
  ð: 'd',
  đ: 'd',
  ə: 'e',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ŋ: 'n',
  ø: 'o',
  ŧ: 't',
};
const HAS_PLAIN_SPELLING = new RegExp(`[${Object.keys(PLAIN_SPELLINGS).join('')}]`, 'g');

/** Letters are hidden and guessed. Any other character of a word shows from the start. */
export function isLetter(character: string): boolean {
  return LETTER.test(character);
}

export function hasLetter(text: string): boolean {
  return /[a-z]/i.test(text) || /\p{L}/u.test(text);
}

/** Lower case, one letter for one letter: `İ` gives `i`, and the final `ς` gives `σ`. */
export function lowerCase(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** Upper case, one letter for one letter: `ß` stays, since `SS` would lengthen the word. */
export function upperCase(text: string): string {
  return Array.from(text, (character) => {
    const upper = character.toUpperCase();
    return upper.length === character.length ? upper : character;
  }).join('');
}

/** Drops what takes no room on screen: byte-order marks, soft hyphens, direction marks. */
function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** Text on one line, as it is to be shown: trimmed, in NFC, with single spaces. */
export function tidy(text: string): string {
  return withoutInvisibles(text).replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** Whether the text has a control character, or what is left of a character that was lost. */
export function isDamaged(text: string): boolean {
  return /[\p{Cc}\p{Cs}\ufffd]/u.test(text);
}

/**
 * Trimmed, in NFC and lower case, with spaces for underscores and plain apostrophes.
 * Cleaning a clean word changes nothing, because letters are composed only after all else.
 */
export function cleanWord(text: string): string {
  const decomposed = withoutInvisibles(text)
    .replace(PRESENTATION_FORMS, (form) => form.normalize('NFKC'))
    .normalize('NFD');
  return lowerCase(decomposed)
    .replace(/i\u0307+/g, 'i')
    .replace(APOSTROPHES, "'")
    .replace(HYPHENS, '-')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .normalize('NFC');
}

/** A clean word in plain letters: `é` gives `e`, `ł` gives `l`, and `ß` gives `ss`. */
export function withoutAccents(word: string): string {
  return word
    .normalize('NFD')
    .replace(ACCENTS, '')
    .replace(HAS_PLAIN_SPELLING, (letter) => PLAIN_SPELLINGS[letter])
    .normalize('NFC');
}

export function isWrittenLeftwards(text: string): boolean {
  return /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u.test(text);
}
