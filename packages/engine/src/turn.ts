// What a guesser is shown when it is to move: in a game, or in a situation that someone describes.
import { type Letter, lettersOf, NO_LETTER } from './alphabet.ts';
import type { Board, BoardView } from './board.ts';
import { Candidates } from './candidates/candidates.ts';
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

/** Follows a game's candidates. It catches up only when asked, as some guessers never ask. */
export class CandidateTracker {
  readonly #lexicon: Lexicon;
  readonly #board: Board;
  #candidates: Candidates | undefined;
  /** The board's game that the candidates are of, and how many of its guesses they allow for. */
  #serial = -1;
  #letters = 0;
  #wrongWords = 0;

  constructor(lexicon: Lexicon, board: Board) {
    this.#lexicon = lexicon;
    this.#board = board;
  }

  /** The words of the lexicon that fit the board as it stands. */
  current(): Candidates {
    const board = this.#board;
    this.#candidates ??= new Candidates(this.#lexicon.treeFor(board));
    const candidates = this.#candidates;
    if (this.#serial !== board.serial) {
      candidates.reset(this.#lexicon.treeFor(board));
      this.#serial = board.serial;
      this.#letters = 0;
      this.#wrongWords = 0;
    }
    // Once the secret is all that is left, no answer can change the set.
    if (candidates.size === 1 && board.list === this.#lexicon.spellings()) return candidates;
    if (this.#letters < board.guessedCount) {
      candidates.narrow(board, this.#letters);
      this.#letters = board.guessedCount;
    }
    while (this.#wrongWords < board.wrongWords.length) {
      candidates.exclude(board.wrongWords[this.#wrongWords++]);
    }
    return candidates;
  }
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
export interface Situation {
  /** With a `BLANK` for each hidden letter. */
  readonly pattern: string;
  /** Those outside the alphabet are passed over, as no known word has them. */
  readonly missed: readonly string[];
  readonly wrongWords?: readonly string[];
  /** No limit unless given. */
  readonly livesLeft?: number;
}

/** The turn in a situation. The lives are the situation's, whatever the rules began with. */
export function turnAt(known: Lexicon, situation: Situation, rules: Rules): Turn {
  const { alphabet } = known;
  const { pattern, wrongWords = [], livesLeft = Number.POSITIVE_INFINITY } = situation;
  const lettersIn = (texts: Iterable<string>): Letter[] =>
    Array.from(new Set(texts), (text) => alphabet.indexOf(text)).filter(
      (letter) => letter !== NO_LETTER,
    );
  const missed = lettersIn(situation.missed);
  const game = new Game(alphabet, rules);
  const board = game.board.start(pattern, livesLeft + missed.length + wrongWords.length);
  for (const letter of [...lettersIn(pattern), ...missed]) board.guess(letter);
  for (const word of wrongWords) board.missWord(lettersOf(word), 1);
  return turnIn(game, known);
}
