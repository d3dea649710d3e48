// What `minimax` and `unexploitable` play by, as plain data that can be sent to a thread.
import { blankBoardOf } from '@hangman-lab/engine/alphabet';
import type { MixedPlans, Mixes } from '@hangman-lab/engine/mixes';
import { hardestOf, lengthsOf } from './boards.ts';
import { PlanGraph } from './search/graph.ts';
import { playPlans } from './search/plan-text.ts';
import { WordTable } from './search/word-table.ts';
import { shippedPlans } from './shipped.ts';
import { type Solving, solveLengths } from './solve.ts';

/** The plans of a text, as the guesser follows them. */
export function forksOf(words: readonly string[], lives: number, text: string): MixedPlans {
  const table = new WordTable(words);
  const { forks } = playPlans(new PlanGraph(table, lives), text);
  const numbers = new Map([...forks.keys()].map((fork, at) => [fork, at]));
  return [...forks.values()].map((sharing) =>
    sharing.map(([{ letter, next }, games]) => ({
      letter: table.alphabet[letter],
      weight: games,
      next: Object.fromEntries(
        next.map((fork) => [
          table.positions[table.answers[letter][fork.words[0]]],
          numbers.get(fork),
        ]),
      ),
    })),
  );
}

/** The chooser's mix, and the guesser's plans too if they are wanted. */
export async function mixesOf(
  list: readonly string[],
  withPlans: boolean,
  solving: Solving,
): Promise<Mixes> {
  const { lives } = solving;
  const lengths = lengthsOf(list);
  const solutions = (await solveLengths(lengths, { ...solving, onlyHardest: !withPlans })).flat();
  const plans: Record<string, MixedPlans> = {};
  for (const [at, words] of (withPlans ? lengths : []).flatMap(({ boards }) => boards).entries()) {
    const text = solutions[at].plans ?? (await shippedPlans(words, lives));
    plans[blankBoardOf(words[0])] = forksOf(words, lives, text);
  }
  return { words: hardestOf(solutions).mix, plans };
}
