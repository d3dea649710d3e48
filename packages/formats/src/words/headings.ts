// The names that people give to a column of words, and to the columns beside it.
import { cleanWord, unquoted } from '../text/index.ts';

const WORD_HEADING =
  /^((the|head|secret|english) ?)?(words?|word ?list|wort|wörter|mots?|palabras?|palavras?|parol[ae]|woord(en)?|słow[oa]|слов[оа]|kelime)$/;
/** These name the words only where no column has a name from above. */
const LESSER_HEADING =
  /^(lemma|term|token|entry|phrase|spelling|answer|solution|ortho|ngram|unigram|text|name)s?$/;
const OTHER_HEADING =
  /^(#|id|no\.?|nr\.?|n|rank|index|count|freq|frequency|occurrences|length|score|hint|clue|category|definition|meaning|translation|pos|level|difficulty)$/;

function nameOf(heading: string): string {
  return cleanWord(unquoted(heading.slice(0, 100))).replace(/:$/, '');
}

export function isWordHeading(heading: string): boolean {
  return WORD_HEADING.test(nameOf(heading));
}

export function isOtherHeading(heading: string): boolean {
  return OTHER_HEADING.test(nameOf(heading));
}

/** The index of the heading that names the words, or -1. */
export function wordColumn(headings: readonly string[]): number {
  const named = headings.findIndex(isWordHeading);
  return named >= 0 ? named : headings.findIndex((each) => LESSER_HEADING.test(nameOf(each)));
}

/** Whether these name the words and something else, as `word` and `count` do. */
export function isHeader(headings: readonly string[]): boolean {
  return wordColumn(headings) >= 0 && headings.some(isOtherHeading);
}
