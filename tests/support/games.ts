// Plays games on the engine itself, for tests of strategies.
import { readFileSync } from 'node:fs';
import {
  Alphabet,
  Board,
  CandidateTracker,
  Draws,
  findChooser,
  findGuesser,
  type Guesser,
  Lexicon,
  Table,
} from '@hangman-lab/engine';
import fc from 'fast-check';
import { inProject } from './programs.ts';

export const DICTIONARY = readFileSync(inProject('dictionary.txt'), 'utf8').trim().split('\n');

export const lexiconOf = (words: string[]) => new Lexicon([...words].sort(), Alphabet.of(words));

interface Setting {
  words?: string[];
  known?: string[];
  /** One for solo. */
  players: (string | Guesser)[];
  chooser?: string;
  lives?: number;
  seed?: number;
  treeBytes?: number;
}

/** Gives a function that plays one deal. */
export function tableOf({
  words = DICTIONARY,
  known,
  players,
  chooser = 'shuffle',
  lives = Infinity,
  seed = 1,
  treeBytes,
}: Setting) {
  const alphabet = Alphabet.of(words, known ?? []);
  const dictionary = new Lexicon([...words].sort(), alphabet, treeBytes);
  const lexicon = known ? new Lexicon([...known].sort(), alphabet, treeBytes) : dictionary;
  const [player2, player3 = player2] = players.map((each) =>
    typeof each === 'string' ? findGuesser(each).create(lexicon) : each,
  );
  const table = new Table({
    rules: { solo: players.length === 1, lives },
    seed,
    chooser: findChooser(chooser).create({ dictionary, draws: new Draws(seed, 'chooser') }),
    dictionary,
    known: lexicon,
  });
  return (deal: number, first: 2 | 3 = 2) => {
    const winner = table.play({ player2, player3, first }, deal, first - 2);
    const { word, misses } = table.board;
    return { word, misses, winner, first, letters: table.board.guessedLetters() };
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

/** The turn after these guesses at a word. */
export function turnAfter(
  lexicon: Lexicon,
  word: string,
  guesses: Iterable<string>,
  lives = Infinity,
) {
  const board = new Board(lexicon.alphabet).start(word, lives);
  for (const letter of guesses) board.guess(lexicon.alphabet.indexOf(letter));
  const tracker = new CandidateTracker(lexicon, board);
  return { board, solo: false, candidates: () => tracker.current(), random: () => 0 };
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
