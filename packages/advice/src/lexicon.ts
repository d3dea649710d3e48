// A word list as the engine's strategies know it.
import { Alphabet, Lexicon } from '@hangman-lab/engine';
import { checkLetterCount } from '@hangman-lab/word-lists';

export interface WeightedWords {
  readonly words: readonly string[];
  readonly weights?: ArrayLike<number> | undefined;
}

/** The letters of `others`, such as a pattern, can be guessed too. */
export function lexiconOf(
  { words, weights }: WeightedWords,
  others: readonly string[] = [],
): Lexicon {
  const alphabet = Alphabet.of(words, others);
  checkLetterCount(alphabet.letters, 'The words and the board have');
  return new Lexicon(words, alphabet, weights);
}

/** Words that come to be spelt alike, such as `cote` and `côte`, become one with both weights. */
export function respelled(list: WeightedWords, spelling: (word: string) => string): WeightedWords {
  const spellings = list.words.map(spelling);
  if (spellings.every((word, index) => word === list.words[index])) return list;
  const totals = new Map<string, number>();
  for (const [index, word] of spellings.entries()) {
    totals.set(word, (totals.get(word) ?? 0) + (list.weights?.[index] ?? 0));
  }
  const words = [...totals.keys()].sort();
  return { words, weights: list.weights && words.map((word) => totals.get(word) ?? 0) };
}

/** The words that pass the test, with their weights. Weights that are all zero say nothing. */
export function filtered(list: WeightedWords, keeps: (word: string) => boolean): WeightedWords {
  const kept = [...list.words.keys()].filter((index) => keeps(list.words[index]));
  const weights = kept.map((index) => list.weights?.[index] ?? 0);
  return {
    words: kept.map((index) => list.words[index]),
    weights: weights.some((weight) => weight > 0) ? weights : undefined,
  };
}
