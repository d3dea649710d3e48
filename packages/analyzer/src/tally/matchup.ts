// The counts of all games of one run with the same guessers in the same seats.
import type { GameRow, GameSetup } from '@hangman-lab/formats/results';
import type { Play } from '../input/play.ts';
import { Counts, countIn, type Data, type Histogram, mergeHistogram } from './counts.ts';
import { DealIndex } from './deal-index.ts';
import type { Dealing } from './dealing.ts';
import { Seat } from './seat.ts';

/** A word list is its words, whatever its file is called. */
export function wordListId(label: string): string {
  return label.slice(label.lastIndexOf('@') + 1).toLowerCase();
}

/** A set of different words or games stops growing at this size, and then means "many". */
export const FEW = 500;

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

function mergeFew<Item>(few: Set<Item>, others: ReadonlySet<Item>): void {
  for (const item of others) if (few.size < FEW) few.add(item);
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
  readonly gamesByLength: Histogram = [];
  readonly distinctWords = new Set<string>();
  /** The fingerprints of games that were not forfeited. */
  readonly distinctGames = new Set<number>();
  /** The slots of all counts by deal. They are read through `deals.ts`. */
  index = new DealIndex();
  readonly chooserWinsByDeal = new Counts();
  /** In duels only. */
  readonly firstGuesserWinsByDeal = new Counts();
  /** In solo only, as are the next three. */
  readonly missesByDeal = new Counts();
  readonly guessesByDeal = new Counts();
  readonly forfeitsByDeal = new Counts();
  readonly gamesByMisses: Histogram = [];

  constructor(setup: GameSetup, dealing: Dealing) {
    const { player2, player3 } = setup;
    this.setup = setup;
    this.dealing = dealing;
    const second = new Seat(2, player2);
    this.seats = player3 === null ? [second] : [second, new Seat(3, player3)];
  }

  add(row: GameRow, play: Play, wordId: number): void {
    const { seats, distinctWords, distinctGames } = this;
    const { deal, winner, fault } = row;
    const slot = this.index.enter(deal);
    this.dealing.add(deal, wordId);
    this.games++;
    countIn(this.gamesByLength, play.length);
    if (distinctWords.size < FEW) distinctWords.add(this.dealing.wordWithId(wordId));
    if (fault !== null) this.forfeits++;
    else if (distinctGames.size < FEW) distinctGames.add(fingerprintOf(row));
    if (winner === 1) this.chooserWinsByDeal.add(slot, 1);
    seats[0].add(row, play, slot);
    if (seats.length === 2) {
      seats[1].add(row, play, slot);
      if (winner === row.first) this.firstGuesserWinsByDeal.add(slot, 1);
    } else if (fault === null) {
      this.missesByDeal.add(slot, play.misses);
      this.guessesByDeal.add(slot, row.guesses);
      countIn(this.gamesByMisses, play.misses);
    } else this.forfeitsByDeal.add(slot, 1);
  }

  merge(other: Data<Matchup>): void {
    this.games += other.games;
    this.forfeits += other.forfeits;
    mergeHistogram(this.gamesByLength, other.gamesByLength);
    mergeHistogram(this.gamesByMisses, other.gamesByMisses);
    mergeFew(this.distinctWords, other.distinctWords);
    mergeFew(this.distinctGames, other.distinctGames);
    for (const [place, seat] of this.seats.entries()) seat.merge(other.seats[place]);
    const others = countsByDeal(other);
    for (const [place, counts] of countsByDeal<Matchup>(this).entries()) {
      counts.paste(others[place], other.index.size, this.index.size);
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
