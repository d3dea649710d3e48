// The few games that best show how a guesser loses. They are the same in whatever order games come.
import { type GameRow, MAX_GAMES } from '@hangman-lab/results';
import { detached } from '@hangman-lab/results/game-row';

const KEPT = 3;

export interface LostGame extends GameRow {
  /** Its misses if it was won, which counts only where no game can be lost. Else 0. */
  readonly badness: number;
}

/** Real losses come first, and then the wins with most misses. */
function isWorse(badness: number, other: LostGame): boolean {
  return badness === 0 || (other.badness > 0 && badness > other.badness);
}

/** Of equals, the earlier game comes first. */
function comesBefore(row: GameRow, badness: number, other: LostGame): boolean {
  if (badness !== other.badness) return isWorse(badness, other);
  return row.game === other.game ? row.setup.run < other.setup.run : row.game < other.game;
}

function copyOf(row: GameRow, badness: number): LostGame {
  const [word, letters, winnerStrategy] = [row.word, row.letters, row.winnerStrategy].map(detached);
  return { ...row, line: 0, word, letters, winnerStrategy, badness };
}

/** No game with a higher number deserves to be kept, if it has this badness. */
export function lastWorthOffering(kept: readonly LostGame[], badness: number): number {
  const last = kept.at(KEPT - 1);
  if (last?.badness === badness) return last.game;
  return last === undefined || isWorse(badness, last) ? MAX_GAMES : 0;
}

/** Adds the game to `kept` if it deserves to be there. No word is kept twice. */
export function offerLost(kept: LostGame[], row: GameRow, badness: number): void {
  if (kept.length === KEPT && !comesBefore(row, badness, kept[KEPT - 1])) return;
  const twin = kept.findIndex(({ word }) => word === row.word);
  if (twin >= 0 && !comesBefore(row, badness, kept[twin])) return;
  // It replaces its twin or the last, and moves up from there.
  let index = twin >= 0 ? twin : Math.min(kept.length, KEPT - 1);
  for (; index > 0 && comesBefore(row, badness, kept[index - 1]); index--) {
    kept[index] = kept[index - 1];
  }
  kept[index] = copyOf(row, badness);
}
