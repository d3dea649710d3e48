// Commits to a word as late as it can, yet never contradicts an answer that it has given.
import type { ChooserStrategy } from '../chooser.ts';
import { shuffledDeals } from './shuffle.ts';

export const evil: ChooserStrategy = {
  name: 'evil',
  description: 'Changes its word to keep the largest family of words that fit.',
  create: (setting) => ({
    deal: shuffledDeals(setting),
    dodge(fitting, letter) {
      const { group } = fitting;
      let best = { size: 0, revealed: 0, word: 0 };
      for (const [answer, { size, members }] of fitting.families(letter)) {
        const revealed = group.sizeOf(answer);
        if (size > best.size || (size === best.size && revealed < best.revealed)) {
          best = { size, revealed, word: members[0] };
        }
      }
      return group.words[best.word];
    },
  }),
};
