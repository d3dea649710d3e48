// What the games have in common at a terminal: their words, their commands, and the lines under the board.
import { type DictionaryOptions, readDictionary } from '@hangman-lab/advice/dictionary';
import { type Board, defaultPicture, type Picture } from '@hangman-lab/games/board';
import { forChildren } from '@hangman-lab/games/children';
import type { SoloInput } from '@hangman-lab/games/solo';
import type { Message } from '@hangman-lab/games/state';
import type { Entry } from '@hangman-lab/games/words';
import { printable } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { upperCase } from '@hangman-lab/text/letters';
import type { WordList, WordListOptions } from '@hangman-lab/word-lists';
import { readWordList } from '@hangman-lab/word-lists/node';
import { gallows } from '../pictures/gallows.ts';
import { snowman } from '../pictures/snowman.ts';

export interface SoloOptions extends WordListOptions {
  readonly file?: string;
  readonly lives?: number;
  readonly exactLetters?: boolean;
  readonly picture?: Picture;
}

export const LETTER_OR_WORD = 'A letter, or the whole word:';
export const GIVE_UP = /^:give[ -]?up$/i;
export const COMMANDS =
  'Type ? to buy a hint for a life, :giveup to see the word, or :quit to leave.';
export const DRAWINGS = { gallows, snowman };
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
  const entries = [...inCategories, ...all];
  const isChosen = options.dictionary !== undefined && !list.isBundled;
  return { entries: isChosen ? entries : forChildren(entries), list };
}

/** `file` is the list that the player named, if any. */
export function pictureFor({ picture }: SoloOptions, file?: unknown): Picture {
  return picture ?? defaultPicture(file !== undefined);
}

export function inputFrom(text: string): SoloInput {
  if (text === '?') return { type: 'hint' };
  if (/^:letter$/i.test(text)) return { type: 'reveal' };
  return GIVE_UP.test(text) ? { type: 'give-up' } : { type: 'guess', text };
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
