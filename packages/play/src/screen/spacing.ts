// Spaces a board out for reading, and breaks it into lines between its words where it can.
import { widthOf } from '@hangman-lab/terminal/layout';

const WORD_GAP = '   ';
/** A character with the marks that sit on it. */
const CELL = /\P{M}\p{M}*|\p{M}+/gu;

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
export function spacedOut(board: string, width = Number.POSITIVE_INFINITY): string[] {
  const pieces = board.split(' ').flatMap((word) => {
    const cells = word.match(CELL) ?? [];
    if (widthOf(cells.join(' ')) <= width) return [cells.join(' ')];
    const parts = fill(cells, ' ', width - 2);
    return parts.map((part, index) => (index < parts.length - 1 ? `${part} \\` : part));
  });
  return fill(pieces, WORD_GAP, width);
}
