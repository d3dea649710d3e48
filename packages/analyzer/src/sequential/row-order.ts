// Checks that games come as they were played. Rows that were sorted by their results could show anything.
import { UserError } from '@hangman-lab/messages';
import type { GameRow } from '@hangman-lab/results';
import { locationOf, type Origin } from '../input/origin.ts';

export class RowOrder {
  /** Whether some game has been passed over. Sorting may have put it further down. */
  hasSkipped = false;
  #last: GameRow | undefined;
  /** The file that is being read, and the games that it has given. A shard may start anywhere. */
  #origin: Origin | undefined;
  #games = { count: 0, least: 0, greatest: 0 };

  /** Says whether this row shows that the deal before it is over. */
  endsDeal(row: GameRow, origin: Origin): boolean {
    const last = this.#last ?? row;
    const isNewSource = origin !== this.#origin;
    const { count, least, greatest } = this.#games;
    if (row.deal !== last.deal) this.hasSkipped ||= count <= greatest - least;
    const mayGoBack = row.setup.run !== last.setup.run || (isNewSource && !this.hasSkipped);
    if (row.deal < last.deal && !mayGoBack) {
      throw new UserError(
        `--until-sure needs the games in the order in which they were played, but at ${locationOf(origin, row.line)} deal ${row.deal} follows deal ${last.deal}. Sort the rows by game, or leave the option out.`,
      );
    }
    this.#last = row;
    this.#origin = origin;
    const { game } = row;
    this.#games = isNewSource
      ? { count: 1, least: game, greatest: game }
      : { count: count + 1, least: Math.min(least, game), greatest: Math.max(greatest, game) };
    return row.deal !== last.deal;
  }
}
