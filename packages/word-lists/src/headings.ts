// The names that people give to a column of words, and to the columns beside it.
import { cleanWord, unquoted } from '@hangman-lab/text';

const HEADINGS = {
  word: /^((the|head|secret|english) ?)?(words?|word ?list|wort|wörter|mots?|palabras?|palavras?|parol[ae]|woord(en)?|słow[oa]|слов[оа]|kelime)$/,
  /** These name the words only where no column has a name from above. */
  maybeWord:
    /^(lemma|term|token|entry|phrase|spelling|answer|solution|ortho|ngram|unigram|text|name)s?$|^(english|spanish|french|german|italian|deutsch|español|français)$/,
  count: /^(n|(\w+ ?)?(count|freq|frequency|occurrences|weight)s?|anzahl|häufigkeit)$/,
  hint: /^(hint|clue|definition|meaning|description|translation)s?$/,
  category: /^(category|categories|topic|theme|level|difficulty)$/,
  /** These hold neither words nor counts. */
  other: /^(#|id|no\.?|nr\.?|rank|index|length|score|pos|year|notes?|comments?)$/,
  /** Of a column that holds the words of one category or level. */
  topic:
    /^(easy|medium|normal|hard|beginner|intermediate|advanced|expert|(animal|bird|fruit|colou?r|sport|movie|noun|verb|adjective)s|countries|cities|foods?)( words)?$/,
};

export type ColumnRole = keyof typeof HEADINGS;

/** A heading in the one spelling in which names are compared. */
export function nameOf(heading: string): string {
  return cleanWord(unquoted(heading.slice(0, 100))).replace(/:$/, '');
}

export function roleOf(heading = ''): ColumnRole | undefined {
  const name = nameOf(heading);
  return (Object.keys(HEADINGS) as ColumnRole[]).find((role) => HEADINGS[role].test(name));
}

export function namesWords(heading: string): boolean {
  return ['word', 'maybeWord'].includes(roleOf(heading) ?? '');
}

/** Whether it names something that stands beside words, as `count` and `hint` do. */
export function namesDetail(heading = ''): boolean {
  return ['count', 'hint', 'category', 'other'].includes(roleOf(heading) ?? '');
}

/** Whether these name the words and something else, as `word` and `count` do. */
export function isHeader(headings: readonly string[]): boolean {
  return headings.some(namesWords) && headings.some(namesDetail);
}

export function isPlural(heading: string): boolean {
  return /[^su]s$/i.test(heading);
}
