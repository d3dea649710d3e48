// A guesser sees the blank board before it guesses, so each board is a game of its own.
import { blankBoardOf, lettersOf } from '@hangman-lab/engine/alphabet';

/** The words with so many letters. Phrases make several boards of one length: `___ __` and `_____`. */
export interface Length {
  readonly length: number;
  readonly boards: readonly (readonly string[])[];
}

/** What has been proven of one board. The chances are those that the guesser loses. */
export interface Solution {
  readonly low: number;
  readonly high: number;
  /** The words that make sure of `low`, each with a whole number for its weight. */
  readonly mix: Readonly<Record<string, number>>;
  readonly firstGuesses: Readonly<Record<string, number>>;
  /** The text of the plans that make sure of `high`. Those of a shipped solution are kept apart. */
  readonly plans?: string;
}

/** Bounds that are this near count as one value. */
export const TOLERANCE = 1e-9;

/** The shortest first. */
export function lengthsOf(words: readonly string[]): Length[] {
  const boards = new Map<string, string[]>();
  for (const word of words) {
    const board = blankBoardOf(word);
    const group = boards.get(board);
    if (group === undefined) boards.set(board, [word]);
    else group.push(word);
  }
  const lengths: { length: number; boards: string[][] }[] = [];
  for (const group of boards.values()) {
    const { length } = [...lettersOf(group[0])];
    lengths[length] ??= { length, boards: [] };
    lengths[length].boards.push(group);
  }
  return Object.values(lengths);
}

/** What holds of any board before a search. */
export function unsolved([word]: readonly string[]): Solution {
  const [letter] = lettersOf(word);
  return { low: 0, high: 1, mix: { [word]: 1 }, firstGuesses: { [letter]: 1 } };
}

/** The first of those with the highest `low`. */
export function hardestOf<Range extends { readonly low: number }>(ranges: readonly Range[]): Range {
  return ranges.reduce((hardest, range) => (range.low > hardest.low ? range : hardest));
}

/** Rounds down to one part in `parts`. The product alone could be rounded up. */
export function roundedDown(value: number, parts: number): number {
  const nearest = Math.round(value * parts);
  return (nearest / parts > value ? nearest - 1 : nearest) / parts;
}

export function roundedUp(value: number, parts: number): number {
  return Math.abs(roundedDown(-value, parts));
}
