// One colour for each strategy, kept throughout the report.
import { type Html, html } from './html.ts';

/** Okabe and Ito's colours for colour-blind readers, less the yellow, then some of Paul Tol's. */
const COLOURS = [
  '#0072b2',
  '#e69f00',
  '#009e73',
  '#cc79a7',
  '#56b4e9',
  '#d55e00',
  '#222222',
  '#999933',
  '#882255',
  '#332288',
  '#888888',
];

/** Lines differ in their dashes too, for grey print and for when the colours run out. */
const DASHES = ['none', '6 3', '2 3'];

export interface Pen {
  readonly colour: string;
  readonly dash: string;
}

export type Palette = (strategy: string) => Pen;

export function paletteFor(strategies: readonly string[]): Palette {
  const names = [...new Set(strategies)];
  return (strategy) => {
    const index = names.indexOf(strategy);
    return {
      colour: COLOURS[index % COLOURS.length],
      dash: DASHES[names.length > 3 ? index % DASHES.length : 0],
    };
  };
}

/** What a line of a chart stands for. */
export interface Key {
  readonly name: string;
  readonly pen: Pen;
}

export function legend(strategies: readonly string[], palette: Palette): Key[] {
  return strategies.map((name) => ({ name, pen: palette(name) }));
}

export function strokeOf({ colour, dash }: Pen): Html {
  return html`<path d="M0 4H24" stroke="${colour}" stroke-width="3" stroke-dasharray="${dash}"/>`;
}

export function legendHtml(keys: readonly Key[]): Html {
  const items = keys.map(
    ({ name, pen }) =>
      html`<li><svg width="24" height="8" aria-hidden="true">${strokeOf(pen)}</svg>${name}</li>`,
  );
  return html`<ul class="legend">${items}</ul>\n`;
}
