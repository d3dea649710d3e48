// The best mixes for a word list, as `minimax` and `unexploitable` play by them. Working them out is
// slow and needs much code, so it is done elsewhere, before a run begins.
import type { Letter } from './alphabet.ts';
import type { BoardView } from './board.ts';
import type { Candidates } from './candidates/candidates.ts';
import { type AcceptedRules, accepts, type Rules } from './rules.ts';

/** The lives that the mixes are for, where the rules set no limit. */
export const MIX_LIVES = 6;

/** One of the letters that the guesser may take in a position. */
export interface PlanStep {
  readonly letter: string;
  /** How often it does, beside the others. */
  readonly weight: number;
  /**
   * The number of the next position, by the positions that the letter fills: `0,3`, or `` for a miss.
   * Where there is none, the letter that most words have goes on to win them all.
   */
  readonly next: Readonly<Record<string, number | undefined>>;
}

/** The steps of each position. The first is the blank board. */
export type MixedPlans = readonly (readonly PlanStep[])[];

export interface Mixes {
  /** The words to pick, each with its weight. */
  readonly words: Readonly<Record<string, number>>;
  /** By blank board, for the lives of the run. Empty unless a guesser needs them. */
  readonly plans: Readonly<Record<string, MixedPlans | undefined>>;
}

/** As much of a `Turn` as the plans need. */
export interface MixedTurn {
  readonly board: BoardView;
  readonly rules: Rules;
  candidates(): Candidates;
  random(): number;
}

export interface MixedPlay {
  weightOf(word: string): number;
  /** Undefined under other rules, and where no known word fits. */
  guess(turn: MixedTurn): Letter | undefined;
}

const PLANNED_RULES: AcceptedRules = {
  solo: true,
  lives: 'any',
  hitAgain: 'any',
  wholeWord: false,
  wrongWordCost: 'any',
};

/** Whether this is the game that the plans are for: alone, with letters only and limited lives. */
export function suitsPlans(rules: Rules): boolean {
  return Number.isFinite(rules.lives) && accepts(PLANNED_RULES, rules);
}
