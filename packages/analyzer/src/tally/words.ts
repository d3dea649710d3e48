// The counts of each word.
import type { GameRow } from '@hangman-lab/formats/results';
import { detached } from '@hangman-lab/formats/results/game-row';
import type { Play } from '../input/referee.ts';

export interface WordTally {
  readonly word: string;
  /** Its place among the words of its tally, in the order in which they were met. */
  readonly id: number;
  /** How many letters the word has. */
  readonly length: number;
  games: number;
  /** These are among the games, and in none of the counts below. */
  forfeits: number;
  guesses: number;
  misses: number;
  /** Games that no guesser won. */
  unsolved: number;
  /** The letters that were still hidden at the end of those games. */
  blanks: number;
}

export const WORD_COUNTS = [
  'games',
  'forfeits',
  'guesses',
  'misses',
  'unsolved',
  'blanks',
] as const;

export function emptyWordTally(word: string, id: number, length: number): WordTally {
  const own = detached(word);
  return {
    word: own,
    id,
    length,
    games: 0,
    forfeits: 0,
    guesses: 0,
    misses: 0,
    unsolved: 0,
    blanks: 0,
  };
}

export function addToWord(tally: WordTally, row: GameRow, { misses, blanks }: Play): void {
  tally.games++;
  if (row.fault !== null) tally.forfeits++;
  else {
    tally.guesses += row.guesses;
    tally.misses += misses;
    tally.blanks += blanks;
    if (row.winner === 1) tally.unsolved++;
  }
}

/** Counts only the guesses of one strategy, and any game that it did not win as unsolved. */
export function addToWordFor(strategy: string, tally: WordTally, row: GameRow, play: Play): void {
  const isOwn = [false, false, row.setup.player2 === strategy, row.setup.player3 === strategy];
  tally.games++;
  if (row.fault !== null) tally.forfeits++;
  else {
    for (let turn = 0; turn < row.guesses; turn++) {
      if (!isOwn[play.players[turn]]) continue;
      tally.guesses++;
      tally.misses += 1 - play.hits[turn];
    }
    tally.blanks += play.blanks;
    if (!isOwn[row.winner]) tally.unsolved++;
  }
}
