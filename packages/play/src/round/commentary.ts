// What the games say about a guess, and the lines under the board.
import { MAX_WORD_GUESSES } from '@hangman-lab/engine';
import { counted, printable, quoted } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { upperCase } from '@hangman-lab/text/letters';
import type { Outcome, Refusal, Round } from './round.ts';

const MOST_HEARTS = 10;
const LONGEST_QUOTE = 40;
/** Only the latest are shown, so that they leave room for the rest. */
const WRONG_WORDS_SHOWN = 6;

/** The reason why an entry was no guess. `noun` is what the answer is, such as `word`. */
export function reasonFor(why: Refusal, entry: string, round: Round, noun = 'word'): string {
  const reasons: Record<Refusal, string> = {
    empty: 'You typed nothing.',
    digit: 'Digits are not letters.',
    symbol: 'Symbols are not letters.',
    'game-over': 'The game is over.',
    'not-a-letter': `${entry} is not in the alphabet of this dictionary.`,
    'repeated-letter': `${entry} was already tried.`,
    'repeated-word': `${quoted(entry, LONGEST_QUOTE)} was already tried.`,
    'words-not-allowed': 'That is more than one letter.',
    'wrong-length': `The ${noun} has ${counted(round.game.board.places, 'letter')}: type one, or all.`,
    'too-many-words': `You have tried ${MAX_WORD_GUESSES} words, so only letters are left.`,
  };
  return reasons[why];
}

/** For a person who plays alone. */
export function commentOn(outcome: Outcome, round: Round, noun: string, colours: Colours): string {
  const guess = upperCase(outcome.guess);
  switch (outcome.kind) {
    case 'hit':
      return colours.green(`Yes, ${guess} is in the ${noun}.`);
    case 'miss':
      return colours.red(`No, ${guess} is not in the ${noun}.`);
    case 'right':
      return colours.green(`Yes, that is the ${noun}.`);
    case 'wrong':
      return colours.red(`No, the ${noun} is not ${quoted(guess, LONGEST_QUOTE)}.`);
    case 'refused':
      return colours.yellow(`${reasonFor(outcome.why, guess, round, noun)} That costs nothing.`);
  }
}

export function livesLine(label: string, left: number, lives: number, colours: Colours): string {
  if (lives > MOST_HEARTS || !colours.isColorSupported) return `${label}: ${left}`;
  return `${label}: ${left} ${colours.red(' ♥'.repeat(left))}${colours.dim(' ·'.repeat(lives - left))}`;
}

/** The wrong letters, and the wrong words if there are any. `cased` gives the game's lettering. */
export function missLines(
  { missed, wrongWords }: Pick<Round, 'missed' | 'wrongWords'>,
  colours: Colours,
  cased = upperCase,
): string[] {
  const letters = missed.length > 0 ? colours.red(cased(missed.join(' '))) : colours.dim('-');
  if (wrongWords.length === 0) return [`Not in word: ${letters}`];
  const latest = wrongWords.slice(-WRONG_WORDS_SHOWN).map((word) => word.slice(0, LONGEST_QUOTE));
  const earlier = wrongWords.length > latest.length ? '..., ' : '';
  const words = colours.red(printable(cased(latest.join(', '))));
  return [`Not in word: ${letters}`, `Wrong words: ${earlier}${words}`];
}
