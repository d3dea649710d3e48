// Draws every word afresh.
import type { ChooserStrategy } from '../chooser.ts';

export const uniform: ChooserStrategy = {
  name: 'uniform',
  description: 'Any word with equal chance, with repeats.',
  create: ({ dictionary: { words }, draws }) => ({
    deal: (index) => words[draws.below(words.length, index)],
  }),
};
