// Draws every word afresh.
import { type ChooserStrategy, picking } from '../chooser.ts';

export const uniform: ChooserStrategy = {
  name: 'uniform',
  description: 'Any word with equal chance, with repeats.',
  traits: { favours: 'none', cheats: false },
  create: ({ dictionary, draws }) =>
    picking(dictionary, (index) => draws.below(dictionary.size, index)),
};
