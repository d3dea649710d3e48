// The words that ship with the app. Their files are plain, so no reader of lists is needed for them.
import { forChildren } from '@hangman-lab/games/children';
import type { Entry } from '@hangman-lab/games/words';
import type { Capital } from '@hangman-lab/word-lists/capitals/index';
import europe from '../../../../data/countries_and_capitals.txt?raw';
import tech from '../../../../data/technology_words.txt?raw';
import world from '../../../../data/world_capitals.txt?raw';
import everyday from '../../../../dictionary.txt?raw';
import type { BundledWords } from './protocol.ts';
import { rowsIn, TOPICS } from './topics.ts';

export const wholeDictionary = (): string[] => rowsIn(everyday).flat();

export function bundledWords(name: BundledWords): Entry[] {
  if (name === 'topics') return TOPICS;
  return forChildren(rowsIn({ everyday, tech }[name]).map(([word]) => ({ word })));
}

export function bundledCapitals(isWorld?: boolean): Capital[] {
  return rowsIn(isWorld ? world : europe).map(([country, city]) => ({ country, city }));
}
