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
  readonly #opener: Seat;
  readonly #follower: Seat;

  constructor({ rules, seed, chooser, dictionary, known }: TableSetting) {
    this.board = new Board(known.alphabet);
    this.#rules = rules;
    this.#chooser = chooser;
    this.#draws = new Draws(seed, 'guessers');
    this.#known = new CandidateTracker(known, this.board);
    this.#fitting =
      dictionary === known ? this.#known : new CandidateTracker(dictionary, this.board);
    this.#opener = new Seat(this.board, rules.solo, this.#known);
    this.#follower = new Seat(this.board, rules.solo, this.#known);
  }

  /**
   * Plays one game and gives its winner. `deal` picks the word, and `round` tells apart the games
   * that share a deal. Both count from 0, and with the lineup they fix the whole game.
   */
  play(lineup: Lineup, deal: number, round = 0): Player {
    const { board } = this;
    const { solo, lives } = this.#rules;
    board.start(this.#chooser.deal(deal), lives);
    this.#known.restart();
    this.#fitting.restart();
    const draw = this.#draws.at(deal);
    this.#opener.dice.seed(draw, 2 * round);
    this.#follower.dice.seed(draw, 2 * round + 1);

    const opener = lineup.first === 2 ? lineup.player2 : lineup.player3;
    const follower = lineup.first === 2 ? lineup.player3 : lineup.player2;
    while (!this.#ends(opener.guess(this.#opener))) {
      if (!solo && this.#ends(follower.guess(this.#follower))) break;
    }
    return board.isSolved ? playerAt(board.turns - 1, lineup.first, solo) : 1;
  }

  /** Plays the letter, and says whether that ends the game. */
  #ends(letter: number): boolean {
    if (this.#chooser.dodge !== undefined) {
      this.board.swapWord(this.#chooser.dodge(this.#fitting.current(), letter));
    }
    this.board.guess(letter);
    return this.board.isOver;
  }
}
