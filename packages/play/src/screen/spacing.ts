// Spaces a board out for reading, and breaks it into lines between its words where it can.
import { cellsOf } from '@hangman-lab/games/board';
import type { Colours } from '@hangman-lab/terminal';
import { pad, widthOf } from '@hangman-lab/terminal/layout';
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
