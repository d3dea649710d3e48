// The figures of each strategy and each player.
import type { PlayerNumber } from '@hangman-lab/formats/results';
import { sum } from 'simple-statistics';
import type { Interval } from '../inference/distributions.ts';
import { effectiveGames, estimate, meanInterval, rateInterval } from '../inference/estimate.ts';
import { countIn, entryOf, type Histogram } from '../tally/counts.ts';
import {
  decidedGames,
  missesPerGame,
  type Place,
  placesOf,
  quantity,
  winsPerGame,
} from '../tally/deals.ts';
import { cannotLose, type SectionTally } from '../tally/section.ts';
import { alphabetically } from './ranking.ts';

export interface WinRate {
  readonly games: number;
  readonly wins: number;
  readonly winRate: number;
}

export interface StrategyFigures extends WinRate {
  readonly name: string;
  readonly interval: Interval;
  readonly deals: number;
  readonly effectiveGames: number;
  readonly opponents: readonly string[];
  /** Of its own guesses, per game, as are the hits and misses. */
  readonly meanGuesses: number;
  readonly meanHits: number;
  readonly meanMisses: number;
  /** In solo. */
  readonly meanMissesInterval: Interval | null;
  readonly hitRate: number | null;
  readonly longestHitRun: number;
  /** The mean length of the games that it won, in guesses by anyone. */
  readonly meanWinLength: number | null;
  readonly byLength: readonly (WinRate & { readonly length: number })[];
  /** In solo with no limit on lives: the share that it would have solved with each limit. */
  readonly solvedWithLives: readonly { readonly lives: number; readonly rate: number }[] | null;
}

export interface PlayerFigures extends WinRate {
  readonly player: PlayerNumber;
}

/** Of the games that a guesser won. */
export interface FirstGuesserFigures extends WinRate {
  readonly interval: Interval;
}

function winRate(wins: number, games: number): WinRate {
  return { games, wins, winRate: wins / games };
}

function merged(histograms: readonly Histogram[]): Histogram {
  const total: Histogram = [];
  for (const each of histograms) {
    for (const [value, times] of each.entries()) countIn(total, value, times);
  }
  return total;
}

function byLength(places: readonly Place[]): StrategyFigures['byLength'] {
  const wins = merged(places.map(({ seat }) => seat.winsByLength));
  return merged(places.map(({ matchup }) => matchup.gamesByLength)).flatMap((games, length) =>
    games === 0 ? [] : { length, ...winRate(wins[length] ?? 0, games) },
  );
}

/** A word is solved with `lives` lives if it took fewer misses than that. */
function solvedWithLives(places: readonly Place[]): StrategyFigures['solvedWithLives'] {
  const gamesByMisses = merged(places.map(({ matchup }) => matchup.gamesByMisses));
  const games = sum(gamesByMisses);
  return gamesByMisses.map((_, misses) => ({
    lives: misses + 1,
    rate: sum(gamesByMisses.slice(0, misses + 1)) / games,
  }));
}

export function opponentsIn(places: readonly Place[]): string[] {
  return [...new Set(places.flatMap(({ rival }) => rival?.strategy ?? []))].sort();
}

function figuresOf(name: string, places: readonly Place[], tally: SectionTally): StrategyFigures {
  const seats = places.map(({ seat }) => seat);
  const rate = estimate(winsPerGame(places));
  const { games, amount: wins } = rate;
  const guesses = sum(seats.map((seat) => seat.guesses));
  const hits = sum(seats.map((seat) => seat.hits));
  const isSolo = tally.rules.mode === 'solo';
  return {
    name,
    ...winRate(wins, games),
    interval: rateInterval(rate),
    deals: rate.deals,
    effectiveGames: effectiveGames(rate),
    opponents: opponentsIn(places),
    meanGuesses: guesses / games,
    meanHits: hits / games,
    meanMisses: (guesses - hits) / games,
    meanMissesInterval: isSolo ? meanInterval(estimate(missesPerGame(places))) : null,
    hitRate: guesses === 0 ? null : hits / guesses,
    longestHitRun: seats.reduce((longest, seat) => Math.max(longest, seat.longestHitRun), 0),
    meanWinLength: wins === 0 ? null : sum(seats.map((seat) => seat.guessesInWins)) / wins,
    byLength: byLength(places),
    solvedWithLives: cannotLose(tally.rules) ? solvedWithLives(places) : null,
  };
}

/** In order of name. */
export function placesByStrategy(tally: SectionTally): Map<string, Place[]> {
  const places = new Map<string, Place[]>();
  for (const place of placesOf(tally.matchups)) {
    entryOf(places, place.seat.strategy, (): Place[] => []).push(place);
  }
  return new Map([...places].sort(([a], [b]) => alphabetically(a, b)));
}

/** Best first: by win rate, and then by misses. */
export function strategyFigures(tally: SectionTally): StrategyFigures[] {
  return [...placesByStrategy(tally)]
    .map(([name, places]) => figuresOf(name, places, tally))
    .sort((a, b) => b.winRate - a.winRate || a.meanMisses - b.meanMisses);
}

/** The guessers, and then the chooser if the rules let it win. */
export function playerFigures({ matchups, rules }: SectionTally): PlayerFigures[] {
  const games = sum(matchups.map((matchup) => matchup.games));
  const guessers = matchups[0].seats.map(({ player }, index) => ({
    player,
    ...winRate(sum(matchups.map(({ seats }) => seats[index].wins)), games),
  }));
  if (rules.lives === null) return guessers;
  return [...guessers, { player: 1, ...winRate(games - sum(guessers.map((g) => g.wins)), games) }];
}

export function firstGuesserFigures({ matchups, rules }: SectionTally): FirstGuesserFigures | null {
  if (rules.mode === 'solo') return null;
  const rate = estimate({
    amount: matchups.flatMap((matchup) => quantity(matchup, matchup.firstGuesserWinsByDeal)),
    games: matchups.flatMap(decidedGames),
  });
  if (rate.games === 0) return null;
  return { ...winRate(rate.amount, rate.games), interval: rateInterval(rate) };
}
