// What a chooser is, and what it is given.
import type { Candidates } from './candidates/candidates.ts';
import type { Move } from './game.ts';
import type { Lexicon } from './lexicon.ts';
import type { Draws } from './randomness.ts';
import type { Strategy } from './strategy.ts';

export interface Chooser {
  /** The word of a deal, counted from 0. It must not depend on which deals were asked for before. */
  deal(index: number): string;
  /** The same word as its index in the dictionary, which is quicker to play. */
  pick?(index: number): number;
  /** For a chooser that cheats: hears a guess, and gives the fitting word that will answer it. */
  dodge?(fitting: Candidates, move: Move): string;
}

export interface ChooserSetting {
  readonly dictionary: Lexicon;
  readonly draws: Draws;
}

export interface ChooserTraits {
  /** The words that come up more often: none, the common ones by the list's counts, or hard ones. */
  readonly favours: 'none' | 'common' | 'hard';
  /** Whether it changes its word during a game, so that one deal can end on several words. */
  readonly cheats: boolean;
  /** It deals by the `mixes` of its list, which can take minutes to work out. */
  readonly needsMixes?: true;
}

export type ChooserStrategy = Strategy<ChooserSetting, Chooser, ChooserTraits>;

/** A chooser that deals the words of the dictionary whose indices `pick` gives. */
export function picking(dictionary: Lexicon, pick: (index: number) => number): Chooser {
  return { pick, deal: (index) => dictionary.spellings().wordAt(pick(index)) };
}
