// The report's panels, each a chart with its figures. One shows only if it has something to say.

import { grouped } from '@hangman-lab/messages';
import { decimal, percent, rateWithRange, signed } from '../figures.ts';
import { type Table, table } from '../render/document.ts';
import type { Comparison } from '../statistics/comparison.ts';
import { shareAgainst } from '../statistics/head-to-head.ts';
import type { SettlingPoint } from '../statistics/settling.ts';
import type { StrategyFigures } from '../statistics/strategies.ts';
import type { Section } from '../statistics/summary.ts';
import type { WordRankings } from '../statistics/words.ts';
import { cannotLose } from '../tally/section.ts';
import { entriesOf, entriesTable } from '../views/comparison.ts';
import { guessesSentence, histogramTable } from '../views/game-tables.ts';
import {
  byLengthTable,
  livesTable,
  missesTable,
  pairsTable,
  ratedNames,
  ratingsByGroup,
  ratingsTable,
  winRatesTable,
} from '../views/strategy-tables.ts';
import { rankingBasis, rankingTable } from '../views/words.ts';
import {
  type Axis,
  bandChart,
  barChart,
  type Chart,
  type Dot,
  dotChart,
  heatMap,
  histogramChart,
  type Line,
  lineChart,
} from './charts.ts';
import type { Palette } from './palette.ts';

export interface Panel {
  readonly title: string;
  /** How to read the chart. */
  readonly lead: string;
  readonly chart: Chart;
  /** The strategies to put in a legend, where the chart does not name them itself. */
  readonly legend?: readonly string[];
  readonly table: Table;
}

const tickPercent = (rate: number): string => `${Number((100 * rate).toFixed(1))}%`;
const WIN_RATE: Axis = { label: 'Win rate', format: tickPercent, domain: [0, 1] };
const MISSES: Axis = { label: 'Misses per game', format: String };
const LETTERS: Axis = { label: 'Letters in the word', format: String };
const INTERVALS = 'The lines are 95% intervals.';

function namesIn({ strategies }: Section): string[] {
  return strategies.map(({ name }) => name);
}

function winRateDot(strategy: StrategyFigures, label: string, palette: Palette): Dot {
  const { name, winRate, interval } = strategy;
  const [text] = rateWithRange(winRate, interval);
  return { label, value: winRate, text, interval, colour: palette(name).colour };
}

function missesDot(strategy: StrategyFigures, label: string, palette: Palette): Dot {
  const { name, meanMisses: value, meanMissesInterval: interval } = strategy;
  return { label, value, text: decimal(value), interval, colour: palette(name).colour };
}

export function winRatesPanel(section: Section, palette: Palette): Panel | undefined {
  if (cannotLose(section.rules)) return undefined;
  const dots = section.strategies.map((each) => winRateDot(each, each.name, palette));
  return {
    title: 'Win rates',
    lead: `Each strategy's wins, as a share of all its games. ${INTERVALS}`,
    chart: dotChart(dots, WIN_RATE),
    table: winRatesTable(section),
  };
}

export function missesPanel(section: Section, palette: Palette): Panel | undefined {
  if (section.rules.mode !== 'solo') return undefined;
  const dots = section.strategies.map((each) => missesDot(each, each.name, palette));
  return {
    title: 'Misses per game',
    lead: `Fewer is better. ${INTERVALS}`,
    chart: dotChart(dots, { ...MISSES, reference: 0 }),
    table: missesTable(section),
  };
}

export function livesPanel(section: Section, palette: Palette): Panel | undefined {
  if (!cannotLose(section.rules)) return undefined;
  const lines = section.strategies.map(({ name, solvedWithLives }) => ({
    pen: palette(name),
    points: (solvedWithLives ?? []).map(({ lives, rate }) => ({ x: lives, y: rate })),
  }));
  return {
    title: 'How many lives it takes',
    lead: 'The share of the words that would have been solved with each limit on lives.',
    chart: lineChart(lines, { label: 'Lives', format: String }, { ...WIN_RATE, label: 'Solved' }),
    legend: namesIn(section),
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
    title: 'Ratings',
    lead: `Bradley-Terry ratings, fitted to all the games between strategies. ${INTERVALS}`,
    chart: dotChart(dots, { label: 'Elo', format: (elo) => signed(elo, 0), reference: 0 }),
    table: ratingsTable(section),
  };
}

export function headToHeadPanel(section: Section): Panel | undefined {
  const names = ratedNames(section);
  if (names.length === 0) return undefined;
  const shares = names.map((name) =>
    names.map((other) => shareAgainst(section.headToHead, name, other)),
  );
  return {
    title: 'Head to head',
    lead: 'The percentage of their games that the row won against the column: purple where it won more, orange where it lost more.',
    chart: heatMap(names, shares),
    table: pairsTable(section),
  };
}

export function guessesPanel(section: Section, withRuns: boolean): Panel {
  const { guesses, games } = section;
  const bins = guesses.histogram.map((bin) => ({ x: bin.guesses, y: bin.games / games }));
  return {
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

export function byLengthPanel(section: Section, palette: Palette): Panel | undefined {
  if (section.byLength.length < 2) return undefined;
  const common = { title: 'By word length', table: byLengthTable(section) };
  const caution = 'The longest and shortest words may rest on few games.';
  if (cannotLose(section.rules)) {
    const bins = section.byLength.map(({ length, meanMisses }) => ({ x: length, y: meanMisses }));
    const lead = `Misses per game, over all the strategies. ${caution}`;
    return { ...common, lead, chart: histogramChart(bins, LETTERS, MISSES) };
  }
  const lines = section.strategies.map(({ name, byLength }) => ({
    pen: palette(name),
    points: byLength.map(({ length, winRate }) => ({ x: length, y: winRate })),
  }));
  return {
    ...common,
    lead: `Each strategy's win rate. ${caution}`,
    chart: lineChart(lines, LETTERS, WIN_RATE),
    legend: namesIn(section),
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
  if (cannotLose(section.rules) || curves.every((curve) => curve.length < 3)) return undefined;
  const lines: Line[] = curves.map((curve, index) => ({
    pen: palette(names[index]),
    points: curve.map(({ games, winRate, interval }) => ({ x: games, y: winRate, interval })),
  }));
  const rows = curves.flatMap((curve) =>
    curve.filter((_, index) => (curve.length - 1 - index) % POINTS_A_ROW === 0),
  );
  return {
    title: 'How the win rates settle',
    lead: 'The win rate so far, deal by deal. The bands are 95% intervals.',
    chart: bandChart(lines, { label: 'Games played (log scale)', format: grouped }, WIN_RATE),
    legend: names,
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
    title: 'The hardest words',
    lead: rankingBasis(words),
    chart: barChart(bars, byLosses ? losses : MISSES),
    table: rankingTable(words, 'hardest'),
  };
}

export function runsPanel(comparison: Comparison, palette: Palette): Panel {
  const byMisses = comparison.runs.every(({ sections }) =>
    sections.every(({ rules }) => cannotLose(rules)),
  );
  const dots = entriesOf(comparison).map((entry) =>
    (byMisses ? missesDot : winRateDot)(entry, `${entry.name} (${entry.run})`, palette),
  );
  return {
    title: 'Strategies, run by run',
    lead: `The number after each strategy is its run. ${INTERVALS}`,
    chart: dotChart(dots, byMisses ? { ...MISSES, reference: 0 } : WIN_RATE),
    table: entriesTable(comparison),
  };
}
