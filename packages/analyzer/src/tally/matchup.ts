// The counts of all games of one run with the same guessers in the same seats.
import type { GameRow, GameSetup } from '@hangman-lab/results';
import type { PlayedGames } from '../referee/played-games.ts';
import { Counts, type Data, Few } from './counts.ts';
import { DealIndex } from './deal-index.ts';
import type { Dealing } from './dealing.ts';
import type { StrategyTally } from './strategy.ts';

function hashOf(text: string, start: number): number {
  let hash = start;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}

/** A number that is very likely to differ between two games that differ. */
function fingerprintOf({ word, letters, first }: GameRow): number {
  return hashOf(letters, hashOf(word, first + 4 * word.length));
}

/**
 * One guesser's side of a matchup. A tournament has thousands, so a seat keeps only what depends on
 * the opponent, and hands the rest to its strategy's tally.
 */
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

  /** All but `winsByDeal`, whose slots are the matchup's business. */
  add(played: PlayedGames, wins: number, wentFirst: number): void {
    this.wins += wins;
    this.wentFirst += wentFirst;
    this.#overall.add(played, this.player);
  }

  /** Likewise. */
  merge(other: Data<Seat>): void {
    this.wins += other.wins;
    this.wentFirst += other.wentFirst;
  }
}

function countsByDeal<Of extends Data<Matchup>>(matchup: Of): Of['missesByDeal'][] {
  return [
    ...matchup.seats.map((seat) => seat.winsByDeal),
    matchup.gamesByDeal,
    matchup.chooserWinsByDeal,
    matchup.firstGuesserWinsByDeal,
    matchup.missesByDeal,
    matchup.guessesByDeal,
    matchup.forfeitsByDeal,
  ];
}

export class Matchup {
  readonly setup: GameSetup;
  readonly dealing: Dealing;
  /** One in solo, and else two. */
  readonly seats: readonly Seat[];
  /** With the forfeits. */
  games = 0;
  forfeits = 0;
  readonly distinctWords = new Few<string>();
  /** The fingerprints of games that were not forfeited. */
  readonly distinctGames = new Few<number>();
  /** The slots of all counts by deal. They are read through `deals.ts`. */
  index = new DealIndex();
  readonly gamesByDeal = new Counts();
  readonly chooserWinsByDeal = new Counts();
  /** In duels only. */
  readonly firstGuesserWinsByDeal = new Counts();
  /** In solo only, as are the next two. */
  readonly missesByDeal = new Counts();
  readonly guessesByDeal = new Counts();
  readonly forfeitsByDeal = new Counts();

  constructor(setup: GameSetup, dealing: Dealing, seats: readonly Seat[]) {
    this.setup = setup;
    this.dealing = dealing;
    this.seats = seats;
  }

  /** `wordIds` are those of the games' words. */
  add(played: PlayedGames, wordIds: readonly number[]): void {
    const { games, fault } = played;
    const { index, dealing, seats } = this;
    const byWinner = [
      this.chooserWinsByDeal,
      seats[0].winsByDeal,
      seats[seats.length - 1].winsByDeal,
    ];
    const wins = [0, 0, 0];
    let thirdWentFirst = 0;
    for (let at = 0; at < games.length; at++) {
      const { deal, winner, first, misses, guesses } = games[at];
      const slot = index.enter(deal);
      dealing.add(deal, wordIds[at]);
      this.gamesByDeal.add(slot, 1);
      byWinner[winner - 1].add(slot, 1);
      wins[winner - 1]++;
      thirdWentFirst += first - 2;
      if (seats.length === 2) this.firstGuesserWinsByDeal.add(slot, +(winner === first));
      else if (fault === null) {
        this.missesByDeal.add(slot, misses);
        this.guessesByDeal.add(slot, guesses);
      } else this.forfeitsByDeal.add(slot, 1);
    }
    this.games += games.length;
    if (fault !== null) this.forfeits += games.length;
    seats[0].add(played, wins[1], games.length - thirdWentFirst);
    seats.at(1)?.add(played, wins[2], thirdWentFirst);
    this.#addDistinct(played, wordIds);
  }

  merge(other: Data<Matchup>): void {
    this.games += other.games;
    this.forfeits += other.forfeits;
    this.distinctWords.merge(other.distinctWords);
    this.distinctGames.merge(other.distinctGames);
    for (const [at, seat] of this.seats.entries()) seat.merge(other.seats[at]);
    const others = countsByDeal(other);
    for (const [at, counts] of countsByDeal<Matchup>(this).entries()) {
      counts.paste(others[at], other.index.size, this.index.size);
    }
    this.index.append(other.index);
  }

  /** Puts the counts by deal in order, with one slot for each deal. */
  sortDeals(): DealIndex {
    const { index } = this;
    if (index.isSorted) return index;
    this.index = DealIndex.union([index]);
    for (const counts of countsByDeal<Matchup>(this)) {
      if (counts.isEmpty) continue;
      const unsorted = counts.take();
      index.forEachSlot(this.index, (from, to) => counts.add(to, unsorted.at(from)));
    }
    return this.index;
  }

  #addDistinct(played: PlayedGames, wordIds: readonly number[]): void {
    const { distinctWords, distinctGames } = this;
    const { games, fault } = played;
    for (let at = 0; at < games.length && !distinctWords.isFull; at++) {
      distinctWords.add(this.dealing.wordWithId(wordIds[at]));
    }
    for (let at = 0; at < games.length && !distinctGames.isFull && fault === null; at++) {
      distinctGames.add(fingerprintOf(played.rowOf(games[at])));
    }
  }
}
