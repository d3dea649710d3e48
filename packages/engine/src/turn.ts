// What a guesser is shown when it is to move: in a game, or in a position that someone describes.
import { type Letter, lettersOf, NO_LETTER } from './alphabet.ts';
import type { BoardView } from './board.ts';
import type { Candidates } from './candidates/candidates.ts';
import { CandidateTracker } from './candidates/tracker.ts';
import { Game, type GuesserNumber, type IllegalMove, type Move } from './game.ts';
import type { Lexicon } from './lexicon.ts';
import { Dice } from './randomness.ts';
import type { Rules } from './rules.ts';

export interface Turn {
  readonly board: BoardView;
  readonly rules: Rules;
  readonly player: GuesserNumber;
  /** How many more words this guesser may name: 0 where the rules allow none. */
  readonly wordsLeft: number;
  /** Undefined if the move is legal. */
  whyIllegal(move: Move): IllegalMove | undefined;
  /**
   * The known words that fit the board, less those guessed wrongly. There may be none if the secret
   * is not a known word. The set is good until the next move.
   */
  candidates(): Candidates;
  /** A seeded number in [0, 1). */
  random(): number;
}

/** The turn of whoever is to move. It follows the game from move to move, and from start to start. */
export class GameTurn implements Turn {
  readonly board: BoardView;
  readonly rules: Rules;
  readonly #dice: Pick<Dice, 'roll'>;
  readonly #game: Game;
  readonly #tracker: CandidateTracker;

  constructor(game: Game, tracker: CandidateTracker, dice: Pick<Dice, 'roll'>) {
    this.board = game.board;
    this.rules = game.rules;
    this.#dice = dice;
    this.#game = game;
    this.#tracker = tracker;
  }

  get player(): GuesserNumber {
    return this.#game.player;
  }

  whyIllegal(move: Move): IllegalMove | undefined {
    return this.#game.whyIllegal(move);
  }

  get wordsLeft(): number {
    return this.#game.wordsLeft;
  }

  candidates(): Candidates {
    return this.#tracker.current();
  }

  random(): number {
    return this.#dice.roll();
  }
}

/** A turn that follows a game which is not played at a `Table`. */
export function turnIn(game: Game, known: Lexicon, random?: () => number): Turn {
  const dice = random === undefined ? new Dice() : { roll: random };
  return new GameTurn(game, new CandidateTracker(known, game.board), dice);
}

/** A game as it looks to someone who does not know the secret. */
export interface Position {
  /** With a `BLANK` for each hidden letter. */
  readonly pattern: string;
  /** Those outside the alphabet are passed over, as no known word has them. */
  readonly missed: readonly string[];
  readonly wrongWords?: readonly string[];
  /** No limit unless given. */
  readonly livesLeft?: number;
}

/** The turn in a position. The lives are the position's, whatever the rules began with. */
export function turnAt(known: Lexicon, position: Position, rules: Rules): Turn {
  const { alphabet } = known;
  const { pattern, wrongWords = [], livesLeft = Number.POSITIVE_INFINITY } = position;
  const lettersIn = (texts: Iterable<string>): Letter[] =>
    Array.from(new Set(texts), (text) => alphabet.indexOf(text)).filter(
      (letter) => letter !== NO_LETTER,
    );
  const missed = lettersIn(position.missed);
  const game = new Game(alphabet, rules);
  const board = game.board.start(pattern, livesLeft + missed.length + wrongWords.length);
  for (const letter of [...lettersIn(pattern), ...missed]) board.guess(letter);
  for (const word of wrongWords) board.missWord(lettersOf(word), 1);
  return turnIn(game, known);
}
