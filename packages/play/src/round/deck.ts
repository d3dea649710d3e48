// Deals the words: in a random order with no repeat until all have been dealt, or by their counts.
import type { WeightedWords } from '@hangman-lab/advice/lexicon';
import { Alphabet, Draws, findChooser, Lexicon } from '@hangman-lab/engine';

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
export function deckOf(
  { words, weights }: WeightedWords,
  random: () => number,
): { deal(): string } {
  if (weights === undefined) return new Deck(words, random);
  const dictionary = new Lexicon(words, Alphabet.of(words), weights);
  const draws = new Draws(Math.floor(random() * 2 ** 32), 'words');
  const chooser = findChooser('weighted').create({ dictionary, draws });
  let dealt = 0;
  return { deal: () => chooser.deal(dealt++) };
}
