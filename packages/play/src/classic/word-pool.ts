// The words of `classic`: which may be dealt, and what is known of each.

import type { WeightedWords } from '@hangman-lab/advice/lexicon';
import { filtered, lexiconOf, respelled } from '@hangman-lab/advice/lexicon';
import type { Lexicon } from '@hangman-lab/engine';
import { printable, quoted, suggestion, UserError } from '@hangman-lab/messages';
import { cleanWord } from '@hangman-lab/text/letters';
import type { WordList } from '@hangman-lab/word-lists';
import { deckOf } from '../round/deck.ts';
import type { Spelling } from '../round/spelling.ts';
import { type Level, wordsOfLevel } from './levels.ts';

export interface PoolOptions {
  readonly level?: Level;
  readonly category?: string;
}

/** One round's word. The lexicons are respelled, and hold only words of the category. */
export interface Deal {
  /** As it is written. */
  readonly word: string;
  readonly category: string | undefined;
  /** What a guesser who sees the category would think of. */
  readonly known: Lexicon;
  /** What could have been dealt instead: the same, less the words of other levels. */
  readonly dictionary: Lexicon;
}

function categoryCalled(typed: string, { categories, path = 'The list' }: WordList): string {
  const names = [...(categories?.keys() ?? [])];
  if (names.length === 0) {
    throw new UserError(
      `${printable(path)} has no categories. Leave out --category, or give --file a list that has some.`,
    );
  }
  const name = names.find((each) => cleanWord(each) === cleanWord(typed));
  if (name !== undefined) return name;
  throw new UserError(
    `There is no category ${quoted(typed)}. ${suggestion(typed, names.map(printable))}`,
  );
}

export class WordPool {
  readonly #list: WordList;
  readonly #spelling: Spelling;
  readonly #category: string | undefined;
  readonly #dealable: WeightedWords;
  readonly #deck: { deal(): string };
  readonly #lexicons = new Map<string | undefined, Pick<Deal, 'known' | 'dictionary'>>();

  constructor(
    list: WordList,
    { level, category }: PoolOptions,
    spelling: Spelling,
    random: () => number,
  ) {
    this.#list = list;
    this.#spelling = spelling;
    this.#category = category === undefined ? undefined : categoryCalled(category, list);
    this.#dealable = this.#inCategory(list, this.#category);
    if (level !== undefined) {
      const known = lexiconOf(respelled(list, spelling));
      const secrets = new Set(wordsOfLevel(level, this.#dealable.words.map(spelling), known));
      this.#dealable = filtered(this.#dealable, (word) => secrets.has(spelling(word)));
    }
    this.#deck = deckOf(this.#dealable, random);
  }

  deal(): Deal {
    const word = this.#deck.deal();
    const category =
      this.#category ??
      [...(this.#list.categories ?? [])].find(([, words]) => words.includes(word))?.[0];
    const lexicons = this.#lexicons.get(category) ?? this.#lexiconsOf(category);
    this.#lexicons.set(category, lexicons);
    return { word, category, ...lexicons };
  }

  /** How a secret that a cheating chooser changed to is written. */
  written(secret: string, { word, category }: Deal): string {
    if (this.#spelling(word) === secret) return word;
    const { words } = this.#inCategory(this.#dealable, category);
    return words.find((each) => this.#spelling(each) === secret) ?? secret;
  }

  #inCategory(list: WeightedWords, category: string | undefined): WeightedWords {
    if (category === undefined) return list;
    const members = new Set(this.#list.categories?.get(category));
    return filtered(list, (word) => members.has(word));
  }

  #lexiconsOf(category: string | undefined): Pick<Deal, 'known' | 'dictionary'> {
    const [all, dealable] = [this.#list, this.#dealable].map((list) =>
      respelled(this.#inCategory(list, category), this.#spelling),
    );
    const known = lexiconOf(all, this.#list.letters.map(this.#spelling));
    const isAll = dealable.words.length === all.words.length;
    return { known, dictionary: isAll ? known : lexiconOf(dealable, known.alphabet.letters) };
  }
}
