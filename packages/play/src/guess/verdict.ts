// Who won a game of `guess`, once the person has told their word.

import { counted } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { upperCase } from '@hangman-lab/text/letters';
import type { AnsweredGame } from './answered-game.ts';
import { wrongAnswers } from './clues.ts';

export interface Verdict {
  /** Nobody wins a game in which an answer was wrong. */
  readonly winner: 'person' | 'computer' | 'nobody';
  readonly news: readonly string[];
}

/** `word` is empty if the person kept it secret. */
export function verdictOn(
  { game, clues, blank }: AnsweredGame,
  word: string,
  isKnown: boolean,
  { green, red, yellow }: Colours,
): Verdict {
  if (word === '') return { winner: 'person', news: [green('You win!')] };
  const slips = wrongAnswers(clues, blank, word);
  if (slips.length > 0) {
    const ruling = `Your answers do not fit ${upperCase(word)}, so this game does not count.`;
    return { winner: 'nobody', news: [ruling, ...slips.map(yellow)] };
  }
  const aside = isKnown ? '' : ` I did not know ${upperCase(word)}.`;
  if (game.winner === 1) {
    return { winner: 'person', news: [green(`You win! All your answers were right.${aside}`)] };
  }
  const effort = `${counted(game.guesses, 'guess', 'guesses')}, with ${counted(game.board.misses, 'miss', 'misses')}`;
  return { winner: 'computer', news: [red(`I win! It took me ${effort}.${aside}`)] };
}
