// Commits to a word as late as it can, yet never contradicts an answer that it has given.
import type { Letter } from '../alphabet.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { ChooserStrategy } from '../chooser.ts';
import { shuffledDeals } from './shuffle.ts';

/** The first word of the largest family; of equals, the one that reveals less, and then the earlier. */
function safestWord({ group, members }: Candidates, letter: Letter): number {
  let best = { size: 0, revealed: 0, answer: 0 };
  for (const { answer, size } of group.familySizes(members, letter)) {
    const revealed = group.sizeOf(answer);
    if (size > best.size || (size === best.size && revealed < best.revealed)) {
      best = { size, revealed, answer };
    }
  }
  return members.find((word) => group.answerOf(word, letter) === best.answer) ?? members[0];
}

export const evil: ChooserStrategy = {
  name: 'evil',
  description: 'Changes its word to keep the largest family of words that fit.',
  create: (setting) => ({
    deal: shuffledDeals(setting),
    dodge: (fitting, letter) =>
      fitting.group.words[fitting.decide(letter, () => safestWord(fitting, letter))],
  }),
};
