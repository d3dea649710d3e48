// The solutions for the bundled list, which `npm run mixes` worked out beforehand.
import { shortHash } from '@hangman-lab/text/hash';
import type { Solution } from './boards.ts';
import mixes from './shipped/mixes.json' with { type: 'json' };

/** All that a solution depends on. The list's counts play no part, as the chooser may pick any word. */
export function nameOf(words: readonly string[], lives: number): string {
  return `${words.length} words @${shortHash(words.join('\n'))}, ${lives} lives`;
}

export function shippedSolution(words: readonly string[], lives: number): Solution | undefined {
  const solutions: Record<string, Solution> = mixes;
  return solutions[nameOf(words, lives)];
}

/** They are ten times the size of the mixes, and only a guesser needs them. */
export async function shippedPlans(words: readonly string[], lives: number): Promise<string> {
  const loaded = await import('./shipped/plans.json', { with: { type: 'json' } });
  const plans: Record<string, string> = loaded.default;
  return plans[nameOf(words, lives)];
}
