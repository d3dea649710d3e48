// The word lists on this device: a teacher's own, and those that came in a link.
import { tidy } from '@hangman-lab/text/letters';
import { cleanEntry } from '@hangman-lab/word-lists/entry';
import type { WordSet } from '../sharing/word-set.ts';
import { shelf } from './store.ts';

/** Its words stay in their code, as a pupil is not to read them. */
export interface ReceivedList {
  readonly title: string;
  readonly size: number;
  readonly code: string;
}

/** An own list is kept as it is being typed, so some of its words may not be fit to play. */
export const ownLists = shelf<WordSet>(
  'list',
  ({ title, entries }) =>
    typeof title === 'string' && entries?.every(({ word }) => typeof word === 'string') === true,
);

export const receivedLists = shelf<ReceivedList>(
  'received',
  ({ title, code }) => typeof title === 'string' && typeof code === 'string',
);

export const titleOf = ({ title }: { title: string }): string => tidy(title) || 'Word list';

/** An own list as it is played: with its words cleaned, and without those that are none. */
export function playable(list: WordSet): WordSet {
  const entries = list.entries.flatMap(({ word: typed, hint = '', category = '' }) => {
    const word = cleanEntry(typed);
    return word
      ? { word, hint: tidy(hint) || undefined, category: tidy(category) || undefined }
      : [];
  });
  return { ...list, title: titleOf(list), entries };
}
