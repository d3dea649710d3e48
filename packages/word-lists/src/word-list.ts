// A word list: clean, sorted words, what is known of each, and the name that results know them by.
import { grouped, printable, UserError } from '@hangman-lab/messages';
import { type FileKind, isLetter, ZIP_SIGNATURE } from '@hangman-lab/text';
import { type Sha256, shortHash } from '@hangman-lab/text/hash';

/** The most different letters that a list may have. */
const MAX_LETTERS = 128;

export const HUNSPELL_NAME: RegExp = /\.dic(\.gz)?$/i;

/** KHangMan's kind of XML. */
export const KVTML_SIGNATURE: RegExp = /^[^<\w]*<(.*<)?kvtml[\s>]/s;

export const WORD_LIST: FileKind = {
  name: 'a word list',
  maxMebibytes: 256,
  maxEntries: 5_000_000,
  signatures: [ZIP_SIGNATURE, KVTML_SIGNATURE],
};

export interface WordList {
  /** Clean, without repeats, in code-point order. Each has a letter and at most 64 characters. */
  readonly words: string[];
  /** The same words, parted by line ends. One string is far smaller than many. */
  readonly text: string;
  /** How many words there are. */
  readonly size: number;
  /** The different letters of the words, in no order. */
  readonly letters: readonly string[];
  /** Each word's count, from 0. Only under `weighted`, and only if the list has counts. */
  readonly weights?: number[];
  /** By word. Only under `withHints`, and only if the list has any. */
  readonly hints?: ReadonlyMap<string, string>;
  /** The words of each category, by its name as written. Only as `hints` are. */
  readonly categories?: ReadonlyMap<string, readonly string[]>;
  /** The file's name or `words`, `@`, and 8 hex digits that stand for the words and weights. */
  readonly id: string;
  /** What messages call it. */
  readonly name: string;
  /** The file that was read, if it was a file. */
  readonly path?: string;
  /** Whether the file is one that ships with hangman-lab. */
  readonly isBundled?: boolean;
  /** For standard error: how many words were read, what was skipped, and what was guessed. */
  readonly notices: string[];
}

/** A list but for where it came from. */
export type Contents = Omit<WordList, 'id' | 'path' | 'isBundled'>;

const BATCH_SIZE = 32_768;
const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** What a list's hash is taken of, a batch at a time so that a large list is not held twice. */
export function* hashedText({ text, weights = [] }: Contents): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf('\n', start + BATCH_SIZE) + 1 || text.length;
    yield text.slice(start, end);
    start = end;
  }
  yield '\n';
  for (let start = 0; start < weights.length; start += BATCH_SIZE) {
    yield `${weights.slice(start, start + BATCH_SIZE).join('\n')}\n`;
  }
}

/** Not a copy, which would split the words of a list that is only wanted as text. */
export function named(contents: Contents, name: string, hash?: Sha256): WordList {
  return Object.assign(contents, { id: `${name}@${shortHash(hashedText(contents), hash)}` });
}

/** The different letters in the words of the list `name`. Refuses more than a game can have. */
export function lettersIn(text: string, name: string): string[] {
  const characters: string[] = [];
  let known = '';
  for (let at = 0; at < text.length; ) {
    // A search for what is not yet known runs natively, and soon finds nothing more.
    const unknown = new RegExp(`[^\\n${known}]`, 'gu');
    unknown.lastIndex = at;
    if (!unknown.test(text)) break;
    at = text.indexOf('\n', unknown.lastIndex + 1024) + 1 || text.length;
    const from = text.lastIndexOf('\n', unknown.lastIndex - 1) + 1;
    for (const character of new Set(text.slice(from, at).match(unknown))) {
      characters.push(character);
      known += `\\u{${character.codePointAt(0)?.toString(16)}}`;
    }
  }
  const letters = characters.filter(isLetter);
  checkLetterCount(letters, `${printable(name)} has`);
  return letters;
}

/** `subject` reads like `birds.txt has`. Where one of a-z is used, all of them can be guessed. */
export function checkLetterCount(letters: readonly string[], subject: string): void {
  const hasLatin = letters.some((letter) => LATIN.includes(letter));
  const { size } = new Set([...letters, ...(hasLatin ? LATIN : '')]);
  if (size <= MAX_LETTERS) return;
  throw new UserError(
    `${subject} ${grouped(size)} different letters${hasLatin ? ', counting all of a-z' : ''}, and the limit is ${MAX_LETTERS}. Use words in one alphabet, or try --fold-accents.`,
  );
}

/** Refuses `weighted` if none of the lists that a command read has counts. */
export function checkHasCounts(lists: readonly WordList[], weighted: boolean | undefined): void {
  if (!weighted || lists.some((list) => list.weights !== undefined)) return;
  const names = new Set(lists.map(({ name }) => printable(name)));
  throw new UserError(
    `--weighted needs a count beside each word, as in "the 23135", and there are none in ${[...names].join(' or ')}. Use a list with counts, or leave out --weighted.`,
  );
}
