// The game between a few words and a few plans, as a linear program for each side.
// `losses[plan][word]` is 1 where the plan loses the word, and else 0. The solver's sums are rounded, so
// a mix from here is only worth proving. Its shares have no set total.
import { type Model, solve } from 'yalps';

type Losses = readonly Uint8Array[];

/** The solver rounds its answers to a few decimals, so they are made large. */
const SCALE = 1e9;

/** The objective: the sum of the shares, weighted so that the solver heeds small gains. */
const TOTAL: [number, number] = [-1, 1e3];

/** One more on every loss changes no best mix, and makes sure that the program has a solution. */
function termsOf(losses: ArrayLike<number>): [number, number][] {
  return [TOTAL, ...Array.from(losses, (loss, at): [number, number] => [at, loss + 1])];
}

function mixOf(
  direction: Model['direction'],
  bound: { min: number } | { max: number },
  moves: readonly ArrayLike<number>[],
): Float64Array | undefined {
  const { status, variables } = solve<number, number>(
    {
      direction,
      objective: TOTAL[0],
      constraints: Array.from(moves[0], (_, reply) => [reply, bound] as const),
      variables: moves.map((losses, move) => [move, termsOf(losses)] as const),
    },
    { precision: 1e-7, maxPivots: 100 + 60 * Math.min(moves.length, moves[0].length) },
  );
  if (status !== 'optimal' || variables.length === 0) return undefined;
  const mix = new Float64Array(moves.length);
  for (const [move, share] of variables) mix[move] = share;
  return mix;
}

export interface Side {
  /** Its best mix, or undefined if the solver gives up. */
  solve(losses: Losses): Float64Array | undefined;
  /** About the work of that, since the solver counts none. */
  work(words: number, plans: number): number;
}

/** It wants the mix of plans that loses least on its worst word. */
export const GUESSER: Side = {
  solve: (losses) => mixOf('maximize', { max: SCALE }, losses),
  work: (words, plans) => words * plans * (20 + words),
};

/** It wants the mix of words on which the best plan loses most. Many plans tie, which slows it. */
export const CHOOSER: Side = {
  solve(losses) {
    const byWord = Array.from(losses[0], (_, word) => losses.map((plan) => plan[word]));
    return mixOf('minimize', { min: SCALE }, byWord);
  },
  work: (words, plans) => words * plans * (20 + words + Math.floor((words * words) / 60)),
};
