// Every built-in strategy, listed once. Help, tournaments and the contract tests all read this.
import type { Chooser, ChooserSetting, ChooserStrategy, ChooserTraits } from './chooser.ts';
import { evil } from './choosers/evil.ts';
import { minimax } from './choosers/minimax.ts';
import { rare } from './choosers/rare.ts';
import { shuffle } from './choosers/shuffle.ts';
import { uniform } from './choosers/uniform.ts';
import { weighted } from './choosers/weighted.ts';
import type { Guesser, GuesserStrategy, GuesserTraits } from './guesser.ts';
import { alphabetical } from './guessers/alphabetical.ts';
import { candidate } from './guessers/candidate.ts';
import { entropy } from './guessers/entropy.ts';
import { frequency } from './guessers/frequency.ts';
import { ngram } from './guessers/ngram.ts';
import { random } from './guessers/random.ts';
import { sprinter } from './guessers/sprinter.ts';
import { survivor } from './guessers/survivor.ts';
import { tactician } from './guessers/tactician.ts';
import { unexploitable } from './guessers/unexploitable.ts';
import type { Lexicon } from './lexicon.ts';
import { type Choice, choose } from './strategy.ts';

export const GUESSERS: readonly GuesserStrategy[] = [
  random,
  frequency,
  alphabetical,
  candidate,
  entropy,
  survivor,
  tactician,
  ngram,
  sprinter,
  unexploitable,
];

export const CHOOSERS: readonly ChooserStrategy[] = [
  shuffle,
  uniform,
  weighted,
  rare,
  evil,
  minimax,
];

/** The guesser written as `name` or `name:key=value`, or an error that suggests one. */
export function findGuesser(text: string): Choice<Lexicon, Guesser, GuesserTraits> {
  return choose('guesser', GUESSERS, text);
}

export function findChooser(text: string): Choice<ChooserSetting, Chooser, ChooserTraits> {
  return choose('chooser', CHOOSERS, text);
}
