// Commits to a word as late as it can, yet never contradicts an answer that it has given.
import { type Letter, lettersOf } from '../alphabet.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { ChooserStrategy } from '../chooser.ts';
import type { Move } from '../game.ts';
import { shuffledDeals } from './shuffle.ts';

/** The first word of the largest family; of equals, the one that reveals less, and then the earlier. */
function safestWord({ group, members }: Candidates, letter: Letter): number {
  let best = { size: 0, revealed: 0, answer: 0 };
  for (const { answer, size } of group.families.sizes(members, letter)) {
    const revealed = group.sizeOf(answer);
    if (size > best.size || (size === best.size && revealed < best.revealed)) {
      best = { size, revealed, answer };
    }
  }
  return members.find((word) => group.answerOf(word, letter) === best.answer) ?? members[0];
}

/** The first word that is not the guess. Needs two that fit. */
function otherWord({ group, members }: Candidates, guess: string): number {
  const isGuess = lettersOf(group.words[members[0]]) === lettersOf(guess);
  return members[isGuess ? 1 : 0];
}

function dodge(fitting: Candidates, move: Move): string {
  if (fitting.size === 1) return fitting.firstWord();
  const word =
    typeof move === 'string'
      ? otherWord(fitting, move)
      : fitting.decide(move, () => safestWord(fitting, move));
  return fitting.group.words[word];
}

export const evil: ChooserStrategy = {
  name: 'evil',
  description: 'Changes its word to keep the largest family of words that fit.',
  traits: { favours: 'hard', cheats: true },
  create: (setting) => ({ ...shuffledDeals(setting), dodge }),
};
