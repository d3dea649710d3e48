// What one guesser of a matchup did with its own turns.
import type { Fault, GameRow } from '@hangman-lab/formats/results';
import { detached, strategyOf } from '@hangman-lab/formats/results/game-row';
import { FAULTS } from '@hangman-lab/formats/results/record';
import type { Play } from '../input/play.ts';
import { Counts, countIn, type Data, type Histogram, mergeHistogram } from './counts.ts';

const LOST_GAMES_KEPT = 3;

const SUMS = ['guesses', 'hits', 'wins', 'winsPlayedOut', 'guessesInWins', 'wentFirst'] as const;

export interface LostGame extends GameRow {
  /** Its misses where no game can be lost, and else 0. */
  readonly badness: number;
}

function isWorse(badness: number, game: number, other: LostGame): boolean {
  return badness > other.badness || (badness === other.badness && game < other.game);
}

/** A forfeit counts as a game, won or lost, but not in any figure on guesses. */
export class Seat {
  readonly player: 2 | 3;
  readonly strategy: string;
  guesses = 0;
  hits = 0;
  longestHitRun = 0;
  wins = 0;
  /** The wins that were not by forfeit, and the lengths of those games added up. */
  winsPlayedOut = 0;
  guessesInWins = 0;
  wentFirst = 0;
  readonly faults: Record<Fault, number> = { error: 0, timeout: 0, illegal: 0 };
  readonly winsByDeal = new Counts();
  /** Wins by the number of letters in the word. */
  readonly winsByLength: Histogram = [];
  /** Its first few lost games, on different words. Where none can be lost, those with most misses. */
  readonly lostGames: LostGame[] = [];

  constructor(player: 2 | 3, strategy: string) {
    this.player = player;
    this.strategy = strategy;
  }

  /** `slot` is that of the game's deal. */
  add(row: GameRow, play: Play, slot: number): void {
    const { winner, fault, guesses } = row;
    const hasWon = winner === this.player;
    if (row.first === this.player) this.wentFirst++;
    if (fault === null) this.#addTurns(guesses, play);
    else if (!hasWon) this.faults[fault]++;
    if (!hasWon) return;
    this.wins++;
    this.winsByDeal.add(slot, 1);
    countIn(this.winsByLength, play.length);
    if (fault !== null) return;
    this.winsPlayedOut++;
    this.guessesInWins += guesses;
  }

  keepIfLost(row: GameRow, { misses }: Play): void {
    const { winner, fault, guesses, setup } = row;
    const cannotLose = setup.player3 === null && setup.lives === null;
    if (winner !== this.player) {
      if (guesses > 0) this.#offerLost(row, 0);
    } else if (cannotLose && fault === null && misses > 0) this.#offerLost(row, misses);
  }

  /** All but `winsByDeal`, whose slots are the matchup's business. */
  merge(other: Data<Seat>): void {
    for (const key of SUMS) this[key] += other[key];
    for (const fault of FAULTS) this.faults[fault] += other.faults[fault];
    this.longestHitRun = Math.max(this.longestHitRun, other.longestHitRun);
    mergeHistogram(this.winsByLength, other.winsByLength);
    for (const game of other.lostGames) this.#offerLost(game, game.badness);
  }

  #addTurns(turns: number, play: Play): void {
    const { misses, guessesOfPlayer3, hitsOfPlayer3 } = play;
    const hits = this.player === 3 ? hitsOfPlayer3 : turns - misses - hitsOfPlayer3;
    this.guesses += this.player === 3 ? guessesOfPlayer3 : turns - guessesOfPlayer3;
    this.hits += hits;
    if (hits <= this.longestHitRun) return;
    for (let turn = 0, run = 0; turn < turns; turn++) {
      if (play.playerAt(turn) !== this.player) continue;
      run = play.isHitAt(turn) ? run + 1 : 0;
      this.longestHitRun = Math.max(this.longestHitRun, run);
    }
  }

  #offerLost(row: GameRow, badness: number): void {
    const kept = this.lostGames;
    const isFull = kept.length === LOST_GAMES_KEPT;
    if (isFull && !isWorse(badness, row.game, kept[LOST_GAMES_KEPT - 1])) return;
    const twin = kept.findIndex(({ word }) => word === row.word);
    if (twin >= 0 && !isWorse(badness, row.game, kept[twin])) return;
    const { game, guesses, winner, first, deal, fault, setup } = row;
    const lost: LostGame = {
      line: 0,
      game,
      word: detached(row.word),
      guesses,
      winner,
      winnerStrategy: strategyOf(winner, row) ?? '',
      letters: detached(row.letters),
      first,
      deal,
      fault,
      setup,
      badness,
    };
    // It takes the place of its twin or of the last, and moves up past those that are not as bad.
    let place = twin >= 0 ? twin : Math.min(kept.length, LOST_GAMES_KEPT - 1);
    for (; place > 0 && isWorse(badness, game, kept[place - 1]); place--) {
      kept[place] = kept[place - 1];
    }
    kept[place] = lost;
  }
}
