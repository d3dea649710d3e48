// How far a board is from being solved.
import { NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';

export function hiddenPlaces(board: BoardView): number {
  let hidden = 0;
  for (let place = 0; place < board.places; place++) {
    if (board.letterAt(place) === NO_LETTER) hidden++;
  }
  return hidden;
}
