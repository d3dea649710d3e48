// The words of a game: how they are handed in, how they are spelt, and the order of dealing.
import { respelled, type WeightedWords } from '@hangman-lab/advice/lexicon';
import { Alphabet, Draws, findChooser, Lexicon } from '@hangman-lab/engine';
import { UserError } from '@hangman-lab/messages';
import { isLetter, withoutAccents } from '@hangman-lab/text/letters';
import seedrandom from 'seedrandom';

/** As `parseWords` gives it, so the word is clean. It may come again, in another category. */
export interface Entry {
  readonly word: string;
  readonly hint?: string;
  readonly category?: string;
  readonly count?: number;
}

export interface ListSetup {
  readonly entries: readonly Entry[];
  /** Whether to go by the entries' counts. */
  readonly weighted?: boolean;
}

export interface Seeded {
  /** The same seed deals the same words. */
  readonly seed: number | string;
}

/** Each word once, in order. */
export function wordsOf({ entries, weighted }: ListSetup): WeightedWords {
  if (entries.length === 0) throw new UserError('The list has no words. Give at least one.');
  const counts = new Map(entries.map(({ word, count = 0 }) => [word, count]));
  const words = [...counts.keys()].sort();
  const hasCounts = weighted && entries.some(({ count }) => count);
  return { words, weights: hasCounts ? words.map((word) => counts.get(word) ?? 0) : undefined };
}

/** Respells a clean word, one character for one, in the letters that are guessed. */
export type Spelling = (word: string) => string;

export const EXACT: Spelling = (word) => word;

/** `e` stands for `é`, `n` for `ñ`, and `s` for `ß`. */
export const PLAIN: Spelling = (word) =>
  word.replace(/(?![a-z])\p{L}/gu, (letter) => {
    const [plain] = withoutAccents(letter);
    return isLetter(plain) ? plain : letter;
  });

export interface SpellingSetup {
  readonly exactLetters?: boolean;
}

export function spellingFor({ exactLetters }: SpellingSetup): Spelling {
  return exactLetters ? EXACT : PLAIN;
}

/** For a game that plays each word by itself, and so has no limit on the letters of its list. */
export function knownOf(list: WeightedWords, spelling: Spelling): Lexicon {
  const { words, weights } = respelled(list, spelling);
  return new Lexicon(words, Alphabet.of(words), weights);
}

/** Numbers in [0, 1). Each purpose has its own, so that play never changes which words come. */
export function randomFor(purpose: string, { seed }: Seeded): () => number {
  return seedrandom(`${purpose}/${seed};`);
}

/** Deals in a random order, with no repeat until all have been dealt. */
export class Deck<Item> {
  readonly #items: Item[];
  readonly #random: () => number;
  #dealt = 0;

  constructor(items: readonly Item[], random: () => number) {
    this.#items = [...items];
    this.#random = random;
  }

  deal(): Item {
    const items = this.#items;
    const startsOver = this.#dealt === items.length;
    if (startsOver) this.#dealt = 0;
    // The last item was dealt a moment ago, so it does not open the new pass.
    const end = startsOver && items.length > 1 ? items.length - 1 : items.length;
    const next = this.#dealt++;
    const drawn = next + Math.floor(this.#random() * (end - next));
    [items[next], items[drawn]] = [items[drawn], items[next]];
    return items[next];
  }
}

/** With weights, words come as the simulator's `weighted` deals them, and may come again. */
export function deckOf(list: WeightedWords, random: () => number): { deal(): string } {
  if (list.weights === undefined) return new Deck(list.words, random);
  const dictionary = knownOf(list, EXACT);
  const draws = new Draws(Math.floor(random() * 2 ** 32), 'words');
  const chooser = findChooser('weighted').create({ dictionary, draws });
  let dealt = 0;
  return { deal: () => chooser.deal(dealt++) };
}
