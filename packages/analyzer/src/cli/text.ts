// Lays a document out for reading in 80 columns.
import { printable } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { alignColumns, pad, widthOf, wrap } from '@hangman-lab/terminal/layout';
import type { Block, TableBlock } from '../render/document.ts';

const WIDTH = 80;
const INDENT = '  ';
const GAP = 2;
/** Two cells this wide fit on a line, so every column fits beside the first. */
const WIDEST_CELL = 38;
const WIDEST_BAR = 30;
const NARROWEST_BAR = 8;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

function paragraph(text: string, indent = ''): string[] {
  return wrap(printable(text), WIDTH - indent.length).map((line) => indent + line);
}

function bar(length: number, width: number): string {
  const eighths = length > 0 ? Math.max(1, Math.round(8 * length * width)) : 0;
  return '█'.repeat(eighths >> 3) + EIGHTHS[eighths % 8];
}

/** A row whose long cells run on to further lines, so that no name is ever cut. */
function linesOf(row: readonly string[]): string[][] {
  const cells = row
    .map(printable)
    .map((cell) => (widthOf(cell) > WIDEST_CELL ? wrap(cell, WIDEST_CELL) : [cell]));
  const height = Math.max(...cells.map((lines) => lines.length));
  return Array.from({ length: height }, (_, line) => cells.map((lines) => lines[line] ?? ''));
}

/** Splits the columns into sets that each fit the page, all led by those that name a row. */
function panelsOf(widths: readonly number[], keyColumns: number): number[][] {
  const fits = (columns: readonly number[]): boolean =>
    columns.reduce((used, column) => used + GAP + widths[column], INDENT.length - GAP) <= WIDTH;
  const keys = [...widths.keys()].slice(0, keyColumns);
  const panels = [[0]];
  for (let column = 1; column < widths.length; column++) {
    const last = panels[panels.length - 1];
    if (fits([...last, column])) last.push(column);
    else panels.push(fits([...keys, column]) ? [...keys, column] : [0, column]);
  }
  return panels;
}

function tableLines(table: TableBlock, colours: Colours): string[] {
  const [header, ...rows] = [table.headers, ...table.rows].map(linesOf);
  const grid = [...header, ...rows.flat()];
  const bars = [
    ...header.map(() => 0),
    ...rows.flatMap((lines, row) => lines.map((_, line) => (line ? 0 : (table.bars?.[row] ?? 0)))),
  ];
  const widths = table.headers.map((_, column) =>
    grid.reduce((widest, cells) => Math.max(widest, widthOf(cells[column])), 0),
  );
  return panelsOf(widths, table.keyColumns ?? 1).flatMap((columns, panel) => {
    const width = columns.reduce((total, column) => total + widths[column] + GAP, 0);
    const room = Math.min(WIDEST_BAR, WIDTH - INDENT.length - width);
    const lines = alignColumns(
      grid.map((cells) => columns.map((column) => cells[column])),
      columns.map((column) => table.alignments[column]),
    ).map((line, index) => {
      if (index < header.length) return colours.dim(line);
      if (bars[index] === 0 || room < NARROWEST_BAR || panel > 0) return line;
      return pad(line, width) + colours.cyan(bar(bars[index], room));
    });
    return [...(panel > 0 ? [''] : []), ...lines.map((line) => (INDENT + line).trimEnd())];
  });
}

function blockLines(block: Block, colours: Colours): string[] {
  switch (block.kind) {
    case 'heading':
      return [...paragraph(block.text).map(colours.bold), '='.repeat(WIDTH)];
    case 'verdict':
      return paragraph(block.text).map(colours.bold);
    case 'note':
      return paragraph(`Note: ${block.text}`).map(colours.yellow);
    case 'paragraph':
      return paragraph(block.text);
    case 'table':
      return [
        ...(block.title ? paragraph(block.title).map(colours.bold) : []),
        ...tableLines(block, colours),
        ...(block.caption ? paragraph(block.caption, INDENT) : []),
      ];
  }
}

export function renderText(blocks: readonly Block[], colours: Colours): string {
  const lines = blocks.flatMap((block, index) => {
    const followsOn = index === 0 || (block.kind === 'table' && !block.title);
    return [...(followsOn ? [] : ['']), ...blockLines(block, colours)];
  });
  return `${lines.join('\n')}\n`;
}
