// Deals the dictionary like a pack of cards, and shuffles again when it runs out.
import type { Chooser, ChooserSetting, ChooserStrategy } from '../chooser.ts';

export function shuffledDeals({ dictionary: { words }, draws }: ChooserSetting): Chooser['deal'] {
  const order = new Int32Array(words.length);
  let shuffledPass = -1;

  return (index) => {
    const pass = Math.floor(index / words.length);
    const start = pass * words.length;
    if (pass !== shuffledPass) {
      // Fisher-Yates, inside out: it builds the order from nothing, so earlier passes play no part.
      for (let word = 0; word < words.length; word++) {
        const place = draws.below(word + 1, start + word);
        order[word] = order[place];
        order[place] = word;
      }
      shuffledPass = pass;
    }
    return words[order[index - start]];
  };
}

export const shuffle: ChooserStrategy = {
  name: 'shuffle',
  description: 'A random order, with no repeat until the dictionary is used up.',
  create: (setting) => ({ deal: shuffledDeals(setting) }),
};
