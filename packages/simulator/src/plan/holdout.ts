// Sets a seeded share of the dictionary aside, so that the guessers meet only words they do not know.
import { Draws } from '@hangman-lab/engine';
import { counted, UserError } from '@hangman-lab/messages';
import type { WordList } from '@hangman-lab/word-lists';
import { hashedText } from '@hangman-lab/word-lists/word-list';
import { hashIn, shortHash } from './hash.ts';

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
async function partOf(list: WordList, keeps: (word: string) => boolean): Promise<WordList> {
  const words = list.words.filter(keeps);
  const weights = list.weights?.filter((_, index) => keeps(list.words[index]));
  const part = { ...list, words, weights, size: words.length, text: words.join('\n') };
  const name = list.id.slice(0, -hashIn(list.id).length);
  return { ...part, id: `${name}@${await shortHash([...hashedText(part)].join(''))}` };
}

/** Gives the words to deal, and the known words without those. */
export async function holdOut(
  dictionary: WordList,
  known: WordList,
  fraction: number,
  seed: number,
): Promise<[dealt: WordList, known: WordList]> {
  const { words } = dictionary;
  const held = sample(words, Math.round(words.length * fraction), seed);
  const dealt = await partOf(dictionary, (word) => held.has(word));
  const rest = await partOf(known, (word) => !held.has(word));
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
