// The words of `classic`: which may be dealt, how hard they are, and what is known of each.
import { filtered, lexiconOf, respelled, type WeightedWords } from '@hangman-lab/advice/lexicon';
import { findGuesser, type Lexicon, Table } from '@hangman-lab/engine';
import { printable, quoted, suggestion, UserError } from '@hangman-lab/messages';
import { cleanWord } from '@hangman-lab/text/letters';
import {
  deckOf,
  type Entry,
  type ListSetup,
  randomFor,
  type Seeded,
  type Spelling,
  wordsOf,
} from './words.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface PoolSetup extends ListSetup, Seeded {
  readonly level?: Level;
  readonly category?: string;
  /** Deal just these words of the list, such as those to practise. */
  readonly only?: readonly string[];
  /** Deal each word once, whatever its count, and then stop. */
  readonly once?: boolean;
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

/** Gives the misses that the strategy makes on a word, alone and with no limit on lives. */
function missCounter(strategy: string, known: Lexicon): (word: string) => number {
  const guesser = findGuesser(strategy).create(known);
  const table = new Table({ rules: { solo: true }, seed: 0, dictionary: known, known });
  return (word) => {
    table.play({ player2: guesser, player3: guesser, first: 2 }, 0, 0, word);
    return table.game.board.misses;
  };
}

/**
 * A third of the words, and at least one. They are ranked by the misses of `candidate`, which has
 * none on many words, and then by those of `frequency`, to which rare letters are hard.
 */
function wordsOfLevel(level: Level, words: readonly string[], known: Lexicon): string[] {
  const [expert, novice] = ['candidate', 'frequency'].map((name) =>
    words.map(missCounter(name, known)),
  );
  const ranked = [...words.keys()].sort((a, b) => expert[a] - expert[b] || novice[a] - novice[b]);
  const third = words.length / LEVELS.length;
  const start = Math.floor(LEVELS.indexOf(level) * third);
  const end = Math.max(start + 1, Math.floor((LEVELS.indexOf(level) + 1) * third));
  return ranked.slice(start, end).map((index) => words[index]);
}

export function categoriesOf(entries: readonly Entry[]): string[] {
  return [...new Set(entries.flatMap(({ category }) => category ?? []))];
}

function categoryCalled(typed: string, entries: readonly Entry[]): string {
  const names = categoriesOf(entries);
  const name = names.find((each) => cleanWord(each) === cleanWord(typed));
  if (name !== undefined) return name;
  throw new UserError(
    `There is no category ${quoted(typed)}. ${suggestion(typed, names.map(printable))}`,
  );
}

export class WordPool {
  readonly #entries: readonly Entry[];
  readonly #hints: ReadonlyMap<string, string>;
  readonly #list: WeightedWords;
  readonly #all: Lexicon;
  readonly #spelling: Spelling;
  readonly #category: string | undefined;
  readonly #dealable: WeightedWords;
  readonly #deck: { deal(): string };
  readonly #lexicons = new Map<string | undefined, Pick<Deal, 'known' | 'dictionary'>>();

  constructor(setup: PoolSetup, spelling: Spelling) {
    const { entries, level, category, only, once } = setup;
    this.#entries = entries;
    this.#hints = new Map(entries.flatMap(({ word, hint }) => (hint ? [[word, hint]] : [])));
    this.#list = wordsOf(setup);
    this.#all = lexiconOf(respelled(this.#list, spelling));
    this.#spelling = spelling;
    this.#category = category === undefined ? undefined : categoryCalled(category, entries);
    this.#dealable = this.#inCategory(this.#list, this.#category);
    if (level !== undefined) {
      const secrets = new Set(wordsOfLevel(level, this.#dealable.words.map(spelling), this.#all));
      this.#dealable = filtered(this.#dealable, (word) => secrets.has(spelling(word)));
    }
    if (only) this.#dealable = filtered(this.#dealable, (word) => only.includes(word));
    if (this.size === 0) throw new UserError('None of those words is in the list. Choose others.');
    const { words } = this.#dealable;
    this.#deck = deckOf(once ? { words } : this.#dealable, randomFor('words', setup));
  }

  /** How many words may be dealt. */
  get size(): number {
    return this.#dealable.words.length;
  }

  deal(): Deal {
    const word = this.#deck.deal();
    const category =
      this.#category ??
      this.#entries.find((entry) => entry.word === word && entry.category)?.category;
    const lexicons = this.#lexicons.get(category) ?? this.#lexiconsOf(category);
    this.#lexicons.set(category, lexicons);
    return { word, category, ...lexicons };
  }

  hintFor(secret: string, deal: Deal): string | undefined {
    return this.#hints.size === 0 ? undefined : this.#hints.get(this.written(secret, deal));
  }

  /** How a secret that a cheating chooser changed to is written. */
  written(secret: string, { word, category }: Deal): string {
    if (this.#spelling(word) === secret) return word;
    const { words } = this.#inCategory(this.#dealable, category);
    return words.find((each) => this.#spelling(each) === secret) ?? secret;
  }

  #inCategory(list: WeightedWords, category: string | undefined): WeightedWords {
    if (category === undefined) return list;
    const entries = this.#entries.filter((entry) => entry.category === category);
    const members = new Set(entries.map(({ word }) => word));
    return filtered(list, (word) => members.has(word));
  }

  #lexiconsOf(category: string | undefined): Pick<Deal, 'known' | 'dictionary'> {
    const [all, dealable] = [this.#list, this.#dealable].map((list) =>
      respelled(this.#inCategory(list, category), this.#spelling),
    );
    const known = category === undefined ? this.#all : lexiconOf(all, this.#all.alphabet.letters);
    const isAll = dealable.words.length === all.words.length;
    return { known, dictionary: isAll ? known : lexiconOf(dealable, known.alphabet.letters) };
  }
}
