// Works out which words fit a board, and what to guess next. `solve` and `guess` both ask it.
import {
  BLANK,
  type BoardView,
  findGuesser,
  type Guesser,
  type Lexicon,
  ngramChances,
  rulesFrom,
  type Turn,
  turnAt,
} from '@hangman-lab/engine';
import { UserError } from '@hangman-lab/messages';
import { lexiconOf, type WeightedWords } from '../lexicon.ts';
import type { Puzzle } from './puzzle.ts';

export interface LetterChance {
  readonly letter: string;
  /** That the letter is in the word, from 0 to 1. */
  readonly chance: number;
}

export interface Advice {
  /** The known words that fit. */
  readonly words: readonly string[];
  /** The count of each of `words`. Only with `weighted`. */
  readonly weights?: readonly number[];
  /** The letters that may still hit, the likeliest first. */
  readonly letters: readonly LetterChance[];
  /** The letter to try, or the word where that is allowed. `null` if nothing is left to guess. */
  readonly best: string | null;
  /** The strategy that chose it. */
  readonly strategy: 'candidate' | 'survivor' | 'ngram';
}

function ranked(chances: readonly number[], board: BoardView): LetterChance[] {
  return board.alphabet.letters
    .map((letter, index) => ({ letter, chance: board.isGuessed(index) ? 0 : chances[index] }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}

/** It keeps its strategies, which are slow to make, from one question to the next. */
export class Adviser {
  readonly #known: Lexicon;
  readonly #guessers: Partial<Record<Advice['strategy'], Guesser>> = {};
  #ngramChances: ((board: BoardView) => readonly number[]) | undefined;

  constructor(known: Lexicon) {
    this.#known = known;
  }

  advise(turn: Turn): Advice {
    const known = this.#known;
    const { board } = turn;
    const candidates = turn.candidates();
    const fitting = {
      words: candidates.words(),
      ...(known.weights && { weights: candidates.weights() }),
    };
    if (!board.pattern().includes(BLANK)) {
      return { ...fitting, letters: [], best: null, strategy: 'candidate' };
    }
    if (candidates.size === 0) {
      this.#ngramChances ??= ngramChances(known);
      const letters = ranked(this.#ngramChances(board), board);
      return { ...fitting, letters, best: letters.at(0)?.letter ?? null, strategy: 'ngram' };
    }
    const weight = candidates.weight();
    const shares =
      weight > 0
        ? candidates.letterWeights().map((own) => Math.min(1, own / weight))
        : candidates.letterCounts().map((count) => count / candidates.size);
    const strategy = Number.isFinite(board.livesLeft) ? 'survivor' : 'candidate';
    this.#guessers[strategy] ??= findGuesser(strategy).create(known);
    const move = this.#guessers[strategy].guess(turn);
    const best = typeof move === 'string' ? move : known.alphabet.letters[move];
    return { ...fitting, letters: ranked(shares, board), best, strategy };
  }
}

export function solvePuzzle(
  puzzle: Puzzle,
  list: WeightedWords,
  wrongWordCost?: number,
): Puzzle & Advice {
  const known = lexiconOf(list, [puzzle.pattern]);
  const tried = new Set([...puzzle.pattern, ...puzzle.missed]);
  if (tried.has(BLANK) && known.alphabet.letters.every((letter) => tried.has(letter))) {
    throw new UserError(
      'Every letter was tried, yet some are hidden. Check the pattern and the missed letters.',
    );
  }
  const wholeWord = puzzle.wrongWords !== undefined;
  const rules = rulesFrom({ solo: true, wholeWord, wrongWordCost });
  const turn = turnAt(known, { ...puzzle, livesLeft: puzzle.lives ?? undefined }, rules);
  return { ...puzzle, ...new Adviser(known).advise(turn) };
}
