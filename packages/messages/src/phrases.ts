// Numbers, lists and suggestions as they read in a sentence, the same in every locale.
import distance from 'leven';

/** `4212` gives `4,212`. */
export function grouped(count: number): string {
  return String(count).replace(/(?<!\..*)\B(?=(\d{3})+(?!\d))/g, ',');
}

/** `1 game`, `4,212 games`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** `Did you mean "random"?` when one of the choices is close, and else all of the choices. */
export function suggestion(typed: string, choices: readonly string[]): string {
  const lower = typed.toLowerCase();
  const completed = choices.find(
    (choice) => lower.length >= 3 && choice.toLowerCase().startsWith(lower),
  );
  const nearest =
    completed ?? choices.toSorted((a, b) => distance(lower, a) - distance(lower, b))[0];
  const isClose = completed || distance(lower, nearest) <= Math.max(2, nearest.length / 3);
  return isClose ? `Did you mean "${nearest}"?` : `Use ${listed(choices, 'or')}.`;
}
