// The words that one person sets for another, with their rules, as a link or a file carries them.
import { PICTURES, type Picture } from '@hangman-lab/games/board';
import type { Entry } from '@hangman-lab/games/words';
import { grouped, UserError } from '@hangman-lab/messages';
import { tidy } from '@hangman-lab/text/letters';
import { cleanEntry } from '@hangman-lab/word-lists/entry';

export interface WordSet {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly lives: number;
  readonly picture: Picture;
  /** Seconds for each word. */
  readonly timeLimit?: number;
  readonly exactLetters?: boolean;
}

export const USUAL_LIVES = 6;
export const MAX_LIVES = 26;
export const MAX_WORDS = 20_000;
/** Of the JSON. */
export const MAX_BYTES = 1_000_000;

const isText = (value: unknown): value is string => typeof value === 'string';
const isUpTo = (most: number, value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most;

/** Format 1. An entry is `[word, hint, category]`, less the empty texts at its end. */
export function packed({ entries, ...rules }: WordSet, stamp?: string): string {
  if (entries.length === 0) throw new UserError('The list has no words. Give at least one.');
  const words = entries.map(({ word, hint = '', category = '' }) =>
    [word, hint, category].slice(0, category ? 3 : hint ? 2 : 1),
  );
  const { title, lives, picture, timeLimit, exactLetters } = rules;
  const json = JSON.stringify({ title, lives, picture, timeLimit, exactLetters, words, stamp });
  if (words.length > MAX_WORDS || new TextEncoder().encode(json).length > MAX_BYTES) {
    throw new UserError(
      `A list for the browser may have ${grouped(MAX_WORDS)} words, and 1 MB with its hints. Use a part of this one.`,
    );
  }
  return json;
}

function entryIn(cells: unknown): Entry | undefined {
  if (!Array.isArray(cells) || !cells.every(isText)) return undefined;
  const word = cleanEntry(cells[0] ?? '');
  const [hint, category] = [1, 2].map((at) => tidy(cells[at] ?? '') || undefined);
  return word === undefined ? undefined : { word, hint, category };
}

/** `undefined` if it is not what `packed` writes. */
export function unpacked(json: string): WordSet | undefined {
  try {
    const { title, lives, picture, timeLimit, exactLetters, words } = JSON.parse(json);
    const entries: Entry[] = words.map(entryIn);
    const isWhole =
      isText(title) &&
      isUpTo(MAX_WORDS, entries.length) &&
      entries.every(Boolean) &&
      isUpTo(MAX_LIVES, lives) &&
      PICTURES.includes(picture) &&
      isUpTo(3600, timeLimit ?? 1);
    if (!isWhole) return undefined;
    return {
      title: tidy(title),
      entries,
      lives,
      picture,
      timeLimit,
      exactLetters: exactLetters === true || undefined,
    };
  } catch {
    return undefined;
  }
}
