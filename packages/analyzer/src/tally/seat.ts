// One guesser's side of a matchup. A tournament has thousands, so a seat keeps only what depends on
// the opponent, and hands the rest to its strategy's tally.
import type { GameRow } from '@hangman-lab/results';
import type { Play } from '../referee/play.ts';
import { Counts, type Data } from './counts.ts';
import type { StrategyTally } from './strategy.ts';

export class Seat {
  readonly player: 2 | 3;
  readonly strategy: string;
  wins = 0;
  wentFirst = 0;
  readonly winsByDeal = new Counts();
  readonly #overall: StrategyTally;

  constructor(player: 2 | 3, strategy: string, overall: StrategyTally) {
    this.player = player;
    this.strategy = strategy;
    this.#overall = overall;
  }

  /** `slot` is that of the game's deal. */
  add(row: GameRow, play: Play, slot: number): void {
    this.#overall.add(row, play, this.player);
    if (row.first === this.player) this.wentFirst++;
    if (row.winner !== this.player) return;
    this.wins++;
    this.winsByDeal.add(slot, 1);
  }

  /** All but `winsByDeal`, whose slots are the matchup's business. */
  merge(other: Data<Seat>): void {
    this.wins += other.wins;
    this.wentFirst += other.wentFirst;
  }
}
