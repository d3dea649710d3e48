// The result of a sweep, plotted against each parameter that was swept.

import type { LeaderboardRow, LeaderboardSection } from '../findings/leaderboard.ts';
import type { Interval } from '../inference/distributions.ts';
import { tieBreaker } from '../statistics/strategies.ts';
import { bySweptValue } from '../statistics/sweeps.ts';
import { entryOf } from '../tally/counts.ts';
import { leaderboardTable } from '../views/leaderboard.ts';
import type { Axis } from './charts.ts';
import { legend, paletteFor } from './palette.ts';
import { costAxis, INTERVALS, type Panel, WIN_RATE } from './panels.ts';
import { type ChartLine, stepChart } from './upright-charts.ts';

const MOST_LINES = 8;

type Score = (row: LeaderboardRow) => { y: number; interval: Interval | undefined };

/** The win rate, unless every game was won. The axis spans only what the results do. */
function scoreOf({ rules, rows }: LeaderboardSection): [Axis, Score] {
  if (rules.mode === 'duel' || rows.some(({ winRate }) => winRate < 1)) {
    return [
      { ...WIN_RATE, domain: undefined },
      ({ winRate, shownInterval }) => ({ y: winRate, interval: shownInterval }),
    ];
  }
  const cost = tieBreaker(rules);
  return [
    costAxis(cost),
    (row) => ({ y: row[cost] ?? 0, interval: row[`${cost}Interval`] ?? undefined }),
  ];
}

function sweepPanel(
  section: LeaderboardSection,
  { name, strategies, verdict }: LeaderboardSection['sweeps'][number],
  parameter: string,
): Panel {
  const rows = section.rows.filter((row) => strategies.some((each) => each.name === row.name));
  const [axis, score] = scoreOf({ ...section, rows });
  const steps = [...new Set(strategies.map(({ values }) => values[parameter]))].sort(bySweptValue);
  // A line for each setting of the other parameters. They come best first, as the strategies do.
  const settings = new Map<string, ChartLine['points'][number][]>();
  for (const [index, { values }] of strategies.entries()) {
    const others = Object.entries(values).filter(([key]) => key !== parameter);
    entryOf(settings, others.map((pair) => pair.join('=')).join(', '), () => []).push({
      x: steps.indexOf(values[parameter]),
      ...score(rows[index]),
    });
  }
  const shown = [...settings].slice(0, MOST_LINES);
  const labels = shown.map(([label]) => label);
  const palette = paletteFor(labels);
  const lines = shown.map(([label, points]) => ({
    pen: palette(label),
    points: points.sort((a, b) => a.x - b.x),
  }));
  const cut =
    settings.size > MOST_LINES
      ? ` These are the best ${MOST_LINES} of ${settings.size} lines.`
      : '';
  const title = `${name}: ${axis.label.toLowerCase()} by ${parameter}`;
  // The mark for a tie points at the place above, which may be no part of the sweep.
  const table = leaderboardTable({
    ...section,
    rows: rows.map((row, index) => ({
      ...row,
      tiedWithAbove: row.tiedWithAbove && rows[index - 1]?.place === row.place - 1,
    })),
  });
  return {
    name: 'sweep',
    title,
    lead: `${verdict} ${INTERVALS}${cut}`,
    chart: stepChart(lines, steps, { label: parameter, format: String }, axis),
    legend: labels.length > 1 ? legend(labels, palette) : undefined,
    table: { ...table, title, caption: undefined },
  };
}

export function sweepPanels(section: LeaderboardSection): Panel[] {
  return section.sweeps.flatMap((sweep) =>
    sweep.parameters.map((parameter) => sweepPanel(section, sweep, parameter)),
  );
}
