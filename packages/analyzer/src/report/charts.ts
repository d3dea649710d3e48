// Draws charts to SVG with Observable Plot, and has the kinds that give each name a row.
import { printable } from '@hangman-lab/messages';
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom/worker';
import stringWidth from 'string-width';
import { percent } from '../figures.ts';
import type { Interval } from '../inference/distributions.ts';
import { Html, html } from './html.ts';

export const WIDE = 720;
const NARROW = 340;
const ROW_HEIGHT = 28;
export const CHARACTER_WIDTH = 7;
export const NEUTRAL = '#66788a';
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

export function plotOf(chart: Chart, width: number): Element {
  const { document } = parseHTML('<html><body></body></html>');
  const svg = Plot.plot({ document, width, className: 'plot', ...chart(width) });
  // The page styles the charts once, and tenths of a pixel are fine enough.
  svg.querySelector('style')?.remove();
  for (const path of svg.querySelectorAll('path')) {
    path.setAttribute('d', path.getAttribute('d')?.replace(/(\.\d)\d+/g, '$1') ?? '');
  }
  return svg;
}

/** Drawn twice, and shown by the page's width: scaled down to a phone, its text would be specks. */
export function chartHtml(chart: Chart, description: string): Html {
  const [wide, narrow] = [WIDE, NARROW].map((width) => new Html(plotOf(chart, width).outerHTML));
  return html`<div class="chart" role="img" aria-label="${description}"><div class="wide">${wide}</div><div class="narrow">${narrow}</div></div>\n`;
}

/** Labels down the left side, which take at most two fifths of the chart. */
function sideLabels(
  labels: readonly string[],
  width: number,
): { readonly marginLeft: number; readonly axis: Plot.Markish } {
  const shown = labels.map(printable);
  const needed = CHARACTER_WIDTH * Math.max(...shown.map((name) => stringWidth(name))) + 12;
  const marginLeft = Math.min(needed, 0.4 * width);
  const axis = Plot.axisY({
    label: null,
    tickSize: 0,
    tickFormat: (row: number) => shown[row],
    ...(needed > marginLeft && { textOverflow: 'ellipsis-middle', lineWidth: marginLeft / 13.5 }),
  });
  return { marginLeft, axis };
}

export function xScale({ label, format, domain }: Axis, width: number): Plot.ScaleOptions {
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

/** `shares[row][column]`, from orange for losing through white to purple for winning. */
export function heatMap(names: readonly string[], shares: readonly (number | null)[][]): Chart {
  const cells = shares.flatMap((row, y) =>
    row.flatMap((share, x) => (share === null ? [] : { x, y, share })),
  );
  const blanks = shares.flatMap((row, y) =>
    row.flatMap((share, x) => (share === null ? { x, y } : [])),
  );
  const indexes = [...names.keys()];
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
      x: {
        axis: 'top',
        label: null,
        domain: indexes,
        tickSize: 0,
        tickFormat: (x) => `(${x + 1})`,
      },
      y: { domain: indexes },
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
