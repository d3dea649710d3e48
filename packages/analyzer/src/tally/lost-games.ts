// The few games that best show how a guesser loses. They are the same in whatever order games come.
import type { GameRow } from '@hangman-lab/results';
import { detached } from '@hangman-lab/results/game-row';

const KEPT = 3;

export interface LostGame extends GameRow {
  /** Its misses if it was won, which counts only where no game can be lost. Else 0. */
  readonly badness: number;
}

/** Real losses come first, then the wins with most misses, and of equals the earlier game. */
function comesBefore(row: GameRow, badness: number, other: LostGame): boolean {
  if (badness !== other.badness) {
    return badness === 0 || (other.badness > 0 && badness > other.badness);
  }
  return row.game === other.game ? row.setup.run < other.setup.run : row.game < other.game;
}

function copyOf(row: GameRow, badness: number): LostGame {
  const [word, letters, winnerStrategy] = [row.word, row.letters, row.winnerStrategy].map(detached);
  return { ...row, line: 0, word, letters, winnerStrategy, badness };
}

/** Adds the game to `kept` if it deserves to be there. No word is kept twice. */
export function offerLost(kept: LostGame[], row: GameRow, badness: number): void {
  if (kept.length < KEPT || comesBefore(row, badness, kept[KEPT - 1])) insert(kept, row, badness);
}

function insert(kept: LostGame[], row: GameRow, badness: number): void {
  const twin = kept.findIndex(({ word }) => word === row.word);
  if (twin >= 0 && !comesBefore(row, badness, kept[twin])) return;
  // It replaces its twin or of the last, and moves up from there.
  let index = twin >= 0 ? twin : Math.min(kept.length, KEPT - 1);
  for (; index > 0 && comesBefore(row, badness, kept[index - 1]); index--) {
    kept[index] = kept[index - 1];
  }
  kept[index] = copyOf(row, badness);
}
