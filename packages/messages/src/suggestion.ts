// What to suggest for a misspelt name.
import { closest, distance } from 'fastest-levenshtein';
import { listed } from './phrases.ts';

/** `Did you mean "random"?` when one of the choices is close, and else all of the choices. */
export function suggestion(typed: string, choices: readonly string[]): string {
  const lower = typed.toLowerCase();
  const completed = choices.find(
    (choice) => lower.length >= 3 && choice.toLowerCase().startsWith(lower),
  );
  const nearest = completed ?? closest(lower, choices);
  const isClose = completed || distance(lower, nearest) <= Math.max(2, nearest.length / 3);
  return isClose ? `Did you mean "${nearest}"?` : `Use ${listed(choices, 'or')}.`;
}
