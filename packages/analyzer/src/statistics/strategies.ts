// The figures of each strategy and each player.
import type { PlayerNumber } from '@hangman-lab/results';
import { sum } from 'simple-statistics';
import type { Interval } from '../inference/distributions.ts';
import {
  effectiveGames,
  estimate,
  meanInterval,
  rateInterval,
  shownRateInterval,
} from '../inference/estimate.ts';
import { entryOf, mergeHistogram } from '../tally/counts.ts';
import {
  firstGuesserWinsPerDecidedGame,
  guessesPerGame,
  missesPerGame,
  type Place,
  placesOf,
  winsPerGame,
} from '../tally/deals.ts';
import { cannotLose, type RecordedRules, type SectionTally } from '../tally/section.ts';
import type { StrategyTally } from '../tally/strategy.ts';
import { alphabetically } from './ranking.ts';

/** In order of name. */
export type PlacesByStrategy = ReadonlyMap<string, readonly Place[]>;

export interface WinRate {
  readonly games: number;
  readonly wins: number;
  readonly winRate: number;
}

export interface StrategyFigures extends WinRate {
  readonly name: string;
  readonly interval: Interval;
  /** What people are shown: `interval`, widened if it rests on few deals that went nearly alike. */
  readonly shownInterval: Interval;
  readonly deals: number;
  readonly effectiveGames: number;
  readonly opponents: readonly string[];
  /** Of its own guesses, per game that was not forfeited, as are the hits and misses. */
  readonly meanGuesses: number | null;
  readonly meanHits: number | null;
  readonly meanMisses: number | null;
  /** In solo, as is the next. */
  readonly meanMissesInterval: Interval | null;
  readonly meanGuessesInterval: Interval | null;
  readonly hitRate: number | null;
  readonly longestHitRun: number;
  /** The mean length of the games that it won, in guesses by anyone. */
  readonly meanWinLength: number | null;
  /** In how many games it guessed first. */
  readonly wentFirst: number;
  /** How many games it forfeited, and why. */
  readonly faults: number;
  readonly faultKinds: Readonly<Record<'error' | 'timeout' | 'illegal', number>>;
  readonly byLength: readonly (WinRate & { readonly length: number })[];
  /** In solo with no limit on lives: the share that it would have solved with each limit. */
  readonly solvedWithLives: readonly { readonly lives: number; readonly rate: number }[] | null;
}

export interface PlayerFigures extends WinRate {
  readonly player: PlayerNumber;
  /** `null` where several strategies took turns at being this player. */
  readonly strategy: string | null;
}

/** Of the games that a guesser won. */
export interface FirstGuesserFigures extends WinRate {
  readonly interval: Interval;
}

export function total<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sofar, item) => sofar + amount(item), 0);
}

function winRate(wins: number, games: number): WinRate {
  return { games, wins, winRate: wins / games };
}

function per(amount: number, count: number): number | null {
  return count === 0 ? null : amount / count;
}

function byLength({ winsByLength, lossesByLength }: StrategyTally): StrategyFigures['byLength'] {
  const gamesByLength = [...winsByLength];
  mergeHistogram(gamesByLength, lossesByLength);
  return gamesByLength.flatMap((games, length) =>
    games === 0 ? [] : { length, ...winRate(winsByLength[length] ?? 0, games) },
  );
}

/** A word is solved with `lives` lives if it took fewer misses than that, and was not forfeited. */
function solvedWithLives(
  { gamesByMisses }: StrategyTally,
  games: number,
): StrategyFigures['solvedWithLives'] {
  return gamesByMisses.map((_, misses) => ({
    lives: misses + 1,
    rate: sum(gamesByMisses.slice(0, misses + 1)) / games,
  }));
}

export function opponentsIn(places: readonly Place[]): string[] {
  const names = new Set<string>();
  for (const { rival } of places) if (rival) names.add(rival.strategy);
  return [...names].sort();
}

export function gamesPlayedOut(places: readonly Place[]): number {
  return total(places, ({ matchup }) => matchup.games - matchup.forfeits);
}

function figuresOf(name: string, places: readonly Place[], tally: SectionTally): StrategyFigures {
  const { rules } = tally;
  const own = tally.strategy(name);
  const { guesses, hits, faults } = own;
  const rate = estimate(winsPerGame(places));
  const { games, amount: wins } = rate;
  const playedOut = gamesPlayedOut(places);
  const isSolo = rules.mode === 'solo';
  return {
    name,
    ...winRate(wins, games),
    interval: rateInterval(rate),
    shownInterval: shownRateInterval(rate),
    deals: rate.deals,
    effectiveGames: effectiveGames(rate),
    opponents: opponentsIn(places),
    meanGuesses: per(guesses, playedOut),
    meanHits: per(hits, playedOut),
    meanMisses: per(guesses - hits, playedOut),
    meanMissesInterval: isSolo ? meanInterval(estimate(missesPerGame(places))) : null,
    meanGuessesInterval: isSolo ? meanInterval(estimate(guessesPerGame(places))) : null,
    hitRate: per(hits, guesses),
    longestHitRun: own.longestHitRun,
    meanWinLength: per(own.guessesInWins, own.winsPlayedOut),
    wentFirst: total(places, ({ seat }) => seat.wentFirst),
    faults: faults.error + faults.timeout + faults.illegal,
    faultKinds: { ...faults },
    byLength: byLength(own),
    // Where a wrong word costs several lives, the misses do not tell how many lives were needed.
    solvedWithLives:
      cannotLose(rules) && rules.wrongWordCost === 1 ? solvedWithLives(own, games) : null,
  };
}

export function placesByStrategy(tally: SectionTally): PlacesByStrategy {
  const places = new Map<string, Place[]>();
  for (const place of placesOf(tally.matchups)) {
    entryOf(places, place.seat.strategy, (): Place[] => []).push(place);
  }
  return new Map([...places].sort(([a], [b]) => alphabetically(a, b)));
}

/** What ranks strategies that win equally often. */
export function tieBreaker({ mode, wholeWord }: RecordedRules): 'meanGuesses' | 'meanMisses' {
  return mode === 'solo' && wholeWord ? 'meanGuesses' : 'meanMisses';
}

/** Best first: by win rate, and then by the tie-breaker. */
export function strategyFigures(places: PlacesByStrategy, tally: SectionTally): StrategyFigures[] {
  const cost = (strategy: StrategyFigures): number =>
    strategy[tieBreaker(tally.rules)] ?? Number.MAX_VALUE;
  return [...places]
    .map(([name, own]) => figuresOf(name, own, tally))
    .sort((a, b) => b.winRate - a.winRate || cost(a) - cost(b));
}

function theOnly(names: readonly string[]): string | null {
  return names.every((name) => name === names[0]) ? names[0] : null;
}

/** The guessers, and then the chooser if it could win. */
export function playerFigures({ matchups, rules }: SectionTally): PlayerFigures[] {
  const games = total(matchups, (matchup) => matchup.games);
  const guessers = matchups[0].seats.map(({ player }, index) => ({
    player,
    ...winRate(
      total(matchups, ({ seats }) => seats[index].wins),
      games,
    ),
    strategy: theOnly(matchups.map(({ seats }) => seats[index].strategy)),
  }));
  const chooserWins = games - total(guessers, ({ wins }) => wins);
  if (rules.lives === null && chooserWins === 0) return guessers;
  const strategy = theOnly(matchups.map(({ setup }) => setup.chooser));
  return [...guessers, { player: 1, ...winRate(chooserWins, games), strategy }];
}

export function firstGuesserFigures({ matchups, rules }: SectionTally): FirstGuesserFigures | null {
  if (rules.mode === 'solo') return null;
  const rate = estimate(firstGuesserWinsPerDecidedGame(matchups));
  if (rate.games === 0) return null;
  return { ...winRate(rate.amount, rate.games), interval: rateInterval(rate) };
}
