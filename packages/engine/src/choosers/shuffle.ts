// Deals the dictionary like a pack of cards, and shuffles again when it runs out.
import { type Chooser, type ChooserSetting, type ChooserStrategy, picking } from '../chooser.ts';

export function shuffledDeals({ dictionary, draws }: ChooserSetting): Chooser {
  const { size } = dictionary;
  const order = new Int32Array(size);
  let start = -size;

  // Fisher-Yates, inside out: it builds the order from nothing, so earlier passes play no part.
  function shufflePassOf(index: number): void {
    start = index - (index % size);
    for (let word = 0; word < size; word++) {
      const other = draws.below(word + 1, start + word);
      order[word] = order[other];
      order[other] = word;
    }
  }

  return picking(dictionary, (index) => {
    if (index < start || index >= start + size) shufflePassOf(index);
    return order[index - start];
  });
}

export const shuffle: ChooserStrategy = {
  name: 'shuffle',
  description: 'A random order, with no repeat until the dictionary is used up.',
  traits: { favours: 'none', cheats: false },
  create: shuffledDeals,
};
