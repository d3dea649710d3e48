// What the games say about a guess.
import { counted, quoted } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import type { Outcome, Refusal, Round } from './round.ts';

/** The reason why an entry was no guess. */
export function reasonFor(why: Refusal, entry: string): string {
  const reasons: Record<Refusal, string> = {
    empty: 'You typed nothing.',
    digit: 'Digits are not letters.',
    symbol: 'Symbols are not letters.',
    several: 'That is more than one letter.',
    repeat: `${entry} was already tried.`,
  };
  return reasons[why];
}

/** `noun` is what the answer is, such as `word`. */
export function commentOn(outcome: Outcome, round: Round, noun: string, colours: Colours): string {
  switch (outcome.kind) {
    case 'hit':
      return colours.green(`Yes, ${outcome.guess} is in the ${noun}.`);
    case 'miss':
      return colours.red(`No, ${outcome.guess} is not in the ${noun}.`);
    case 'right':
      return colours.green(`Yes, that is the ${noun}.`);
    case 'wrong':
      return colours.red(`No, the ${noun} is not ${quoted(outcome.guess, 40)}.`);
    case 'refused': {
      const reason =
        outcome.why === 'length'
          ? `The ${noun} has ${counted(round.letterCount, 'letter')}: type one, or all.`
          : reasonFor(outcome.why, outcome.guess);
      return colours.yellow(`${reason} That costs nothing.`);
    }
  }
}

export function missedLine(missed: readonly string[], colours: Colours): string {
  return `Not in word: ${missed.length > 0 ? colours.red(missed.join(' ')) : colours.dim('-')}`;
}
