// Works out which words fit a puzzle, and which letter to try next.
import {
  Alphabet,
  BLANK,
  Board,
  CandidateTracker,
  findGuesser,
  Lexicon,
  NO_LETTER,
  ngramChances,
  type Turn,
} from '@hangman-lab/engine';
import { UserError } from '@hangman-lab/messages';
import type { Puzzle } from './puzzle.ts';

export interface Odds {
  readonly letter: string;
  /** That the letter is in the word, from 0 to 1. */
  readonly chance: number;
}

export interface Advice extends Puzzle {
  /** The known words that fit. */
  readonly words: readonly string[];
  /** The letters that may still hit, the likeliest first. */
  readonly letters: readonly Odds[];
  /** The letter to try, unless nothing is hidden. */
  readonly best: string | undefined;
  /** The strategy that chose it. */
  readonly strategy: 'candidate' | 'survivor' | 'ngram';
}

/** A board that looks like the puzzle. Its secret is a stand-in, which no strategy can see. */
function boardOf({ pattern, missed, lives }: Puzzle, alphabet: Alphabet): Board {
  const tried = new Set([...pattern, ...missed]);
  const standIn = alphabet.letters.find((letter) => !tried.has(letter));
  if (standIn === undefined && pattern.includes(BLANK)) {
    throw new UserError(
      'Every letter was tried, yet some are hidden. Check --missed and the pattern.',
    );
  }
  const misses = missed.filter((letter) => alphabet.indexOf(letter) !== NO_LETTER).length;
  const word = pattern.replaceAll(BLANK, standIn ?? '');
  const board = new Board(alphabet).start(word, (lives ?? Number.POSITIVE_INFINITY) + misses);
  for (const [letter, text] of alphabet.letters.entries()) if (tried.has(text)) board.guess(letter);
  return board;
}

function ranked(chances: readonly number[], board: Board): Odds[] {
  return board.alphabet.letters
    .map((letter, index) => ({ letter, chance: board.isGuessed(index) ? 0 : chances[index] }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}

export function advise(puzzle: Puzzle, dictionary: readonly string[]): Advice {
  const known = new Lexicon(dictionary, Alphabet.of(dictionary, [puzzle.pattern]));
  const board = boardOf(puzzle, known.alphabet);
  const candidates = new CandidateTracker(known, board).current();
  const words = candidates.words();
  if (board.isSolved)
    return { ...puzzle, words, letters: [], best: undefined, strategy: 'candidate' };
  if (words.length === 0) {
    const letters = ranked(ngramChances(known)(board), board);
    return { ...puzzle, words, letters, best: letters.at(0)?.letter, strategy: 'ngram' };
  }
  const shares = candidates.letterCounts().map((count) => count / words.length);
  const strategy = puzzle.lives === undefined ? 'candidate' : 'survivor';
  // Neither strategy leaves anything to chance.
  const turn: Turn = { board, solo: true, candidates: () => candidates, random: () => 0 };
  const best = known.alphabet.letters[findGuesser(strategy).create(known).guess(turn)];
  return { ...puzzle, words, letters: ranked(shares, board), best, strategy };
}
