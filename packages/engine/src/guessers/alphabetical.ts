// A fixed order that owes nothing to the words.
import type { GuesserStrategy } from '../guesser.ts';
import { inFixedOrder } from './fixed-order.ts';

export const alphabetical: GuesserStrategy = {
  name: 'alphabetical',
  description: 'Alphabet order.',
  traits: { isRandom: false, ignoresBoard: true, searches: false },
  create: ({ alphabet }) => inFixedOrder([...alphabet.letters.keys()]),
};
