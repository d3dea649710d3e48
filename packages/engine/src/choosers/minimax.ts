// Deals from the mix of words that does best against a perfect guesser.
import { UserError } from '@hangman-lab/messages';
import type { ChooserStrategy } from '../chooser.ts';
import { weightedDeals } from './weighted.ts';

export const minimax: ChooserStrategy = {
  name: 'minimax',
  description: 'Random, from the hardest mix for a perfect guesser.',
  traits: { favours: 'hard', cheats: false, needsMixes: true },
  create(setting) {
    const { mixes, words } = setting.dictionary;
    if (!mixes) throw new UserError('minimax cannot deal here. Give a "word" from hardest().');
    return weightedDeals(setting, Float64Array.from(words, mixes.weightOf));
  },
};
