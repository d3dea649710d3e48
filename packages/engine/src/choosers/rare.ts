// Favours words like "fuzzy". A word whose letters are half as common comes up 16 times as often.
import { MAX_PLACES } from '../board.ts';
import type { ChooserStrategy } from '../chooser.ts';
import type { Lexicon } from '../lexicon.ts';
import { firstWhere } from '../search/bisect.ts';

/** Running totals of the words' weights. */
function cumulativeWeights(dictionary: Lexicon): Float64Array {
  const counts = dictionary.letterCounts();
  const spelling = new Uint8Array(MAX_PLACES);
  let total = 0;
  return Float64Array.from(dictionary.words, (word) => {
    const places = dictionary.alphabet.spell(word, spelling);
    let commonness = 0;
    for (let place = 0; place < places; place++) commonness += counts[spelling[place]];
    const rarity = places / commonness;
    // Multiplied out because `**` may round differently on another machine.
    total += rarity * rarity * rarity * rarity;
    return total;
  });
}

export const rare: ChooserStrategy = {
  name: 'rare',
  description: 'Random, weighted towards words made of uncommon letters.',
  create({ dictionary, draws }) {
    const totals = cumulativeWeights(dictionary);
    return {
      deal(index) {
        const target = draws.at(index) * totals[totals.length - 1];
        return dictionary.words[firstWhere(0, totals.length - 1, (word) => totals[word] > target)];
      },
    };
  },
};
