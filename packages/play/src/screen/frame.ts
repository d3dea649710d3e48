// Lays a scene out for a terminal of any size. What matters least is dropped first.
import { cellsOf } from '@hangman-lab/games/board';
import type { Colours } from '@hangman-lab/terminal';
import { pad, widthOf, wrap } from '@hangman-lab/terminal/layout';
import type { Scene } from './screen.ts';

const WORD_GAP = '   ';

function fill(pieces: readonly string[], gap: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const joined = `${lines.at(-1)}${gap}${piece}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return lines;
}

/** `S_N M_` gives `S _ N   M _`. A line that breaks inside a word ends in a backslash. */
export function spacedOut(board: string, width: number): string[] {
  const pieces = board.split(' ').flatMap((word) => {
    const cells = cellsOf(word).map(({ text }) => text);
    if (widthOf(cells.join(' ')) <= width) return [cells.join(' ')];
    const parts = fill(cells, ' ', width - 2);
    return parts.map((part, index) => (index < parts.length - 1 ? `${part} \\` : part));
  });
  return fill(pieces, WORD_GAP, width);
}

/** Pairs of lines: the board, and under each letter or blank its position, counted from 1. */
export function numbered(board: string, width: number): [cells: string, positions: string][] {
  const columns = cellsOf(board).map(({ text, position = '' }) => [
    pad(text, 2),
    pad(`${position}`, 2),
  ]);
  const perLine = Math.max(1, Math.min(columns.length, Math.floor((width + 1) / 3)));
  return Array.from({ length: Math.ceil(columns.length / perLine) }, (_, line) => {
    const part = columns.slice(line * perLine, (line + 1) * perLine);
    const row = (index: number): string =>
      part
        .map((column) => column[index])
        .join(' ')
        .trimEnd();
    return [row(0), row(1)];
  });
}

export function boardLines(
  { board, isNumbered }: Scene,
  width: number,
  colours: Colours,
): string[] {
  if (!board) return [];
  if (!isNumbered) return spacedOut(board, width).map(colours.bold);
  return numbered(board, width).flatMap(([cells, positions]) => [
    colours.bold(cells),
    colours.dim(positions),
  ]);
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

type Ornament = 'art' | 'intro' | 'title';
type Block = readonly string[];

/** What to do without, in the order in which it is tried. */
const SACRIFICES: readonly (readonly Ornament[])[] = [
  [],
  ['intro'],
  ['art'],
  ['art', 'intro'],
  ['art', 'intro', 'title'],
];
const GUTTER = 3;
const NARROWEST_PANEL = 24;

function paragraphs(texts: readonly string[] | undefined, width: number): string[] {
  return (texts ?? []).flatMap((text) => wrap(text, width));
}

/** The blocks, with an empty line under as many as there is room for, the lowest first. */
function stacked(blocks: readonly Block[], rows: number): string[] {
  const filled = blocks.filter((block) => block.length > 0);
  const spare = rows - filled.flat().length;
  return filled.flatMap((block, index) =>
    filled.length - index <= spare ? [...block, ''] : block,
  );
}

function sideBySide(left: readonly string[], right: readonly string[], width: number): string[] {
  const drop = Math.min(1, Math.max(0, left.length - right.length));
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    (pad(left[row] ?? '', width) + (right[row - drop] ?? '')).trimEnd(),
  );
}

function compose(
  scene: Scene,
  { columns: width, rows }: Size,
  colours: Colours,
  without: readonly Ornament[],
): Block[] {
  const artWidth = Math.max(0, ...(scene.art ?? []).map(widthOf));
  const art = without.includes('art') || artWidth > width ? [] : (scene.art ?? []);
  const room = width - artWidth - GUTTER;
  const longestWord = Math.max(...(scene.board ?? '').split(' ').map(widthOf));
  const boardWidth = (scene.isNumbered ? 3 : 2) * longestWord - 1;
  const isBeside = art.length > 0 && room >= Math.max(NARROWEST_PANEL, boardWidth);
  const panelWidth = isBeside ? room : width;
  const board = boardLines(scene, panelWidth, colours);
  const facts = paragraphs(scene.facts, panelWidth);
  return [
    without.includes('title') ? [] : wrap(colours.bold(colours.cyan(scene.title)), width),
    without.includes('intro') ? [] : paragraphs(scene.intro, width),
    ...(isBeside
      ? [sideBySide(art, [...board, '', ...facts], artWidth + GUTTER)]
      : [art, board, facts]),
    paragraphs(scene.news, width),
    scene.table?.(width, rows) ?? [],
  ];
}

/** At most `rows` lines, none wider than `columns`. */
export function frameOf(scene: Scene, { columns, rows }: Size, colours: Colours): string[] {
  let blocks: Block[] = [];
  for (const without of SACRIFICES) {
    blocks = compose(scene, { columns, rows }, colours, without);
    if (blocks.flat().length <= rows) break;
  }
  return stacked(blocks, rows).slice(0, Math.max(0, rows));
}
