// One panel as an SVG file that stands alone, with its title, its legend and how to read it.
import { printable } from '@hangman-lab/messages';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Report } from '../findings/report.ts';
import { CHARACTER_WIDTH, plotOf, WIDE } from './charts.ts';
import { GENERATOR, Html, html } from './html.ts';
import { type Key, strokeOf } from './palette.ts';
import { panelNamed } from './panel-list.ts';
import type { Panel } from './panels.ts';

const MARGIN = 20;
const LINE_HEIGHT = 20;
/** The width of a legend's sample of a line, with the gap after it. */
const SAMPLE = 30;

/** Parts of the picture, and where the next may begin. */
interface Stack {
  readonly parts: Html[];
  bottom: number;
}

function addText(stack: Stack, text: string, size: number, attributes: Html): void {
  const columns = Math.floor(WIDE / (0.58 * size));
  for (const line of wrapAnsi(printable(text), columns, { hard: true }).split('\n')) {
    stack.bottom += size + 6;
    stack.parts.push(
      html`<text y="${stack.bottom - 6}" font-size="${size}" ${attributes}>${line}</text>\n`,
    );
  }
}

function addLegend(stack: Stack, keys: readonly Key[]): void {
  let x = WIDE;
  for (const { name, pen } of keys) {
    const width = SAMPLE + CHARACTER_WIDTH * stringWidth(printable(name)) + MARGIN;
    if (x + width > WIDE) [x, stack.bottom] = [0, stack.bottom + LINE_HEIGHT];
    stack.parts.push(
      html`<g transform="translate(${x} ${stack.bottom - 8})">${strokeOf(pen)}<text x="${SAMPLE}" y="8">${name}</text></g>\n`,
    );
    x += width;
  }
}

export function pictureOf({ title, lead, legend = [], chart }: Panel): string {
  const stack: Stack = { parts: [], bottom: 0 };
  addText(stack, title, 18, html`font-weight="600"`);
  addText(stack, lead, 13, html`fill="#55626f"`);
  addLegend(stack, legend);
  const plot = plotOf(chart, WIDE);
  const top = stack.bottom + 8;
  for (const [name, value] of Object.entries({ y: top, 'font-size': 12, overflow: 'visible' })) {
    plot.setAttribute(name, String(value));
  }
  const [width, height] = [WIDE, top + Number(plot.getAttribute('height'))].map(
    (size) => size + 2 * MARGIN,
  );
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="12" fill="#1c2530" color="#1c2530">
<!-- ${new Html(GENERATOR)} -->
<title>${title}</title>
<rect width="100%" height="100%" fill="#fff"/>
<g transform="translate(${MARGIN} ${MARGIN})">
${stack.parts}${new Html(plot.outerHTML)}
</g>
</svg>
`.source;
}

export function pictureNamed(report: Report, name: string): string {
  return pictureOf(panelNamed(report, name));
}
