// Plays games on the engine itself, for tests of strategies.
import { readFileSync } from 'node:fs';
import {
  Alphabet,
  Draws,
  findChooser,
  findGuesser,
  Game,
  type Guesser,
  Lexicon,
  type Rules,
  rulesFrom,
  Table,
  turnIn,
} from '@hangman-lab/engine';
import { blankBoardOf } from '@hangman-lab/engine/alphabet';
import { playBy } from '@hangman-lab/engine/mixed-play';
import fc from 'fast-check';
import { inProject } from './programs.ts';

export const DICTIONARY = readFileSync(inProject('dictionary.txt'), 'utf8').trim().split('\n');

export function lexiconOf(
  words: string[],
  weightOf?: (word: string) => number,
  alphabet = Alphabet.of(words),
  options?: { treeBytes?: number; knownShare?: number },
) {
  const sorted = words.toSorted();
  return new Lexicon(sorted, alphabet, weightOf && sorted.map((word) => weightOf(word)), options);
}

/** Each way that the house rules combine. */
export const HOUSE_RULES: Record<string, Partial<Rules>> = {
  standard: {},
  'hit again': { hitAgain: true },
  'whole word': { wholeWord: true },
  'hit again, and whole word at a cost of 2': { hitAgain: true, wrongWordCost: 2 },
};

export interface Setting extends Partial<Omit<Rules, 'solo'>> {
  weightOf?: (word: string) => number;
  words?: string[];
  known?: string[];
  /** One for solo. */
  players: (string | Guesser)[];
  chooser?: string;
  seed?: number;
  treeBytes?: number;
}

/** The engine only follows mixes, so these need not be good: all words alike, and any first letter. */
function madeUpMixes({ words, alphabet }: Lexicon) {
  const plans = [alphabet.letters.map((letter) => ({ letter, weight: 1, next: {} }))];
  return playBy({
    words: Object.fromEntries(words.map((word) => [word, 1])),
    plans: Object.fromEntries(words.map((word) => [blankBoardOf(word), plans])),
  });
}

/** Gives a function that plays one deal. */
export function tableOf({
  words = DICTIONARY,
  known,
  players,
  chooser = 'shuffle',
  seed = 1,
  treeBytes,
  weightOf,
  ...rules
}: Setting) {
  const alphabet = Alphabet.of(words, known ?? []);
  const dictionary = lexiconOf(words, weightOf, alphabet, { treeBytes });
  const knownShare = words.filter(Set.prototype.has, new Set(known)).length / words.length;
  const lexicon = known
    ? lexiconOf(known, weightOf, alphabet, { treeBytes, knownShare })
    : dictionary;
  if (findChooser(chooser).traits.needsMixes) dictionary.mixes = madeUpMixes(dictionary);
  if (players.includes('unexploitable')) lexicon.mixes = madeUpMixes(lexicon);
  const [player2, player3 = player2] = players.map((each) =>
    typeof each === 'string' ? findGuesser(each).create(lexicon) : each,
  );
  const table = new Table({
    rules: rulesFrom({ ...rules, solo: players.length === 1 }),
    seed,
    chooser: findChooser(chooser).create({ dictionary, draws: new Draws(seed, 'chooser') }),
    dictionary,
    known: lexicon,
  });
  return (deal: number, first: 2 | 3 = 2) => {
    const winner = table.play({ player2, player3, first }, deal, first - 2);
    const { word, misses, livesLeft } = table.game.board;
    return { word, misses, livesLeft, winner, first, letters: table.game.movesAsText() };
  };
}

/** Every word once in solo, and once each way in a duel. `deals` plays fewer. */
export function playAll(setting: Setting & { deals?: number }) {
  const play = tableOf(setting);
  const starters = setting.players.length === 1 ? ([2] as const) : ([2, 3] as const);
  const deals = setting.deals ?? (setting.words ?? DICTIONARY).length;
  const games = Array.from({ length: deals }, (_, deal) =>
    starters.map((first) => play(deal, first)),
  ).flat();
  return {
    games,
    wins: games.filter(({ winner }) => winner === 2).length,
    misses: games.reduce((sum, { misses }) => sum + misses, 0),
    guesses: games.reduce((sum, { letters }) => sum + letters.length, 0),
  };
}

/** The turn after these guesses at a word. A guess of several letters is a word. */
export function turnAfter(
  lexicon: Lexicon,
  word: string,
  guesses: Iterable<string>,
  rules: Partial<Rules> = {},
) {
  const game = new Game(lexicon.alphabet, rulesFrom(rules)).start(word);
  for (const guess of guesses) {
    if (!game.isOver) game.play([...guess].length > 1 ? guess : lexicon.alphabet.indexOf(guess));
  }
  return turnIn(game, lexicon);
}

export const patternOf = (word: string, guessed: string[]) =>
  word.replace(/\p{L}/gu, (letter) => (guessed.includes(letter) ? letter : '_'));

/** The words by the board that they show after these guesses. */
export function familiesOf(words: string[], guessed: string[]) {
  const families = new Map<string, string[]>();
  for (const word of words) {
    const pattern = patternOf(word, guessed);
    families.set(pattern, [...(families.get(pattern) ?? []), word]);
  }
  return families;
}

/** Small lists of one length. Greek letters keep the alphabet small, as they bring no a-z with them. */
export const smallLists = (maxWords: number) =>
  fc.integer({ min: 2, max: 4 }).chain((length) =>
    fc.uniqueArray(
      fc.string({ unit: fc.constantFrom(...'αβγδεζηθ'), minLength: length, maxLength: length }),
      {
        minLength: 2,
        maxLength: maxWords,
        size: 'max',
      },
    ),
  );
