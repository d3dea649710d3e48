// Who beats whom: each pair of strategies, and the ratings that follow from all the pairs.
import { sum } from 'simple-statistics';
import { type Elo, type Meeting, rate } from '../inference/bradley-terry.ts';
import { holm, type Interval } from '../inference/distributions.ts';
import { effectiveGames, estimate, rateInterval } from '../inference/estimate.ts';
import { testAgainstHalf } from '../inference/sign-test.ts';
import { type Place, winsPerDecidedGame } from '../tally/deals.ts';
import type { SectionTally } from '../tally/section.ts';
import { opponentsIn, placesByStrategy } from './strategies.ts';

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
  readonly effectiveGames: number;
  readonly p: number;
  /** Corrected for the number of pairs. */
  readonly pAdjusted: number;
}

export interface Rating extends Elo {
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
  readonly ratings: readonly Rating[];
  readonly ratingGroups: readonly RatingGroup[];
}

interface Pair extends Meeting {
  readonly games: number;
}

function pairOf(a: string, b: string, places: readonly Place[]): Pair {
  const meetings = places.filter(({ rival }) => rival?.strategy === b);
  return {
    a,
    b,
    aWins: sum(meetings.map(({ seat }) => seat.wins)),
    bWins: sum(meetings.map(({ rival }) => rival?.wins ?? 0)),
    games: sum(meetings.map(({ matchup }) => matchup.games)),
    share: winsPerDecidedGame(meetings),
  };
}

/** Each pair of different strategies once, from the side of the one that is ahead. */
function pairsIn(tally: SectionTally): Pair[] {
  return [...placesByStrategy(tally)]
    .flatMap(([name, places]) => opponentsIn(places).map((other) => pairOf(name, other, places)))
    .filter(({ a, b, aWins, bWins }) => aWins > bWins || (aWins === bWins && a < b));
}

export function headToHead(tally: SectionTally): HeadToHead[] {
  const pairs = pairsIn(tally);
  const pValues = pairs.map(({ share }) => testAgainstHalf(share));
  const adjusted = holm(pValues);
  const shares = pairs.map(({ aWins, share }) => (aWins === 0 ? null : estimate(share)));
  return pairs.map(({ a, b, aWins, bWins, games }, index) => ({
    strategy: a,
    opponent: b,
    games,
    wins: aWins,
    losses: bWins,
    chooserWins: games - aWins - bWins,
    winShare: shares[index]?.value ?? null,
    interval: shares[index] && rateInterval(shares[index]),
    effectiveGames: shares[index] ? effectiveGames(shares[index]) : 0,
    p: pValues[index],
    pAdjusted: adjusted[index],
  }));
}

/** The share of their decided games that `name` won against `other`, if there were any. */
export function shareAgainst(
  pairs: readonly HeadToHead[],
  name: string,
  other: string,
): number | null {
  for (const { strategy, opponent, winShare } of pairs) {
    if (strategy === name && opponent === other) return winShare;
    if (strategy === other && opponent === name) return winShare === null ? null : 1 - winShare;
  }
  return null;
}

export function ratingsOf(tally: SectionTally): Ratings {
  const groups = rate(pairsIn(tally).filter(({ aWins }) => aWins > 0));
  return {
    ratings: groups
      .flatMap(({ ratings }, index) => ratings.map((rating) => ({ ...rating, group: index + 1 })))
      .sort((a, b) => b.elo - a.elo),
    ratingGroups: groups.map(({ ratings: [best, second], lead, isPadded }, index) => ({
      group: index + 1,
      best: best.name,
      second: second.name,
      lead,
      isPadded,
    })),
  };
}
