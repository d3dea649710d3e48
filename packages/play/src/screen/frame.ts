// Lays a scene out for a terminal of any size. What matters least is dropped first.
import type { Colours } from '@hangman-lab/terminal';
import { pad, widthOf, wrap } from '@hangman-lab/terminal/layout';
import type { Scene } from './screen.ts';
import { spacedOut } from './spacing.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const ORNAMENTS = ['gaps', 'art', 'intro', 'title'] as const;
type Ornament = (typeof ORNAMENTS)[number];

/** What to do without, in the order in which it is tried. */
const SACRIFICES: readonly (readonly Ornament[])[] = [
  [],
  ['gaps'],
  ['art'],
  ['art', 'gaps'],
  ['intro', 'gaps'],
  ['art', 'intro', 'gaps'],
  ORNAMENTS,
];
const GUTTER = 3;
const NARROWEST_PANEL = 24;

function paragraphs(texts: readonly string[] | undefined, width: number): string[] {
  return (texts ?? []).flatMap((text) => wrap(text, width));
}

function stacked(blocks: readonly (readonly string[])[], hasGaps: boolean): string[] {
  const filled = blocks.filter((block) => block.length > 0);
  return filled.flatMap((block, index) => (hasGaps && index > 0 ? ['', ...block] : block));
}

function sideBySide(left: readonly string[], right: readonly string[], width: number): string[] {
  const drop = Math.min(1, Math.max(0, left.length - right.length));
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    (pad(left[row] ?? '', width) + (right[row - drop] ?? '')).trimEnd(),
  );
}

function compose(
  scene: Scene,
  width: number,
  colours: Colours,
  without: readonly Ornament[],
): string[] {
  const hasGaps = !without.includes('gaps');
  const artWidth = Math.max(0, ...(scene.art ?? []).map(widthOf));
  const art = without.includes('art') || artWidth > width ? [] : (scene.art ?? []);
  const room = width - artWidth - GUTTER;
  const longestWord = Math.max(...(scene.board ?? '').split(' ').map(widthOf));
  const isBeside = art.length > 0 && room >= Math.max(NARROWEST_PANEL, 2 * longestWord - 1);
  const panelWidth = isBeside ? room : width;
  const board = scene.board ? spacedOut(scene.board, panelWidth).map(colours.bold) : [];
  const panel = stacked([board, paragraphs(scene.facts, panelWidth)], hasGaps || isBeside);
  const blocks = [
    without.includes('title') ? [] : wrap(colours.bold(colours.cyan(scene.title)), width),
    without.includes('intro') ? [] : paragraphs(scene.intro, width),
    ...(isBeside ? [sideBySide(art, panel, artWidth + GUTTER)] : [art, panel]),
    paragraphs(scene.news, width),
    scene.table?.(width) ?? [],
  ];
  return [...stacked(blocks, hasGaps), ...(hasGaps ? [''] : [])];
}

/** At most `rows` lines, none wider than `columns`. */
export function frameOf(scene: Scene, { columns, rows }: Size, colours: Colours): string[] {
  let lines: string[] = [];
  for (const without of SACRIFICES) {
    lines = compose(scene, columns, colours, without);
    if (lines.length <= rows) break;
  }
  return lines.slice(0, Math.max(0, rows));
}
