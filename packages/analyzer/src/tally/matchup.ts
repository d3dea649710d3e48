// The counts of all games with the same guessers in the same seats, on one sequence of deals.
import type { GameRow, Setup } from '@hangman-lab/formats/results';
import type { Play } from '../input/referee.ts';
import { Counts, countIn, type Histogram } from './counts.ts';

/** What one guesser did with its own turns. */
export class Seat {
  readonly player: 2 | 3;
  readonly strategy: string;
  guesses = 0;
  hits = 0;
  longestHitRun = 0;
  wins = 0;
  /** The lengths of the games that it won, added up. */
  guessesInWins = 0;
  readonly winsByDeal = new Counts();
  /** Wins by the number of letters in the word. */
  readonly winsByLength: Histogram = [];

  constructor(player: 2 | 3, strategy: string) {
    this.player = player;
    this.strategy = strategy;
  }

  /** Counts a game in which this guesser had every `stride`-th turn from `firstTurn` on. */
  add(record: GameRow, { hits, length }: Play, firstTurn: number, stride: number): void {
    let turns = 0;
    let hitCount = 0;
    let run = 0;
    let longest = this.longestHitRun;
    for (let turn = firstTurn; turn < record.guesses; turn += stride) {
      // A product, because a branch on hit or miss would be mispredicted half the time.
      run = (run + 1) * hits[turn];
      if (run > longest) longest = run;
      hitCount += hits[turn];
      turns++;
    }
    this.guesses += turns;
    this.hits += hitCount;
    this.longestHitRun = longest;
    if (record.winner !== this.player) return;
    this.wins++;
    this.guessesInWins += record.guesses;
    this.winsByDeal.add(record.deal, 1);
    countIn(this.winsByLength, length);
  }
}

/** A word list is its words, whatever its file is called. */
export function wordListId(label: string): string {
  return label.slice(label.lastIndexOf('@') + 1).toLowerCase();
}

/** Games with the same dealing and the same deal number were given the same word. */
export function dealingOf({ seed, dictionary, chooser }: Setup): string {
  return JSON.stringify([seed, wordListId(dictionary), chooser]);
}

export class Matchup {
  readonly dealing: string;
  /** One in solo, and else two. */
  readonly seats: readonly Seat[];
  games = 0;
  readonly gamesByLength: Histogram = [];
  readonly chooserWinsByDeal = new Counts();
  /** In duels only. */
  readonly firstGuesserWinsByDeal = new Counts();
  /** In solo only, as is `gamesByMisses`. */
  readonly missesByDeal = new Counts();
  readonly gamesByMisses: Histogram = [];

  constructor(setup: Setup) {
    const { player2, player3 } = setup;
    this.dealing = dealingOf(setup);
    this.seats = [new Seat(2, player2), ...(player3 === null ? [] : [new Seat(3, player3)])];
  }

  add(record: GameRow, play: Play): void {
    const { seats } = this;
    const { deal, winner, first } = record;
    this.games++;
    countIn(this.gamesByLength, play.length);
    if (winner === 1) this.chooserWinsByDeal.add(deal, 1);
    if (seats.length === 1) {
      seats[0].add(record, play, 0, 1);
      this.missesByDeal.add(deal, play.misses);
      countIn(this.gamesByMisses, play.misses);
    } else {
      seats[0].add(record, play, first - 2, 2);
      seats[1].add(record, play, 3 - first, 2);
      if (winner === first) this.firstGuesserWinsByDeal.add(deal, 1);
    }
  }
}
