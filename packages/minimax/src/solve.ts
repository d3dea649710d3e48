// Solves each length of a list: from the shipped solutions where they apply, and else by a search.
import {
  hardestOf,
  type Length,
  roundedDown,
  roundedUp,
  type Solution,
  TOLERANCE,
  unsolved,
} from './boards.ts';
import { shippedSolution } from './shipped.ts';

export interface HardestLength {
  /** In letters. */
  readonly length: number;
  /** With `mix`, the chooser wins at least this often against any guesser. */
  readonly low: number;
  /** Some guesser loses no more often than this on any word of the length. */
  readonly high: number;
  /** Whether `low` and `high` are within a billionth of each other. */
  readonly exact: boolean;
  /** The largest shares first. They add up to 1. */
  readonly mix: readonly { readonly word: string; readonly share: number }[];
  /** How that guesser begins, on the board of the words in `mix`. */
  readonly firstGuesses: readonly { readonly letter: string; readonly share: number }[];
}

export interface Solving {
  readonly lives: number;
  /** The work for each length, as a multiple of the usual. */
  readonly effort?: number;
  /** Stops work on a board once it is proven to be no harder than an earlier one. */
  readonly onlyHardest?: boolean;
  readonly signal?: AbortSignal;
  /** Told when a search begins, and whenever its range narrows. `found` is by length and board. */
  onProgress?(found: readonly (readonly Solution[])[], searching: Length): void;
}

const DECIMALS = 1e12;

function sharesOf(weights: Solution['mix']): [string, number][] {
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  const entries = Object.entries(weights).sort((a, b) => b[1] - a[1]);
  return entries.map(([name, weight]) => [name, weight / total]);
}

export function summaryOf({ length }: Length, solutions: readonly Solution[]): HardestLength {
  const { low, mix, firstGuesses } = hardestOf(solutions);
  const high = solutions.reduce((most, each) => Math.max(most, each.high), 0);
  const range =
    low === high
      ? { low, high }
      : { low: roundedDown(low, DECIMALS), high: roundedUp(high, DECIMALS) };
  return {
    length,
    ...range,
    exact: range.high - range.low <= TOLERANCE,
    mix: sharesOf(mix).map(([word, share]) => ({ word, share })),
    firstGuesses: sharesOf(firstGuesses).map(([letter, share]) => ({ letter, share })),
  };
}

/** A solution for each board of each length. */
export async function solveLengths(
  lengths: readonly Length[],
  { lives, effort = 1, onlyHardest, signal, onProgress }: Solving,
): Promise<Solution[][]> {
  const found = lengths.map(({ boards }) =>
    boards.map((words) => shippedSolution(words, lives) ?? unsolved(words)),
  );
  let hardest = 0;
  for (const [at, length] of lengths.entries()) {
    const size = length.boards.reduce((sum, words) => sum + words.length, 0);
    for (const [board, words] of length.boards.entries()) {
      if (shippedSolution(words, lives) === undefined) {
        const { searchBoard } = await import('./search/search.ts');
        const budget = {
          effort: (effort * words.length) / size,
          enough: onlyHardest ? hardest : 0,
        };
        for await (const solution of searchBoard(words, lives, { ...budget, signal })) {
          found[at][board] = solution;
          onProgress?.(found, length);
        }
      }
      hardest = Math.max(hardest, found[at][board].low);
    }
  }
  return found;
}
