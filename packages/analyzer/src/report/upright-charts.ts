// The charts whose values go up the page: histograms and lines.
import { grouped } from '@hangman-lab/messages';
import * as Plot from '@observablehq/plot';
import type { Interval } from '../inference/distributions.ts';
import { type Axis, CHARACTER_WIDTH, type Chart, NEUTRAL, xScale } from './charts.ts';
import type { Pen } from './palette.ts';

interface Point {
  readonly x: number;
  readonly y: number;
  readonly interval?: Interval;
  /** It is drawn faintly, and no line runs through it. */
  readonly isUncertain?: boolean;
}

export interface ChartLine {
  readonly pen: Pen;
  readonly points: readonly Point[];
}

function yScale({ label, format, domain }: Axis): Plot.ScaleOptions {
  return { label, domain, tickFormat: format, ticks: 5, grid: true, labelArrow: false };
}

/** Ticks for an axis of whole numbers, few enough to fit. */
function wholeTicks(values: readonly number[], width: number): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [1, 2, 5, 10].find((each) => (most - least) / each <= width / 34) ?? 20;
  return Array.from({ length: most - least + 1 }, (_, index) => least + index).filter(
    (value) => value % step === 0,
  );
}

const isUncertain = (point: Point): boolean => point.isUncertain === true;
const isSure = (point: Point): boolean => !point.isUncertain;

const UPRIGHT = { height: 260, marginTop: 28, marginBottom: 46, marginLeft: 48, marginRight: 24 };

export function histogramChart(bins: readonly Point[], x: Axis, y: Axis): Chart {
  const values = bins.map((bin) => bin.x);
  return (width) => ({
    ...UPRIGHT,
    x: { ...xScale(x, width), type: 'band', ticks: wholeTicks(values, width) },
    y: yScale(y),
    marks: [
      Plot.barY(bins.filter(isSure), { x: 'x', y: 'y', fill: NEUTRAL }),
      Plot.barY(bins.filter(isUncertain), { x: 'x', y: 'y', fill: NEUTRAL, fillOpacity: 0.3 }),
      Plot.ruleY([0]),
    ],
  });
}

function bandMark({ pen, points }: ChartLine, fillOpacity: number): Plot.Markish {
  const banded = points.flatMap(({ x, interval }) =>
    interval ? { x, y1: interval[0], y2: interval[1] } : [],
  );
  return Plot.areaY(banded, { x: 'x', y1: 'y1', y2: 'y2', fill: pen.colour, fillOpacity });
}

function lineMark({ pen, points }: ChartLine): Plot.Markish {
  return Plot.line(points, {
    x: 'x',
    y: (point: Point) => (isSure(point) ? point.y : null),
    stroke: pen.colour,
    strokeWidth: 2,
    strokeDasharray: pen.dash,
  });
}

/** Lines over whole numbers, such as word lengths. */
export function lineChart(lines: readonly ChartLine[], x: Axis, y: Axis): Chart {
  const values = lines.flatMap(({ points }) => points.map((point) => point.x));
  return (width) => ({
    ...UPRIGHT,
    x: { ...xScale(x, width), ticks: wholeTicks(values, width), inset: 8 },
    y: { ...yScale(y), zero: true, nice: true },
    marks: lines.flatMap((line) => [
      lineMark(line),
      Plot.dot(line.points.filter(isSure), { x: 'x', y: 'y', fill: line.pen.colour, r: 2.5 }),
      Plot.dot(line.points.filter(isUncertain), {
        x: 'x',
        y: 'y',
        stroke: line.pen.colour,
        strokeOpacity: 0.5,
        r: 3,
      }),
    ]),
  });
}

/** Lines over named steps, with an interval at each point. A point's `x` is the index of its step. */
export function stepChart(
  lines: readonly ChartLine[],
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
export function bandChart(lines: readonly ChartLine[], x: Axis, y: Axis): Chart {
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
