// Finds the word lists among the variables of a program.
import { printable, UserError } from '@hangman-lab/messages';
import { parseVariables } from '@hangman-lab/text/records/source-code';
import { type Collector, someOf } from '../collector.ts';
import { nameOf, roleOf } from '../headings.ts';
import { isCode, isText, SAMPLE_ROWS, share, type WordTable } from '../table.ts';
import { TOP, treeTables, within } from './tree.ts';

type Variable = readonly [name: string, value: unknown];

const BETWEEN = /\s*[\n,]\s*/;
const FOR_WORDS = /word|w[oö]rt|mots|pala[bv]ra|parole|vocab/i;
const FOR_OTHERS = /hint|clue|definition|message|guessed|stop_?word|^__/i;

/** The first strings in a value. The keys of an object count only where their values hold none. */
function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value).slice(0, SAMPLE_ROWS).flatMap(stringsIn);
  return inner.length > 0 || Array.isArray(value)
    ? inner
    : Object.keys(value).slice(0, SAMPLE_ROWS);
}

/** As against the alphabet, or the pictures of the gallows. */
function holdsWords([, value]: Variable): boolean {
  const isWord = (text: string): boolean =>
    isText(text) && text.length > 1 && !text.trim().includes('\n') && !isCode(text);
  return typeof value === 'object' && share(stringsIn(value), isWord) >= 0.5;
}

export function programTables(text: string, collector: Collector): WordTable[] {
  const variables: Variable[] = parseVariables(text, collector.name);
  const lists = variables.filter(holdsWords);
  const texts = variables.flatMap(([name, value]): Variable[] =>
    typeof value === 'string' && value.includes('\n') ? [[name, value.trim().split(BETWEEN)]] : [],
  );
  const isLikely = ([name]: Variable): boolean => !FOR_OTHERS.test(name) && roleOf(name) !== 'hint';
  const isForWords = (each: Variable): boolean => FOR_WORDS.test(each[0]) && isLikely(each);
  const isWanted = ([name, value]: Variable): boolean =>
    typeof value === 'object' && nameOf(name) === collector.wanted;
  const choices = [
    variables.filter(isWanted),
    texts.filter(isWanted),
    lists.filter(isForWords),
    texts.filter((each) => isForWords(each) && holdsWords(each)),
    lists.filter(isLikely),
    lists,
  ];
  const taken = choices.find((choice) => choice.length > 0);
  if (taken === undefined) {
    throw new UserError(
      `${printable(collector.name)} is source code, and no list of words is written out in it. Write one as words = ["gull", "tern"], or give the file that the program reads its words from.`,
    );
  }
  const namesOf = (some: Variable[]): string[] => [...new Set(some.map(([name]) => name))];
  const others = namesOf(lists.filter((list) => !taken.includes(list)));
  const aside = others.length > 0 ? `, and not ${someOf(others)} (--column NAME picks one)` : '';
  collector.account.remark(`Took ${someOf(namesOf(taken))} from its source code${aside}.`);
  return taken.flatMap(([name, value]) => [
    ...treeTables(value, within(TOP, name, taken.length > 1), collector),
  ]);
}
