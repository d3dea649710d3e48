// The counts of all games of one run with the same guessers in the same seats.
import type { GameRow, GameSetup } from '@hangman-lab/results';
import type { Play } from '../referee/play.ts';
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

function countsByDeal<Of extends Data<Matchup>>(matchup: Of): Of['missesByDeal'][] {
  return [
    ...matchup.seats.map((seat) => seat.winsByDeal),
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

  add(row: GameRow, play: Play, wordId: number): void {
    const { seats, distinctWords, distinctGames } = this;
    const { deal, winner, fault } = row;
    const slot = this.index.enter(deal);
    this.dealing.add(deal, wordId);
    this.games++;
    if (!distinctWords.isFull) distinctWords.add(this.dealing.wordWithId(wordId));
    if (fault !== null) this.forfeits++;
    else if (!distinctGames.isFull) distinctGames.add(fingerprintOf(row));
    if (winner === 1) this.chooserWinsByDeal.add(slot, 1);
    seats[0].add(row, play, slot);
    if (seats.length === 2) {
      seats[1].add(row, play, slot);
      if (winner === row.first) this.firstGuesserWinsByDeal.add(slot, 1);
    } else if (fault === null) {
      this.missesByDeal.add(slot, play.misses);
      this.guessesByDeal.add(slot, row.guesses);
    } else this.forfeitsByDeal.add(slot, 1);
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
      const values = counts.take();
      if (values.length === 0) continue;
      index.forEachSlot(this.index, (from, to) => counts.add(to, values[from] ?? 0));
    }
    return this.index;
  }
}
