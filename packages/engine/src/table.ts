// Where games are played: one board, two seats, and the order of turns.
import { Board } from './board.ts';
import type { Candidates } from './candidates/candidates.ts';
import { CandidateTracker } from './candidates/tracker.ts';
import type { Chooser } from './chooser.ts';
import type { Guesser, Turn } from './guesser.ts';
import type { Lexicon } from './lexicon.ts';
import { Dice, Draws } from './randomness.ts';

/** Player 1 chooses the word. Players 2 and 3 guess. */
export type Player = 1 | 2 | 3;

export interface Rules {
  readonly solo: boolean;
  /** Shared by the guessers. `Infinity` where there is no limit. */
  readonly lives: number;
}

export interface Lineup {
  readonly player2: Guesser;
  /** Unused in solo. */
  readonly player3: Guesser;
  readonly first: 2 | 3;
}

export interface TableSetting {
  readonly rules: Rules;
  readonly seed: number;
  readonly chooser: Chooser;
  readonly dictionary: Lexicon;
  readonly known: Lexicon;
}

/** Who guesses on a turn, counted from 0. */
export function playerAt(turn: number, first: 2 | 3, solo: boolean): 2 | 3 {
  if (solo || turn % 2 === 0) return first;
  return first === 2 ? 3 : 2;
}

class Seat implements Turn {
  readonly board: Board;
  readonly solo: boolean;
  readonly dice = new Dice();
  readonly #tracker: CandidateTracker;

  constructor(board: Board, solo: boolean, tracker: CandidateTracker) {
    this.board = board;
    this.solo = solo;
    this.#tracker = tracker;
  }

  candidates(): Candidates {
    return this.#tracker.current();
  }

  random(): number {
    return this.dice.roll();
  }
}

export class Table {
  /** After `play` it holds the finished game; after an error, the game as it stood. */
  readonly board: Board;
  readonly #rules: Rules;
  readonly #chooser: Chooser;
  readonly #draws: Draws;
  readonly #known: CandidateTracker;
  readonly #fitting: CandidateTracker;
  readonly #seat2: Seat;
  readonly #seat3: Seat;

  constructor({ rules, seed, chooser, dictionary, known }: TableSetting) {
    this.board = new Board(known.alphabet);
    this.#rules = rules;
    this.#chooser = chooser;
    this.#draws = new Draws(seed, 'guessers');
    this.#known = new CandidateTracker(known, this.board);
    this.#fitting =
      dictionary === known ? this.#known : new CandidateTracker(dictionary, this.board);
    this.#seat2 = new Seat(this.board, rules.solo, this.#known);
    this.#seat3 = new Seat(this.board, rules.solo, this.#known);
  }

  /**
   * Plays one game and gives its winner. `deal` picks the word, and `round` tells apart the games
   * that share a deal. Both count from 0, and with the lineup they fix the whole game.
   */
  play({ player2, player3, first }: Lineup, deal: number, round = 0): Player {
    const { board } = this;
    const chooser = this.#chooser;
    const { solo, lives } = this.#rules;
    board.start(chooser.deal(deal), lives);
    this.#known.restart();
    this.#fitting.restart();
    const draw = this.#draws.at(deal);
    this.#seat2.dice.seed(draw, 2 * round);
    this.#seat3.dice.seed(draw, 2 * round + 1);

    let player = first;
    for (;;) {
      // A call of its own for each seat lets the compiler inline both strategies.
      const letter = player === 2 ? player2.guess(this.#seat2) : player3.guess(this.#seat3);
      if (chooser.dodge !== undefined)
        board.swapWord(chooser.dodge(this.#fitting.current(), letter));
      board.guess(letter);
      if (board.isOver) return board.isSolved ? player : 1;
      if (!solo) player = player === 2 ? 3 : 2;
    }
  }
}
