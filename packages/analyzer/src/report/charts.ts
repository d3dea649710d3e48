// The kinds of chart, drawn to SVG by Observable Plot.
import { grouped, printable } from '@hangman-lab/messages';
import { widthOf } from '@hangman-lab/terminal/layout';
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { percent } from '../figures.ts';
import type { Interval } from '../inference/distributions.ts';
import { Html, html } from './html.ts';
import type { Pen } from './palette.ts';

const WIDE = 720;
const NARROW = 340;
const ROW_HEIGHT = 28;
const CHARACTER_WIDTH = 7;
const NEUTRAL = '#66788a';
const FAINT = '#b8c0c8';

/** A chart at a given width. */
export type Chart = (width: number) => Plot.PlotOptions;

export interface Axis {
  readonly label: string;
  readonly format: (value: number) => string;
  readonly domain?: Interval;
  /** A value to mark with a line, such as an even share. */
  readonly reference?: number;
}

export interface Dot {
  readonly label: string;
  readonly value: number;
  readonly text: string;
  readonly interval: Interval | null;
  readonly colour: string;
}

export interface Line {
  readonly pen: Pen;
  readonly points: readonly { x: number; y: number; interval?: Interval }[];
}

/** Drawn twice, and shown by the page's width: scaled down to a phone, its text would be specks. */
export function chartHtml(chart: Chart, description: string): Html {
  const { document } = parseHTML('<html><body></body></html>');
  const [wide, narrow] = [WIDE, NARROW].map((width) => {
    const svg = Plot.plot({ document, width, className: 'plot', ...chart(width) });
    // The page styles the charts once, and tenths of a pixel are fine enough.
    svg.querySelector('style')?.remove();
    for (const path of svg.querySelectorAll('path')) {
      path.setAttribute('d', path.getAttribute('d')?.replace(/(\.\d)\d+/g, '$1') ?? '');
    }
    return new Html(svg.outerHTML);
  });
  return html`<div class="chart" role="img" aria-label="${description}"><div class="wide">${wide}</div><div class="narrow">${narrow}</div></div>\n`;
}

/** Labels down the left side, which take at most two fifths of the chart. */
function sideLabels(
  labels: readonly string[],
  width: number,
): { readonly marginLeft: number; readonly axis: Plot.Markish } {
  const shown = labels.map(printable);
  const needed = CHARACTER_WIDTH * Math.max(...shown.map(widthOf)) + 12;
  const marginLeft = Math.min(needed, 0.4 * width);
  const axis = Plot.axisY({
    label: null,
    tickSize: 0,
    tickFormat: (row: number) => shown[row],
    ...(needed > marginLeft && { textOverflow: 'ellipsis-middle', lineWidth: marginLeft / 13.5 }),
  });
  return { marginLeft, axis };
}

function xScale({ label, format, domain }: Axis, width: number): Plot.ScaleOptions {
  return {
    label,
    domain,
    tickFormat: format,
    ticks: width === NARROW ? 3 : 6,
    labelAnchor: 'center',
    labelArrow: false,
    labelOffset: 38,
  };
}

function yScale({ label, format, domain }: Axis): Plot.ScaleOptions {
  return { label, domain, tickFormat: format, ticks: 5, grid: true, labelArrow: false };
}

/** A figure for each row, with its interval. */
export function dotChart(dots: readonly Dot[], axis: Axis): Chart {
  const row = (_: Dot, index: number): number => index;
  const colour = (dot: Dot): string => dot.colour;
  return (width) => {
    const labels = sideLabels(
      dots.map(({ label }) => label),
      width,
    );
    return {
      height: ROW_HEIGHT * dots.length + 52,
      marginTop: 6,
      marginBottom: 46,
      marginLeft: labels.marginLeft,
      marginRight: 62,
      x: { ...xScale(axis, width), grid: true, nice: true, inset: 6 },
      y: { type: 'point', domain: [...dots.keys()] },
      color: { type: 'identity' },
      marks: [
        labels.axis,
        axis.reference === undefined ? null : Plot.ruleX([axis.reference], { stroke: FAINT }),
        Plot.ruleY(dots, {
          y: row,
          x1: ({ interval, value }: Dot) => interval?.[0] ?? value,
          x2: ({ interval, value }: Dot) => interval?.[1] ?? value,
          stroke: colour,
          strokeWidth: 3,
          strokeLinecap: 'round',
        }),
        Plot.dot(dots, { y: row, x: 'value', fill: colour, r: 4.5 }),
        Plot.text(dots, { y: row, text: 'text', frameAnchor: 'right', dx: 58, fontWeight: 600 }),
      ],
    };
  };
}

/** Bars that lie down, one for each label. */
export function barChart(bars: readonly { label: string; value: number }[], axis: Axis): Chart {
  return (width) => {
    const labels = sideLabels(
      bars.map(({ label }) => label),
      width,
    );
    return {
      height: 22 * bars.length + 52,
      marginTop: 6,
      marginBottom: 46,
      marginLeft: labels.marginLeft,
      x: { ...xScale(axis, width), grid: true, nice: true },
      y: { type: 'band', domain: [...bars.keys()] },
      marks: [labels.axis, Plot.barX(bars, { y: (_, row) => row, x: 'value', fill: NEUTRAL })],
    };
  };
}

/** Ticks for an axis of whole numbers, few enough to fit. */
function wholeTicks(values: readonly number[], width: number): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [1, 2, 5, 10].find((each) => (most - least) / each <= width / 34) ?? 20;
  return Array.from({ length: most - least + 1 }, (_, index) => least + index).filter(
    (value) => value % step === 0,
  );
}

const UPRIGHT = { height: 260, marginTop: 28, marginBottom: 46, marginLeft: 48, marginRight: 24 };

export function histogramChart(bins: readonly { x: number; y: number }[], x: Axis, y: Axis): Chart {
  const values = bins.map((bin) => bin.x);
  return (width) => ({
    ...UPRIGHT,
    x: { ...xScale(x, width), type: 'band', ticks: wholeTicks(values, width) },
    y: yScale(y),
    marks: [Plot.barY(bins, { x: 'x', y: 'y', fill: NEUTRAL }), Plot.ruleY([0])],
  });
}

function bandMark({ pen, points }: Line, fillOpacity: number): Plot.Markish {
  const banded = points.flatMap(({ x, interval }) =>
    interval ? { x, y1: interval[0], y2: interval[1] } : [],
  );
  return Plot.areaY(banded, { x: 'x', y1: 'y1', y2: 'y2', fill: pen.colour, fillOpacity });
}

function lineMark({ pen, points }: Line): Plot.Markish {
  return Plot.line(points, {
    x: 'x',
    y: 'y',
    stroke: pen.colour,
    strokeWidth: 2,
    strokeDasharray: pen.dash,
  });
}

/** Lines over whole numbers, such as word lengths. */
export function lineChart(lines: readonly Line[], x: Axis, y: Axis): Chart {
  const values = lines.flatMap(({ points }) => points.map((point) => point.x));
  return (width) => ({
    ...UPRIGHT,
    x: { ...xScale(x, width), ticks: wholeTicks(values, width), inset: 8 },
    y: { ...yScale(y), zero: true, nice: true },
    marks: lines.flatMap((line) => [
      lineMark(line),
      Plot.dot(line.points, { x: 'x', y: 'y', fill: line.pen.colour, r: 2.5 }),
    ]),
  });
}

/** Lines over named steps, with an interval at each point. A point's `x` is the index of its step. */
export function stepChart(
  lines: readonly Line[],
  steps: readonly string[],
  x: Axis,
  y: Axis,
): Chart {
  const longest = Math.max(...steps.map((step) => step.length));
  return (width) => {
    const stride = Math.ceil((steps.length * (CHARACTER_WIDTH * longest + 12)) / (width - 72));
    return {
      ...UPRIGHT,
      x: {
        ...xScale(x, width),
        type: 'point',
        domain: [...steps.keys()],
        ticks: [...steps.keys()].filter((step) => step % stride === 0),
        tickFormat: (step: number) => steps[step],
      },
      y: { ...yScale(y), nice: true },
      marks: lines.flatMap(({ pen, points }) => [
        Plot.ruleX(points, {
          x: 'x',
          y1: (point) => point.interval?.[0] ?? point.y,
          y2: (point) => point.interval?.[1] ?? point.y,
          stroke: pen.colour,
          strokeWidth: 3,
          strokeOpacity: 0.35,
        }),
        lineMark({ pen, points }),
        Plot.dot(points, { x: 'x', y: 'y', fill: pen.colour, r: 3.5 }),
      ]),
    };
  };
}

/** Lines with their intervals as bands, over a logarithmic count. */
export function bandChart(lines: readonly Line[], x: Axis, y: Axis): Chart {
  const counts = lines.flatMap(({ points }) => points.map((point) => point.x));
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const multiples = most / least > 50 ? [1] : [1, 2, 5];
  const ticks = Array.from({ length: 11 }, (_, power) =>
    multiples.map((each) => each * 10 ** power),
  )
    .flat()
    .filter((count) => count >= least && count <= most);
  const short = new Intl.NumberFormat('en', { notation: 'compact' });
  return (width) => ({
    ...UPRIGHT,
    x: {
      ...xScale(x, width),
      type: 'log',
      ticks: ticks.length > 1 ? ticks : [least, most],
      tickFormat: (count: number) => (count < 10_000 ? grouped(count) : short.format(count)),
    },
    y: yScale(y),
    // Many bands on top of each other would be mud.
    marks: [
      ...lines.map((line) => bandMark(line, lines.length > 3 ? 0.08 : 0.15)),
      ...lines.map(lineMark),
    ],
  });
}

/** `shares[row][column]`, from orange for losing through white to purple for winning. */
export function heatMap(names: readonly string[], shares: readonly (number | null)[][]): Chart {
  const cells = shares.flatMap((row, y) =>
    row.flatMap((share, x) => (share === null ? [] : { x, y, share })),
  );
  const blanks = shares.flatMap((row, y) =>
    row.flatMap((share, x) => (share === null ? { x, y } : [])),
  );
  const places = [...names.keys()];
  return (width) => {
    const labels = sideLabels(
      names.map((name, index) => `(${index + 1}) ${name}`),
      width,
    );
    const cellWidth = Math.min(76, (width - labels.marginLeft) / names.length);
    const write = ({ share }: { share: number }): string =>
      cellWidth < 40 ? String(Math.round(100 * share)) : percent(share, 0);
    return {
      height: 34 * names.length + 26,
      marginTop: 24,
      marginBottom: 2,
      marginLeft: labels.marginLeft,
      marginRight: width - labels.marginLeft - cellWidth * names.length,
      padding: 0.06,
      x: { axis: 'top', label: null, domain: places, tickSize: 0, tickFormat: (x) => `(${x + 1})` },
      y: { domain: places },
      color: { type: 'linear', domain: [0, 0.5, 1], range: ['#f1a340', '#f4f4f4', '#998ec3'] },
      marks: [
        labels.axis,
        Plot.text(blanks, { x: 'x', y: 'y', text: () => '·', fill: NEUTRAL }),
        Plot.cell(cells, { x: 'x', y: 'y', fill: 'share', rx: 3 }),
        cellWidth < 18 ? null : Plot.text(cells, { x: 'x', y: 'y', text: write }),
      ],
    };
  };
}
