// Reads a run's words: the dictionary, the guessers' own list, and the one word of `--word`.
import { Alphabet } from '@hangman-lab/engine';
import { cleanEntry, MAX_LETTERS, readWordList } from '@hangman-lab/formats/words';
import { quoted, UserError } from '@hangman-lab/messages';
import { defaultDictionary } from '@hangman-lab/terminal';
import type { RunOptions } from '../options.ts';

export interface List {
  /** As the results file records it: `dictionary.txt@3264a882`. */
  readonly id: string;
  /** The part of the id that the words alone decide. */
  readonly fingerprint: string;
  readonly size: number;
  /** The words, one to a line. One string is far smaller than many, and quick to send to a thread. */
  readonly text: string;
}

export interface Lists {
  readonly dictionary: List;
  /** `undefined` when the guessers know the dictionary. */
  readonly known: List | undefined;
  readonly word: string | undefined;
  readonly alphabet: readonly string[];
  readonly paths: readonly string[];
  readonly notices: readonly string[];
}

function cleanedWord({ word, foldAccents }: RunOptions): string | undefined {
  if (word === undefined) return undefined;
  const cleaned = cleanEntry(word, { foldAccents });
  if (cleaned !== undefined) return cleaned;
  throw new UserError(
    `${quoted(word)} cannot be played. Give --word at least one letter, and at most 64 characters.`,
  );
}

export async function readLists(options: RunOptions): Promise<Lists> {
  const word = cleanedWord(options);
  const paths = [options.dictionary ?? defaultDictionary()];
  if (options.known !== undefined) paths.push(options.known);
  const lists: List[] = [];
  const notices: string[] = [];
  for (const path of paths) {
    const { id, words, notices: own } = await readWordList(path, options);
    lists.push({
      id,
      fingerprint: id.slice(id.lastIndexOf('@')),
      size: words.length,
      text: words.join('\n'),
    });
    notices.push(...own);
  }
  const { letters } = Alphabet.of([...lists.map(({ text }) => text), word ?? '']);
  if (letters.length > MAX_LETTERS) {
    throw new UserError(
      `The words have ${letters.length} different letters between them, and the limit is ${MAX_LETTERS}. Use lists in one language, or --fold-accents.`,
    );
  }
  const [dictionary, known = dictionary] = lists;
  const knowsDictionary = known.text === dictionary.text;
  return {
    dictionary,
    known: knowsDictionary ? undefined : known,
    word,
    alphabet: letters,
    paths,
    notices,
  };
}
