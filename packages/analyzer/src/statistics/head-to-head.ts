// Who beats whom: each pair of strategies, and the ratings that follow from all the pairs.
import { agreeingInterval } from '../inference/agreement.ts';
import { holm, type Interval } from '../inference/distributions.ts';
import { effectiveGames, rateInterval } from '../inference/estimate.ts';
import type { Meeting } from '../inference/meetings.ts';
import { type Elo, type RatedGroup, rate } from '../inference/rated-group.ts';
import { type ShareTest, testAgainstHalf } from '../inference/sign-test.ts';
import { entryOf } from '../tally/counts.ts';
import { chooserWinsPerGame, type Place, winsOf, winsPerDecidedGame } from '../tally/deals.ts';
import { alphabetically } from './ranking.ts';
import type { PlacesByStrategy } from './strategies.ts';

/** One pair. `strategy` is the one that won at least as many games as the other. */
export interface HeadToHead {
  readonly strategy: string;
  readonly opponent: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly chooserWins: number;
  /** Of the games that a guesser won. */
  readonly winShare: number | null;
  readonly interval: Interval | null;
  /** What people are shown: `interval`, unless that would contradict `pAdjusted`. */
  readonly shownInterval: Interval | null;
  readonly effectiveGames: number;
  readonly p: number;
  /** Corrected for the number of pairs. */
  readonly pAdjusted: number;
}

export interface EloRating extends Elo {
  readonly name: string;
  /** Ratings can be compared only within a group: strategies of different groups never met. */
  readonly group: number;
}

export interface RatingGroup {
  readonly group: number;
  readonly best: string;
  readonly second: string;
  readonly lead: Elo;
  readonly isPadded: boolean;
}

export interface Ratings {
  /** Best first. */
  readonly ratings: readonly EloRating[];
  readonly ratingGroups: readonly RatingGroup[];
}

export interface Pair extends Meeting {
  readonly games: number;
  /** The games in which `a` went first. */
  readonly aFirst: number;
  readonly test: ShareTest;
}

/** The places of `a` against `b`, and of `b` against `a`. */
function pairOf(a: string, b: string, own: readonly Place[], others: readonly Place[]): Pair {
  let [aWins, bWins, games, aFirst] = [0, 0, 0, 0];
  for (const { matchup, seat, rival } of own) {
    aWins += seat.wins;
    bWins += rival?.wins ?? 0;
    games += matchup.games;
    aFirst += seat.wentFirst;
  }
  if (aWins < bWins) return pairOf(b, a, others, own);
  const share = winsPerDecidedGame(own);
  const chooserWins = games - aWins - bWins;
  const matchups = chooserWins === 0 ? [] : own.map(({ matchup }) => matchup);
  const wins = [
    { count: aWins, byDeal: share.amount },
    { count: bWins, byDeal: winsOf(others) },
    { count: chooserWins, byDeal: chooserWinsPerGame(matchups).amount },
  ] as const;
  return { a, b, wins, games, aFirst, test: testAgainstHalf(share) };
}

/** Each pair of different strategies once, from the side of the one that is ahead. */
export function pairsIn(places: PlacesByStrategy): Pair[] {
  const pairs: Pair[] = [];
  for (const [a, own] of places) {
    const byOpponent = new Map<string, [Place[], Place[]]>();
    for (const place of own) {
      const { matchup, seat, rival } = place;
      if (rival === undefined || rival.strategy <= a) continue;
      const sides = entryOf(byOpponent, rival.strategy, (): [Place[], Place[]] => [[], []]);
      sides[0].push(place);
      sides[1].push({ matchup, seat: rival, rival: seat });
    }
    for (const [b, sides] of byOpponent) pairs.push(pairOf(a, b, ...sides));
  }
  return pairs.sort((x, y) => alphabetically(x.a, y.a) || alphabetically(x.b, y.b));
}

export function headToHead(pairs: readonly Pair[]): HeadToHead[] {
  const adjusted = holm(pairs.map(({ test }) => test.p));
  return pairs.map(({ a, b, wins: [won, lost, neither], games, test: { share, p } }, index) => {
    const interval = won.count === 0 ? null : rateInterval(share);
    const pAdjusted = adjusted[index];
    return {
      strategy: a,
      opponent: b,
      games,
      wins: won.count,
      losses: lost.count,
      chooserWins: neither.count,
      winShare: interval && share.value,
      interval,
      shownInterval:
        interval && agreeingInterval({ value: share.value, interval, p: pAdjusted }, 0.5),
      effectiveGames: interval ? effectiveGames(share) : 0,
      p,
      pAdjusted,
    };
  });
}

/** `[row][column]`: the share of their decided games that one won against the other, if any. */
export function sharesAmong(
  names: readonly string[],
  pairs: readonly HeadToHead[],
): (number | null)[][] {
  const shares = names.map(() => names.map((): number | null => null));
  for (const { strategy, opponent, winShare } of pairs) {
    const [row, column] = [names.indexOf(strategy), names.indexOf(opponent)];
    if (row < 0 || column < 0 || winShare === null) continue;
    shares[row][column] = winShare;
    shares[column][row] = 1 - winShare;
  }
  return shares;
}

/** A strategy is rated once a guesser has won one of its games. */
export function ratedGroups(
  pairs: readonly Pair[],
  dealsOf: (name: string) => number,
): RatedGroup[] {
  const rated = new Set(pairs.flatMap(({ a, b, wins }) => (wins[0].count > 0 ? [a, b] : [])));
  return rate(
    pairs.filter(({ a, b }) => rated.has(a) && rated.has(b)),
    dealsOf,
  );
}

/** Strategies that won equally often get ratings that differ only by rounding. */
function byRating(a: EloRating, b: EloRating): number {
  return Math.abs(a.elo - b.elo) < 1e-6 ? alphabetically(a.name, b.name) : b.elo - a.elo;
}

export function ratingsOf(groups: readonly RatedGroup[]): Ratings {
  const ratings = groups
    .flatMap((group, index) =>
      group.names.map((name) => ({ name, ...group.ratingOf(name), group: index + 1 })),
    )
    .sort(byRating);
  return {
    ratings,
    ratingGroups: groups.map((each, index) => {
      const [best, second] = ratings.flatMap(({ name, group }) =>
        group === index + 1 ? name : [],
      );
      const { isPadded } = each;
      return { group: index + 1, best, second, lead: each.lead(best, second), isPadded };
    }),
  };
}
