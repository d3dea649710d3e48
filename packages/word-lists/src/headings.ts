// The names that people give to a column of words, and to the columns beside it.
import { cleanWord, unquoted, withoutAccents } from '@hangman-lab/text';

function oneOf(names: string): RegExp {
  return new RegExp(`^(${names.trim().split(/\s+/).join('|')})$`);
}

/** In the main languages of Europe, without accents. */
const HEADINGS = {
  word: oneOf(`((the|head|secret|english).?)?(words?|word.?list) wort worter mots? palabras?
    palavras? parol[ae] woord(en)? ord slow[oa] slov[oa] слов[оа] kelime`),
  /** These name the words only where no column has a name from above. */
  maybeWord: oneOf(`(lemma|term|token|entry|phrase|spelling|answer|solution|ortho|ngram|unigram)s?
    texts? names? english spanish french german italian deutsch espanol francais`),
  count: oneOf(String.raw`n (\w+.?)?(count|freq|frequency|occurrences|weight)s? anzahl haufigkeit
    fre[cq]uen(ce|cia|za|tie) czestosc частота`),
  hint: oneOf(`(hint|clue|definition|meaning|description|translation|tipp?|indice|pista|dica)s?
    hinweise? bedeutung beschreibung defini(cion|cao|zione|tie|cja) descri(pcion|cao|zione) indizio
    significa(do|to) suggerimento aanwijzing betekenis omschrijving podpowiedz wskazowka ledtrad
    napoveda ipucu подсказка`),
  category: oneOf(`[ck]ategor(y|i|ie|ien|ies|ia|ias) topic th?em[ae] temat level difficulty niveau
    nivel livello poziom schwierigkeit difficult[ea] dificul(tad|dade) категория тема`),
  /** These hold neither words nor counts. */
  other: oneOf(`# id n[or][.]? rank index length score pos year notes? comments? tags synonyms week
    woche semaine semana settimana tydzien unit lesson lektion lecon leccion chapter page grade`),
  /** Of a column that holds the words of one category or level. */
  topic:
    oneOf(`(easy|medium|normal|hard|beginner|intermediate|advanced|expert)(.words)? leicht mittel
    schwer facile? moyen medio dif?ficile? makkelijk moeilijk latwe srednie trudne
    (animal|bird|fruit|colou?r|sport|movie|noun|verb|adjective|job)s(.words)? countries cities foods?
    clothing clothes weather transport misc tiere obst farben lander berufe essen animaux couleurs
    pays metiers animales frutas colores paises comidas? deportes animais cores animali frutta colori
    paesi cibo dieren kleuren landen eten zwierzeta owoce kolory kraje djur животные фрукты цвета`),
  /** What a program calls a column that has no heading. */
  none: /^((unnamed:|column|columna|colonne|spalte|field) ?\d+)?$/,
};

export type ColumnRole = keyof typeof HEADINGS;

/** A heading in the one spelling in which names are compared. */
export function nameOf(heading: string): string {
  return cleanWord(unquoted(heading.slice(0, 100))).replace(/:$/, '');
}

export function roleOf(heading = ''): ColumnRole | undefined {
  const name = withoutAccents(nameOf(heading));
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
  return /[^su]s$|ux$/i.test(heading);
}
