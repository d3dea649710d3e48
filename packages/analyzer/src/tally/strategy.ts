// What one strategy did with its own turns, whoever it met.
import type { Fault, GameRow } from '@hangman-lab/results';
import { FAULTS } from '@hangman-lab/results/columns';
import type { Play } from '../referee/play.ts';
import { countIn, type Data, type Histogram, mergeHistogram } from './counts.ts';
import { type LostGame, offerLost } from './lost-games.ts';

const SUMS = ['guesses', 'hits', 'winsPlayedOut', 'guessesInWins'] as const;
const HISTOGRAMS = ['winsByLength', 'lossesByLength', 'gamesByMisses'] as const;

/** A forfeit counts as a game, won or lost, but not in any figure on guesses. */
export class StrategyTally {
  guesses = 0;
  hits = 0;
  longestHitRun = 0;
  /** The wins that were not by forfeit, and the lengths of those games added up. */
  winsPlayedOut = 0;
  guessesInWins = 0;
  readonly faults: Record<Fault, number> = { error: 0, timeout: 0, illegal: 0 };
  /** By the number of letters in the word. */
  readonly winsByLength: Histogram = [];
  readonly lossesByLength: Histogram = [];
  /** In solo only. */
  readonly gamesByMisses: Histogram = [];
  /** Its first few lost games. Where none can be lost, those with most misses. */
  readonly lostGames: LostGame[] = [];

  /** A game that it played as `player`. */
  add(row: GameRow, play: Play, player: 2 | 3): void {
    const { winner, fault, guesses, setup } = row;
    if (fault === null) this.#addTurns(guesses, play, player);
    if (fault === null && setup.player3 === null) countIn(this.gamesByMisses, play.misses);
    if (winner === player) this.#addWin(row, play);
    else this.#addLoss(row, play);
  }

  merge(other: Data<StrategyTally>): void {
    for (const key of SUMS) this[key] += other[key];
    for (const key of HISTOGRAMS) mergeHistogram(this[key], other[key]);
    for (const fault of FAULTS) this.faults[fault] += other.faults[fault];
    this.longestHitRun = Math.max(this.longestHitRun, other.longestHitRun);
    for (const game of other.lostGames) offerLost(this.lostGames, game, game.badness);
  }

  #addWin(row: GameRow, { length, misses }: Play): void {
    const { fault, guesses, setup } = row;
    countIn(this.winsByLength, length);
    if (fault !== null) return;
    this.winsPlayedOut++;
    this.guessesInWins += guesses;
    const cannotLose = setup.player3 === null && setup.lives === Number.POSITIVE_INFINITY;
    if (cannotLose && misses > 0) offerLost(this.lostGames, row, misses);
  }

  #addLoss(row: GameRow, { length }: Play): void {
    countIn(this.lossesByLength, length);
    if (row.fault !== null) this.faults[row.fault]++;
    if (row.guesses > 0) offerLost(this.lostGames, row, 0);
  }

  #addTurns(turns: number, play: Play, player: 2 | 3): void {
    const { misses, guessesOfPlayer3, hitsOfPlayer3 } = play;
    const hits = player === 3 ? hitsOfPlayer3 : turns - misses - hitsOfPlayer3;
    this.guesses += player === 3 ? guessesOfPlayer3 : turns - guessesOfPlayer3;
    this.hits += hits;
    if (hits <= this.longestHitRun) return;
    for (let turn = 0, run = 0; turn < turns; turn++) {
      if (play.playerAt(turn) !== player) continue;
      run = play.isHitAt(turn) ? run + 1 : 0;
      this.longestHitRun = Math.max(this.longestHitRun, run);
    }
  }
}
