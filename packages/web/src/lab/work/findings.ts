// A report as the page shows it: the analyzer's blocks, and its charts drawn, with where each mark leads.
import type { Report } from '@hangman-lab/analyzer/findings/report';
import type { Section } from '@hangman-lab/analyzer/findings/summary';
import type { Block } from '@hangman-lab/analyzer/render/document';
import { plotOf } from '@hangman-lab/analyzer/report/charts';
import { panelsByName, sectionPanels } from '@hangman-lab/analyzer/report/panel-list';
import type { Panel } from '@hangman-lab/analyzer/report/panels';
import { leadersOf } from '@hangman-lab/analyzer/statistics/ranking';
import { comparisonView } from '@hangman-lab/analyzer/views/comparison';
import { botNotes, leaderboardView } from '@hangman-lab/analyzer/views/leaderboard';
import { ratedNames } from '@hangman-lab/analyzer/views/strategy-tables';
import { summaryView } from '@hangman-lab/analyzer/views/summary';
import type { Scale } from '@observablehq/plot';
import { FILTER_BY_HEADER, type Filter } from './filter.ts';

/** Where it starts and how far it reaches, as shares of the chart. */
type Span = readonly [start: number, size: number];

/** A part of a chart that stands for some games. */
export interface Spot {
  readonly across: Span;
  readonly down: Span;
  readonly filter: Filter;
}

export interface DrawnPanel extends Omit<Panel, 'chart'> {
  readonly svg: string;
  readonly spots: readonly Spot[];
}

export interface Findings {
  readonly report: Report;
  readonly warnings: readonly string[];
  /** For each of the summary's sections, and then for the comparison. */
  readonly panels: readonly (readonly DrawnPanel[])[];
  readonly summary: readonly Block[];
  readonly leaderboard: readonly Block[];
  readonly comparison: readonly Block[];
}

const WHOLE: Span = [0, 1];

function spotsIn(plot: Element, { name, table }: Panel, section?: Section): Spot[] {
  const scaleOf = (axis: string): Scale =>
    (plot as Element & { scale(axis: string): Scale }).scale(axis);
  function span(axis: 'x' | 'y', value: number): Span {
    const scale = scaleOf(axis);
    const full = Number(plot.getAttribute(axis === 'x' ? 'width' : 'height'));
    const step = scale.step ?? scale.apply(value + 1) - scale.apply(value);
    const middle = scale.apply(value) + (scale.bandwidth ?? 0) / 2;
    const [start, end] = [Math.max(0, middle - step / 2), Math.min(full, middle + step / 2)];
    return [start / full, (end - start) / full];
  }
  if (section === undefined || name === 'settling') return [];
  if (name === 'head-to-head') {
    return leadersOf(ratedNames(section)).flatMap((strategy, y, names) =>
      names.flatMap((opponent, x) =>
        x === y ? [] : { across: span('x', x), down: span('y', y), filter: { strategy, opponent } },
      ),
    );
  }
  // Any other chart has a mark for each row of its table: names go down, and numbers across.
  const key = FILTER_BY_HEADER[table.headers[0]];
  if (key === undefined) return [];
  const isAcross = table.alignments[0] === 'right';
  if (
    !isAcross &&
    (!scaleOf('y').step || [...(scaleOf('y').domain ?? [])].length !== table.rows.length)
  )
    return [];
  return table.rows.map(([cell], row) => ({
    across: isAcross ? span('x', Number(cell)) : WHOLE,
    down: isAcross ? WHOLE : span('y', row),
    filter: { [key]: cell },
  }));
}

export function findingsOf(report: Report, chartWidth: number): Findings {
  const { summary, leaderboard, comparison } = report;
  const named = [...panelsByName(report)];
  const counts = summary.sections.map((_, index) => sectionPanels(report, index).length);
  const panels = [...counts, named.length].map((count, index) =>
    named.splice(0, count).map(([name, panel]) => {
      const { chart, ...rest } = panel;
      const plot = plotOf(chart, chartWidth);
      const spots = spotsIn(plot, panel, summary.sections[index]);
      return { ...rest, name, svg: plot.outerHTML, spots };
    }),
  );
  return {
    report,
    warnings: [...summary.warnings, ...botNotes(leaderboard)],
    panels,
    summary: summaryView.blocks(summary),
    leaderboard: leaderboardView.blocks(leaderboard),
    comparison: comparison ? comparisonView.blocks(comparison) : [],
  };
}
