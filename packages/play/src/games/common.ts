// What the games have in common at a terminal: reading their words, and the lines under the board.
import { type DictionaryOptions, readDictionary } from '@hangman-lab/advice/dictionary';
import type { Board } from '@hangman-lab/games/board';
import type { Message } from '@hangman-lab/games/state';
import type { Entry } from '@hangman-lab/games/words';
import { printable } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { upperCase } from '@hangman-lab/text/letters';
import type { WordList, WordListOptions } from '@hangman-lab/word-lists';
import { readWordList } from '@hangman-lab/word-lists/node';

export interface SoloOptions extends WordListOptions {
  readonly file?: string;
  readonly lives?: number;
  readonly exactLetters?: boolean;
}

export const LETTER_OR_WORD = 'A letter, or the whole word:';
const TONES = { good: 'green', bad: 'red', warning: 'yellow', aside: 'dim' } as const;
const MOST_HEARTS = 10;
const LONGEST_WORD = 40;
/** Only the latest are shown, so that they leave room for the rest. */
const WRONG_WORDS_SHOWN = 6;

export async function readEntries(
  options: DictionaryOptions & { readonly withHints?: boolean },
): Promise<{ entries: Entry[]; list: WordList }> {
  const list = await readDictionary(options, readWordList);
  const { words, hints, weights, categories = [] } = list;
  const inCategories = [...categories].flatMap(([category, members]) =>
    members.map((word) => ({ word, category })),
  );
  const all = words.map((word, at) => ({ word, hint: hints?.get(word), count: weights?.[at] }));
  return { entries: [...inCategories, ...all], list };
}

export function painted(messages: readonly Message[], colours: Colours): string[] {
  return messages.map(({ text, tone }) => (tone === 'plain' ? text : colours[TONES[tone]](text)));
}

export function livesLine(
  label: string,
  { livesLeft: left, lives }: Board,
  colours: Colours,
): string {
  if (lives > MOST_HEARTS || !colours.isColorSupported) return `${label}: ${left}`;
  return `${label}: ${left} ${colours.red(' ♥'.repeat(left))}${colours.dim(' ·'.repeat(lives - left))}`;
}

/** The wrong letters, and the wrong words if there are any. `cased` gives the game's lettering. */
export function missLines(
  { missed, wrongWords }: Board,
  colours: Colours,
  cased = upperCase,
): string[] {
  const letters = missed.length > 0 ? colours.red(cased(missed.join(' '))) : colours.dim('-');
  if (wrongWords.length === 0) return [`Not in word: ${letters}`];
  const latest = wrongWords.slice(-WRONG_WORDS_SHOWN).map((word) => word.slice(0, LONGEST_WORD));
  const earlier = wrongWords.length > latest.length ? '..., ' : '';
  const words = colours.red(printable(cased(latest.join(', '))));
  return [`Not in word: ${letters}`, `Wrong words: ${earlier}${words}`];
}
