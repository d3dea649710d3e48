// The words of a run: those that are dealt, those that the guessers know, and their alphabet.
import { Alphabet } from '@hangman-lab/engine';
import { checkType, counted, grouped, quoted, UserError } from '@hangman-lab/messages';
import {
  checkHasCounts,
  checkLetterCount,
  cleanEntry,
  WORD_LIST_OPTIONS,
  type WordList,
} from '@hangman-lab/word-lists';
import { readWordList } from '@hangman-lab/word-lists/node';
import type { RunWordOptions } from '../run-options.ts';
import { hashIn } from './hash.ts';
import { holdOut } from './holdout.ts';

export type { RunWordOptions };
export { hashIn };

export const RUN_WORD_OPTIONS = [
  'dictionary',
  'known',
  'holdout',
  'word',
  ...WORD_LIST_OPTIONS,
] as const satisfies readonly (keyof RunWordOptions)[];

export interface RunWords {
  /** The words that the chooser deals from. Its `id` is the `dictionary` cell of the rows. */
  readonly dictionary: WordList;
  /** `undefined` when the guessers know the dictionary. */
  readonly known: WordList | undefined;
  /** The word of every game, if there is one. */
  readonly word: string | undefined;
  /** Every letter that may be guessed. */
  readonly alphabet: readonly string[];
  /** The files that were read. */
  readonly paths: readonly string[];
  readonly notices: readonly string[];
}

function checkHoldout(holdout: unknown): void {
  if (holdout === undefined || (typeof holdout === 'number' && holdout > 0 && holdout < 1)) return;
  throw new UserError('The option "holdout" must be a number between 0 and 1.');
}

function cleanedWord({ word, holdout, foldAccents }: RunWordOptions): string | undefined {
  if (word === undefined) return undefined;
  checkType('word', word, 'string');
  if (holdout !== undefined) {
    throw new UserError('--holdout cannot be used with --word, as both say which words to play.');
  }
  const cleaned = cleanEntry(word, { foldAccents });
  if (cleaned !== undefined) return cleaned;
  throw new UserError(
    `${quoted(word)} cannot be played. Give --word at least one letter, and at most 64 characters.`,
  );
}

/** A test set that has leaked into the training set gives scores that look too good. */
function overlapNotice(dealt: readonly string[], known: readonly string[]): string {
  const [shorter, longer] = dealt.length < known.length ? [dealt, known] : [known, dealt];
  const set = new Set(shorter);
  const shared = longer.reduce((count, word) => count + Number(set.has(word)), 0);
  const share = Number(((100 * shared) / dealt.length).toPrecision(3));
  return `The guessers know ${grouped(shared)} of the ${counted(dealt.length, 'word')} that can be dealt (${share}%).`;
}

/** The seed decides only which words `holdout` sets aside. */
export async function readRunWords(options: RunWordOptions, seed: number): Promise<RunWords> {
  checkHoldout(options.holdout);
  const word = cleanedWord(options);
  const lists = [await readWordList(options.dictionary, options)];
  if (options.known !== undefined) lists.push(await readWordList(options.known, options));
  checkHasCounts(lists, options.weighted);
  const { letters } = Alphabet.of(...lists.map((list) => list.letters), [word ?? '']);
  checkLetterCount(letters, 'Between them, the words have');

  const notices = lists.flatMap((list) => list.notices);
  let [dictionary, known = dictionary] = lists;
  if (options.holdout !== undefined) {
    [dictionary, known] = await holdOut(dictionary, known, options.holdout, seed);
    notices.push(
      `Holding out ${counted(dictionary.size, 'word')} to play. The guessers know only ${counted(known.size, 'other word')}.`,
    );
  }
  if (options.known !== undefined) {
    notices.push(overlapNotice(word === undefined ? dictionary.words : [word], known.words));
  }
  const knowsDictionary =
    hashIn(known.id) === hashIn(dictionary.id) && known.text === dictionary.text;
  return {
    dictionary,
    known: knowsDictionary ? undefined : known,
    word,
    alphabet: letters,
    paths: lists.flatMap(({ path }) => path ?? []),
    notices,
  };
}
