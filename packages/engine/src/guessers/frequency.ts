// The schoolyard strategy: common letters first.
import type { GuesserStrategy } from '../guesser.ts';
import { inFixedOrder } from './fixed-order.ts';

export const frequency: GuesserStrategy = {
  name: 'frequency',
  description: 'A fixed order: by how many known words contain the letter.',
  traits: { isRandom: false, ignoresBoard: true, searches: false },
  create: (known) => inFixedOrder(known.lettersByFrequency()),
};
