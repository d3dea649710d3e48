// The bundled words that have a category and a hint.
import type { Entry } from '@hangman-lab/games/words';
import topics from '../../../../data/topics.txt?raw';

export const rowsIn = (text: string): string[][] =>
  text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(' | '));

export const TOPICS: Entry[] = rowsIn(topics)
  .slice(1)
  .map(([word, category, hint]) => ({ word, category, hint }));
