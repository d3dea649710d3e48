// A game that the caller drives, one move at a time, as player 2.
import type { View } from '@hangman-lab/bots/bot.d';
import { BotFault } from '@hangman-lab/bots/fault';
import { legalMove, viewOf } from '@hangman-lab/bots/moves';
import { guessFrom } from '@hangman-lab/bots/object-bot';
import type { Guesser, GuesserNumber, Move, Table } from '@hangman-lab/engine';
import { UserError } from '@hangman-lab/messages';
import type { GameRecord, GameSetup } from '@hangman-lab/results/columns';
import { recordOf, strategyOf } from '@hangman-lab/results/game-row';
import { shortHash } from '@hangman-lab/text/hash';

export interface Outcome {
  /** Whether the caller's own move was in the word, or was the word. */
  readonly hit: boolean;
  readonly over: boolean;
  /** Whether the caller has won. */
  readonly won: boolean;
}

export interface SteppedGame {
  /** What a bot is given on its turn. */
  readonly view: View;
  /** Every letter that may be guessed. */
  readonly alphabet: string[];
  /** The chance, from 0 to 1, that a word which is dealt is a known one. */
  readonly knownShare: number;
  readonly over: boolean;
  /** The game as `analyze` and `writeResults` take it. It has the word, so it waits for the end. */
  readonly row: GameRecord | undefined;
  /** Plays a letter or a word, and then the opponent's reply. An illegal move throws a `UserError`. */
  play(move: string): Outcome;
  /** A new game on the seed's next word, without reading the words again. */
  next(): SteppedGame;
}

/** What is the same for each game of a seed. */
export interface Seating {
  readonly setup: Omit<GameSetup, 'run'>;
  readonly first: GuesserNumber;
  readonly knownShare: number;
  readonly opponent: Guesser | undefined;
  newTable(): Table;
}

function rowOf({ game }: Table, { setup, first }: Seating, deal: number): GameRecord | undefined {
  const { word, guesses, winner } = game;
  if (winner === undefined) return undefined;
  const letters = game.movesAsText().join('');
  // Nothing but its moves says what the caller is, so each game is a run of its own. With half as
  // many digits, two of some thousands of games would now and then pass for one.
  const decisive = JSON.stringify([setup, first, deal, word, letters]);
  const run = `run-${shortHash(decisive)}${shortHash(`+${decisive}`)}`;
  const row = { game: 1, word, guesses, winner, letters, first, deal, fault: null };
  const seated = { setup: { ...setup, run } };
  return recordOf({ ...row, ...seated, winnerStrategy: strategyOf(winner, seated) as string });
}

function moveFrom(text: string, table: Table): Move {
  if (table.game.isOver) throw new UserError('This game is over. next() gives another.');
  try {
    return legalMove(guessFrom(text), table.turn());
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    throw new UserError(`That move cannot be played: you ${error.message}.`);
  }
}

/** `deal` counts from 1. The table stays out of the caller's reach, as it holds the secret. */
export function steppedGame(seating: Seating, deal: number): SteppedGame {
  const { first, knownShare, opponent } = seating;
  const table = seating.newTable();
  const game = table.begin(first, deal - 1);
  function letOpponentMove(): void {
    while (opponent && game.player === 3 && !game.isOver) table.move(opponent.guess(table.turn()));
  }
  letOpponentMove();
  return {
    alphabet: [...game.board.alphabet.letters],
    knownShare,
    get view() {
      return viewOf(table.turn());
    },
    get over() {
      return game.isOver;
    },
    get row() {
      return rowOf(table, seating, deal);
    },
    play(move) {
      const hit = table.move(moveFrom(move, table));
      letOpponentMove();
      return { hit, over: game.isOver, won: game.winner === 2 };
    },
    next: () => steppedGame(seating, deal + 1),
  };
}
