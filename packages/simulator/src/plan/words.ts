// The words of a run: those that are dealt, those that the guessers know, and their alphabet.

import { Alphabet, Draws } from '@hangman-lab/engine';
import { counted, grouped, quoted, UserError } from '@hangman-lab/messages';
import { shortHash } from '@hangman-lab/text/hash';
import {
  checkHasCounts,
  checkLetterCount,
  cleanEntry,
  hashedText,
  type ReadWordList,
  type WordList,
} from '@hangman-lab/word-lists';
import type { RunWordOptions } from '../shared-options.ts';

export interface RunWords {
  /** The words that the chooser deals from. Its `id` is the `dictionary` cell of the rows. */
  readonly dictionary: WordList;
  /** `undefined` when the guessers know the dictionary. */
  readonly known: WordList | undefined;
  /** The chance, from 0 to 1, that a word which is dealt is a known one. */
  readonly knownShare: number;
  /** The word of every game, if there is one. */
  readonly word: string | undefined;
  /** Every letter that may be guessed. */
  readonly alphabet: readonly string[];
  /** The files that were read. */
  readonly paths: readonly string[];
  /** Those of them that are the user's own. */
  readonly ownPaths: { readonly dictionary?: string; readonly known?: string };
  readonly notices: readonly string[];
}

/** The hash in a word list's id, `dictionary.txt@3264a882`, which leaves out the file's name. */
export function hashIn(id: string): string {
  return id.slice(id.lastIndexOf('@'));
}

function cleanedWord({ word, holdout, foldAccents }: RunWordOptions): string | undefined {
  if (word === undefined) return undefined;
  if (holdout !== undefined) {
    throw new UserError('--holdout cannot be used with --word, as both say which words to play.');
  }
  const cleaned = cleanEntry(word, { foldAccents });
  if (cleaned !== undefined) return cleaned;
  throw new UserError(
    `${quoted(word)} cannot be played. Give --word at least one letter, and at most 64 characters.`,
  );
}

/** Selection sampling: one pass that picks exactly `count` words, each set as likely as any other. */
function sample(words: readonly string[], count: number, seed: number): Set<string> {
  const draws = new Draws(seed, 'holdout');
  const picked = new Set<string>();
  for (const [index, word] of words.entries()) {
    if (draws.below(words.length - index, index) < count - picked.size) picked.add(word);
  }
  return picked;
}

/** The part keeps the list's name, with a hash of its own. */
function partOf(list: WordList, keeps: (word: string) => boolean): WordList {
  const words = list.words.filter(keeps);
  const weights = list.weights?.filter((_, index) => keeps(list.words[index]));
  const part = { ...list, words, weights, size: words.length, text: words.join('\n') };
  const name = list.id.slice(0, -hashIn(list.id).length);
  return { ...part, id: `${name}@${shortHash(hashedText(part))}` };
}

/** Sets a seeded share aside to deal, so that the guessers meet only words that they do not know. */
function holdOut(
  dictionary: WordList,
  known: WordList,
  fraction: number,
  seed: number,
): [dealt: WordList, known: WordList] {
  const { words } = dictionary;
  const held = sample(words, Math.round(words.length * fraction), seed);
  const dealt = partOf(dictionary, (word) => held.has(word));
  const rest = partOf(known, (word) => !held.has(word));
  const hasNone = ({ words, weights }: WordList): boolean =>
    words.length === 0 || weights?.every((weight) => weight === 0) === true;
  if (!hasNone(dealt) && !hasNone(rest)) return [dealt, rest];
  const [lack, change] = hasNone(dealt)
    ? ['to play', 'larger']
    : ['for the guessers to know', 'smaller'];
  throw new UserError(
    `--holdout ${fraction} of ${counted(words.length, 'word')} leaves none ${lack}. Give a ${change} fraction, or a longer list.`,
  );
}

/** How many of the dealt words are known, and their share: by their counts, where they have any. */
function overlapOf(
  { words, weights }: Pick<WordList, 'words' | 'weights'>,
  known: readonly string[],
): { count: number; share: number } {
  const [shorter, longer] = words.length < known.length ? [words, known] : [known, words];
  const set = new Set(shorter);
  const shared = new Set(longer.filter((word) => set.has(word)));
  let [ofKnown, ofAll] = [0, 0];
  for (const [index, word] of words.entries()) {
    ofAll += weights?.[index] ?? 1;
    if (shared.has(word)) ofKnown += weights?.[index] ?? 1;
  }
  return { count: shared.size, share: ofKnown / ofAll };
}

const ownPathOf = (list?: WordList): string | undefined =>
  list?.isBundled ? undefined : list?.path;

/** The options must have been checked. The seed decides only which words `holdout` sets aside. */
export async function readRunWords(
  options: RunWordOptions,
  seed: number,
  readWordList: ReadWordList,
): Promise<RunWords> {
  const word = cleanedWord(options);
  const lists = [await readWordList(options.dictionary, options)];
  if (options.known !== undefined) lists.push(await readWordList(options.known, options));
  checkHasCounts(lists, options.weighted);
  const { letters } = Alphabet.of(...lists.map((list) => list.letters), [word ?? '']);
  checkLetterCount(letters, 'Between them, the words have');

  const notices = lists.flatMap((list) => list.notices);
  let [dictionary, known = dictionary] = lists;
  if (options.holdout !== undefined) {
    [dictionary, known] = holdOut(dictionary, known, options.holdout, seed);
    notices.push(
      `Holding out ${counted(dictionary.size, 'word')} to play. The guessers know only ${counted(known.size, 'other word')}.`,
    );
  }
  const knowsDictionary =
    hashIn(known.id) === hashIn(dictionary.id) && known.text === dictionary.text;
  const { count, share } =
    knowsDictionary && word === undefined
      ? { count: known.size, share: 1 }
      : overlapOf(word === undefined ? dictionary : { words: [word] }, known.words);
  // A test set that has leaked into the training set gives scores that look too good.
  if (options.known !== undefined) {
    const dealt = word === undefined ? dictionary.size : 1;
    const percent = Number(((100 * count) / dealt).toPrecision(3));
    notices.push(
      `The guessers know ${grouped(count)} of the ${counted(dealt, 'word')} that can be dealt (${percent}%).`,
    );
  }
  return {
    dictionary,
    known: knowsDictionary ? undefined : known,
    knownShare: share,
    word,
    alphabet: letters,
    paths: lists.flatMap(({ path }) => path ?? []),
    ownPaths: { dictionary: ownPathOf(lists[0]), known: ownPathOf(lists[1]) },
    notices,
  };
}
