// Keeps the bundled words fit for a child. A list of one's own is played as it is.
import NOT_FOR_CHILDREN from '../../../data/not_for_children.json' with { type: 'json' };
import type { Entry } from './words.ts';

/** Give a game these, and it neither deals, changes to nor suggests the others. */
export function forChildren(entries: readonly Entry[]): Entry[] {
  const passedOver = new Set(Object.values(NOT_FOR_CHILDREN).flat());
  return entries.filter(({ word }) => !passedOver.has(word));
}
