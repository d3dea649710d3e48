// The games that `check` plays, each chosen for a mistake that bots often make.
import { type Lexicon, lettersOf, type Move, type Rules } from '@hangman-lab/engine';

export interface AwkwardGame {
  /** What is special about it, to follow "on": `a one-letter word`. */
  readonly about: string;
  readonly word: string;
  readonly rules: Partial<Rules>;
  /** What the other guesser opens with, if there is one. It then goes through the alphabet. */
  readonly opening?: Move;
}

const UNKNOWN_LENGTH = 40;

/** For each length, the word with the rarest letters, which makes for a long game. */
function hardestOfEachLength(known: Lexicon): string[] {
  const counts = known.letterCounts();
  const ease = (word: string): number =>
    [...lettersOf(word)].reduce((sum, letter) => sum + counts[known.alphabet.indexOf(letter)], 0);
  const hardest = new Map<number, { word: string; ease: number }>();
  for (const word of known.words) {
    const own = ease(word);
    const { length } = lettersOf(word);
    if (own < (hardest.get(length)?.ease ?? Number.POSITIVE_INFINITY))
      hardest.set(length, { word, ease: own });
  }
  return [...hardest].sort(([a], [b]) => a - b).map(([, { word }]) => word);
}

export function awkwardGames(known: Lexicon): AwkwardGame[] {
  const { letters } = known.alphabet;
  const words = hardestOfEachLength(known);
  const usual = words[Math.floor(words.length / 3)];
  const last = letters[letters.length - 1];
  const solo = { solo: true };
  const wrongWord = last.repeat([...lettersOf(usual)].length);
  return [
    ...[...new Set([...words.slice(0, 8), ...words.slice(-1)])].map((word) => ({
      about: 'a word from the dictionary',
      word,
      rules: solo,
    })),
    { about: 'a word that another guesser is guessing too', word: usual, rules: {}, opening: 0 },
    { about: 'its last life', word: usual, rules: { ...solo, lives: 1 } },
    {
      about: 'a game with --hit-again and --whole-word',
      word: usual,
      rules: { hitAgain: true, wholeWord: true },
      opening: wrongWord,
    },
    { about: 'a one-letter word', word: last, rules: solo },
    {
      about: 'a word with a hyphen and a space',
      word: `${last}-${words[0]} ${last}`.slice(0, 64),
      rules: solo,
    },
    { about: 'a word that it does not know', word: wrongWord, rules: solo },
    {
      about: 'a very long word that it does not know',
      word: letters.slice(-UNKNOWN_LENGTH).reverse().join(''),
      rules: solo,
    },
  ];
}
