// The report's panels, each a chart with its figures. One shows only if it has something to say.

import { grouped } from '@hangman-lab/messages';
import { decimal, percent, rateWithRange, signed } from '../figures.ts';
import type { Comparison } from '../findings/comparison.ts';
import type { Section } from '../findings/summary.ts';
import { type TableBlock, table } from '../render/document.ts';
import { sharesAmong } from '../statistics/head-to-head.ts';
import { leadersOf } from '../statistics/ranking.ts';
import type { SettlingPoint } from '../statistics/settling.ts';
import { type StrategyFigures, tieBreaker } from '../statistics/strategies.ts';
import type { WordRankings } from '../statistics/words.ts';
import { entriesOf, entriesTable } from '../views/comparison.ts';
import { guessesSentence, histogramTable } from '../views/game-tables.ts';
import {
  byLengthTable,
  COST_NAMES,
  type Cost,
  costTable,
  hasLivesTable,
  isAlwaysWon,
  leadersSentences,
  livesTable,
  pairsTable,
  ratedNames,
  ratingsByGroup,
  ratingsTable,
  winRatesTable,
} from '../views/strategy-tables.ts';
import { rankingBasis, rankingTable } from '../views/words.ts';
import { type Axis, barChart, type Chart, type Dot, dotChart, heatMap } from './charts.ts';
import { type Key, legend, type Palette } from './palette.ts';
import { bandChart, type ChartLine, histogramChart, lineChart } from './upright-charts.ts';

export interface Panel {
  /** For `--chart`. */
  readonly name: string;
  readonly title: string;
  /** How to read the chart. */
  readonly lead: string;
  readonly chart: Chart;
  /** Where the chart does not name its lines itself. */
  readonly legend?: readonly Key[];
  readonly table: TableBlock;
}

const tickPercent = (rate: number): string => `${Number((100 * rate).toFixed(1))}%`;
export const WIN_RATE: Axis = { label: 'Win rate', format: tickPercent, domain: [0, 1] };
const MISSES = costAxis('meanMisses');
const LETTERS: Axis = { label: 'Letters in the word', format: String };
export const INTERVALS =
  'Allowing for luck, the true figure likely lies on the bar through its dot (the 95% interval).';

function namesIn({ strategies }: Section): string[] {
  return leadersOf(strategies).map(({ name }) => name);
}

function winRateDot(strategy: StrategyFigures, label: string, palette: Palette): Dot {
  const { name, winRate, shownInterval: interval } = strategy;
  const [text] = rateWithRange(winRate, interval);
  return { label, value: winRate, text, interval, colour: palette(name).colour };
}

export function costAxis(cost: Cost): Axis {
  return { label: `${COST_NAMES[cost]} per game`, format: String };
}

function costDots(strategy: StrategyFigures, cost: Cost, label: string, palette: Palette): Dot[] {
  const [value, interval] = [strategy[cost], strategy[`${cost}Interval`]];
  if (value === null) return [];
  return [{ label, value, text: decimal(value), interval, colour: palette(strategy.name).colour }];
}

export function winRatesPanel(section: Section, palette: Palette): Panel | undefined {
  if (isAlwaysWon(section)) return undefined;
  const dots = section.strategies.map((each) => winRateDot(each, each.name, palette));
  return {
    name: 'win-rates',
    title: 'Win rates',
    lead: `Each strategy's wins, as a share of all its games. ${INTERVALS}`,
    chart: dotChart(dots, WIN_RATE),
    table: winRatesTable(section),
  };
}

export function costPanel(section: Section, cost: Cost, palette: Palette): Panel | undefined {
  const dots = section.strategies.flatMap((each) => costDots(each, cost, each.name, palette));
  if (dots.length === 0) return undefined;
  const figures = costTable(section, cost);
  return {
    name: COST_NAMES[cost].toLowerCase(),
    title: figures.title,
    lead: `Fewer is better. ${INTERVALS}`,
    chart: dotChart(dots, { ...costAxis(cost), reference: 0 }),
    table: figures,
  };
}

export function livesPanel(section: Section, palette: Palette): Panel | undefined {
  if (!hasLivesTable(section)) return undefined;
  const lines = leadersOf(section.strategies).map(({ name, solvedWithLives }) => ({
    pen: palette(name),
    points: (solvedWithLives ?? []).map(({ lives, rate }) => ({ x: lives, y: rate })),
  }));
  return {
    name: 'lives',
    title: 'How many lives it takes',
    lead: 'The share of the words that would have been solved with each limit on lives.',
    chart: lineChart(lines, { label: 'Lives', format: String }, { ...WIN_RATE, label: 'Solved' }),
    legend: legend(namesIn(section), palette),
    table: livesTable(section),
  };
}

export function ratingsPanel(section: Section, palette: Palette): Panel | undefined {
  const { ratings = [], ratingGroups = [] } = section;
  if (ratings.length === 0) return undefined;
  const dots = ratingsByGroup(section).map(({ name, elo, interval, group }) => ({
    label: ratingGroups.length > 1 ? `${name} (group ${group})` : name,
    value: elo,
    text: signed(elo, 0),
    interval,
    colour: palette(name).colour,
  }));
  return {
    name: 'ratings',
    title: 'Ratings',
    lead: `One number for each strategy's strength, from whom it beat and how often. ${INTERVALS}`,
    chart: dotChart(dots, { label: 'Rating', format: (elo) => signed(elo, 0), reference: 0 }),
    table: ratingsTable(section),
  };
}

export function headToHeadPanel(section: Section): Panel | undefined {
  const names = leadersOf(ratedNames(section));
  if (names.length === 0) return undefined;
  return {
    name: 'head-to-head',
    title: 'Head to head',
    lead: [
      'How often the row beat the column: purple where it won more, orange where it lost more.',
      ...leadersSentences(ratedNames(section)),
    ].join(' '),
    chart: heatMap(names, sharesAmong(names, section.headToHead)),
    table: pairsTable(section),
  };
}

export function guessesPanel(section: Section, withRuns: boolean): Panel | undefined {
  const { guesses } = section;
  const games = section.games - section.forfeits;
  if (games === 0) return undefined;
  const bins = guesses.histogram.map((bin) => ({ x: bin.guesses, y: bin.games / games }));
  return {
    name: 'game-lengths',
    title: 'Guesses per game',
    lead: guessesSentence(section, withRuns),
    chart: histogramChart(
      bins,
      { label: 'Guesses', format: String },
      { label: 'Share of games', format: tickPercent },
    ),
    table: histogramTable(section),
  };
}

/** With fewer words, luck alone can easily move a rate by twenty points. */
const FEW_WORDS = 25;

export function byLengthPanel(section: Section, palette: Palette): Panel | undefined {
  if (section.byLength.length < 2) return undefined;
  const common = { name: 'by-length', title: 'By word length', table: byLengthTable(section) };
  // Games that were dealt one word together tell little more than one of them.
  const isUncertain = (games: number, of: { games: number; deals: number }): boolean =>
    (games * of.deals) / of.games < FEW_WORDS;
  const caution = `rests on fewer than ${FEW_WORDS} words, and may be far from the truth.`;
  if (isAlwaysWon(section)) {
    const deals = Math.max(...section.strategies.map((each) => each.deals));
    const bins = section.byLength.map(({ length, games, meanMisses }) => ({
      x: length,
      y: meanMisses,
      isUncertain: isUncertain(games, { games: section.games, deals }),
    }));
    const lead = `Misses per game, over all the strategies. A pale bar ${caution}`;
    return { ...common, lead, chart: histogramChart(bins, LETTERS, MISSES) };
  }
  const lines = leadersOf(section.strategies).map((strategy) => ({
    pen: palette(strategy.name),
    points: strategy.byLength.map(({ length, games, winRate }) => ({
      x: length,
      y: winRate,
      isUncertain: isUncertain(games, strategy),
    })),
  }));
  return {
    ...common,
    lead: `Each strategy's win rate. A pale, hollow dot ${caution}`,
    chart: lineChart(lines, LETTERS, WIN_RATE),
    legend: legend(namesIn(section), palette),
  };
}

/** The chart's points are for drawing a curve. Every eighth is enough to read. */
const POINTS_A_ROW = 8;

export function settlingPanel(
  section: Section,
  settling: readonly SettlingPoint[],
  palette: Palette,
): Panel | undefined {
  const names = namesIn(section);
  const curves = names.map((name) => settling.filter(({ strategy }) => strategy === name));
  if (isAlwaysWon(section) || curves.every((curve) => curve.length < 3)) return undefined;
  const lines: ChartLine[] = curves.map((curve, index) => ({
    pen: palette(names[index]),
    points: curve.map(({ games, winRate, interval }) => ({ x: games, y: winRate, interval })),
  }));
  const rows = curves.flatMap((curve) =>
    curve.filter((_, index) => (curve.length - 1 - index) % POINTS_A_ROW === 0),
  );
  return {
    name: 'settling',
    title: 'How the win rates settle',
    lead: 'The win rate so far, word by word. Each band shows where the true rate likely lay (the 95% interval).',
    chart: bandChart(lines, { label: 'Games played (log scale)', format: grouped }, WIN_RATE),
    legend: legend(names, palette),
    table: table('Win rate so far', rows, [
      ['Strategy', ({ strategy }) => strategy, 'left'],
      ['Games', ({ games }) => grouped(games)],
      ['Win rate', ({ winRate }) => percent(winRate)],
      ['95% interval', ({ winRate, interval }) => rateWithRange(winRate, interval)[1]],
    ]),
  };
}

export function hardestWordsPanel(words: WordRankings): Panel | undefined {
  if (words.ranked < 2) return undefined;
  // A lost game has as many misses as lives, so among lost words the misses would all be alike.
  const byLosses = words.hardest.every(({ solvedRate }) => solvedRate < 1);
  const bars = words.hardest.map(({ word, games, solvedRate, meanMisses }) => ({
    label: word,
    value: byLosses ? Math.round(games * (1 - solvedRate)) : meanMisses,
  }));
  const losses: Axis = {
    label: 'Games lost',
    format: (n) => (Number.isInteger(n) ? grouped(n) : ''),
  };
  return {
    name: 'hardest-words',
    title: 'The hardest words',
    lead: rankingBasis(words),
    chart: barChart(bars, byLosses ? losses : MISSES),
    table: rankingTable(words, 'hardest'),
  };
}

export function runsPanel(comparison: Comparison, palette: Palette): Panel {
  const sections = comparison.runs.flatMap((run) => run.sections);
  const cost = sections.every(isAlwaysWon) ? tieBreaker(sections[0].rules) : undefined;
  const dots = entriesOf(comparison).flatMap((entry) => {
    const label = `${entry.name} (${entry.run})`;
    return cost ? costDots(entry, cost, label, palette) : winRateDot(entry, label, palette);
  });
  return {
    name: 'runs',
    title: 'Strategies, run by run',
    lead: `The number after each strategy is its run. ${INTERVALS}`,
    chart: dotChart(dots, cost ? { ...costAxis(cost), reference: 0 } : WIN_RATE),
    table: entriesTable(comparison),
  };
}
