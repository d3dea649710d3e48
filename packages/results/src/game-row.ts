// A game as the reader hands it on: what a run keeps the same is one object, which rows share.
import { formatRulesCell, type HouseRules } from './house-rules.ts';
import type { GameRecord, PlayerNumber } from './record.ts';

type OwnField =
  | 'game'
  | 'word'
  | 'guesses'
  | 'winner'
  | 'winnerStrategy'
  | 'letters'
  | 'first'
  | 'deal'
  | 'fault';

/** The cells that stay the same from game to game. */
export interface GameSetup extends Omit<GameRecord, OwnField | 'rules'>, HouseRules {}

/** Every cell has its proper form. Whether the game obeys the rules is not checked here. */
export interface GameRow extends Pick<GameRecord, OwnField> {
  readonly line: number;
  readonly setup: GameSetup;
  /** The file ends just where the fault would stand, so a fault may have been cut off. */
  readonly mayLackFault?: true;
}

/** A row that should be a game and is not. */
export interface BadRow {
  readonly line: number;
  /** A clause, such as `winner is "x", not a whole number from 1 to 3`. */
  readonly problem: string;
}

export function strategyOf(player: PlayerNumber, { setup }: Pick<GameRow, 'setup'>): string | null {
  if (player === 1) return setup.chooser;
  return player === 2 ? setup.player2 : setup.player3;
}

/** Spelt out, since V8 gives a spread copy another shape, which slows all that reads setups. */
export function withGuessers(setup: GameSetup, player2: string, player3: string): GameSetup {
  return {
    player2,
    player3,
    chooser: setup.chooser,
    lives: setup.lives,
    seed: setup.seed,
    dictionary: setup.dictionary,
    known: setup.known,
    run: setup.run,
    runGames: setup.runGames,
    version: setup.version,
    hitAgain: setup.hitAgain,
    wholeWord: setup.wholeWord,
    wrongWordCost: setup.wrongWordCost,
  };
}

export function recordOf(row: GameRow): GameRecord {
  const { setup } = row;
  return {
    game: row.game,
    word: detached(row.word),
    guesses: row.guesses,
    winner: row.winner,
    winnerStrategy: detached(row.winnerStrategy),
    letters: detached(row.letters),
    first: row.first,
    player2: setup.player2,
    player3: setup.player3,
    chooser: setup.chooser,
    lives: setup.lives,
    deal: row.deal,
    seed: setup.seed,
    dictionary: setup.dictionary,
    known: setup.known,
    run: setup.run,
    runGames: setup.runGames,
    version: setup.version,
    rules: formatRulesCell(setup) || null,
    fault: row.fault,
  };
}

/** A copy of a cell that can be kept. The cell itself may hold its whole chunk of file in memory. */
export function detached(cell: string): string {
  return ` ${cell}`.slice(1);
}
