// Favours words like "fuzzy". A word whose letters are half as common comes up 16 times as often.
import type { ChooserStrategy } from '../chooser.ts';
import type { Lexicon } from '../lexicon.ts';
import { weightedDeals } from './weighted.ts';

/** The rarest hundredth of the words weigh the same, or one like "à" would take every game. */
const RAREST_SHARE = 0.01;

/** For each word, how many words contain a letter of it, on average. */
function commonnessOf(dictionary: Lexicon): Float64Array {
  const counts = dictionary.letterCounts();
  const { letters, starts } = dictionary.spellings();
  return Float64Array.from({ length: dictionary.size }, (_, word) => {
    let sum = 0;
    for (let at = starts[word]; at < starts[word + 1]; at++) sum += counts[letters[at]];
    return sum / (starts[word + 1] - starts[word]);
  });
}

function raritiesOf(dictionary: Lexicon): Float64Array {
  const commonness = commonnessOf(dictionary);
  const least = commonness.slice().sort()[Math.floor(commonness.length * RAREST_SHARE)];
  return commonness.map((own) => {
    const rarity = 1 / Math.max(own, least);
    // Multiplied out because `**` may round differently on another machine.
    return rarity * rarity * rarity * rarity;
  });
}

export const rare: ChooserStrategy = {
  name: 'rare',
  description: 'Random, weighted towards words made of uncommon letters.',
  traits: { favours: 'hard', cheats: false },
  create: (setting) => weightedDeals(setting, raritiesOf(setting.dictionary)),
};
