// What one strategy did with its own turns, whoever it met.
import type { Fault } from '@hangman-lab/results';
import { FAULTS } from '@hangman-lab/results/columns';
import type { Play } from '../referee/play.ts';
import { guessesOf, hitsOf, type PlayedGames } from '../referee/played-games.ts';
import { countIn, type Data, type Histogram, mergeHistogram } from './counts.ts';
import { type LostGame, lastWorthOffering, offerLost } from './lost-games.ts';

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

  /** Games that it played as `player`. */
  add(played: PlayedGames, player: 2 | 3): void {
    const { games, fault, setup } = played;
    const { winsByLength, lossesByLength, lostGames } = this;
    let lastToOffer = lastWorthOffering(lostGames, 0);
    let guesses = 0;
    let hits = 0;
    let wins = 0;
    let guessesInWins = 0;
    for (const game of games) {
      // The processor cannot predict who wins, so adding 0 or 1 is quicker than a branch.
      const won = +(game.winner === player);
      wins += won;
      guessesInWins += won * game.guesses;
      countIn(winsByLength, game.length, won);
      countIn(lossesByLength, game.length, 1 - won);
      if (game.game <= lastToOffer && won === 0 && game.guesses > 0) {
        offerLost(lostGames, played.rowOf(game), 0);
        lastToOffer = lastWorthOffering(lostGames, 0);
      }
      const ownHits = hitsOf(player, game);
      guesses += guessesOf(player, game);
      hits += ownHits;
      if (ownHits > this.longestHitRun && fault === null) {
        this.#findHitRun(played.playOf(game), game.guesses, player);
      }
    }
    if (fault !== null) {
      this.faults[fault] += games.length - wins;
      return;
    }
    this.guesses += guesses;
    this.hits += hits;
    this.winsPlayedOut += wins;
    this.guessesInWins += guessesInWins;
    if (setup.player3 === null) this.#addMisses(played);
  }

  merge(other: Data<StrategyTally>): void {
    for (const key of SUMS) this[key] += other[key];
    for (const key of HISTOGRAMS) mergeHistogram(this[key], other[key]);
    for (const fault of FAULTS) this.faults[fault] += other.faults[fault];
    this.longestHitRun = Math.max(this.longestHitRun, other.longestHitRun);
    for (const game of other.lostGames) offerLost(this.lostGames, game, game.badness);
  }

  #addMisses(played: PlayedGames): void {
    const cannotLose = played.setup.lives === Number.POSITIVE_INFINITY;
    for (const game of played.games) {
      const { misses } = game;
      countIn(this.gamesByMisses, misses);
      if (cannotLose && misses > 0 && game.game <= lastWorthOffering(this.lostGames, misses)) {
        offerLost(this.lostGames, played.rowOf(game), misses);
      }
    }
  }

  #findHitRun(play: Play, turns: number, player: 2 | 3): void {
    for (let turn = 0, run = 0; turn < turns; turn++) {
      if (play.playerAt(turn) !== player) continue;
      run = play.isHitAt(turn) ? run + 1 : 0;
      this.longestHitRun = Math.max(this.longestHitRun, run);
    }
  }
}
