// Lines up text by the columns that it takes on screen, whatever its script or colour.
// It has an entry of its own in this package because measuring text is slow to load.
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

export type Alignment = 'left' | 'right';

export function widthOf(text: string): number {
  // Measuring is slow enough to notice in a large table, and ASCII and the blocks of bars need none.
  return /^[ -~\u2588-\u258f]*$/.test(text) ? text.length : stringWidth(text);
}

export function pad(text: string, width: number, alignment: Alignment = 'left'): string {
  const gap = ' '.repeat(Math.max(0, width - widthOf(text)));
  return alignment === 'left' ? text + gap : gap + text;
}

/** Breaks a paragraph into lines of at most `width` columns. */
export function wrap(text: string, width: number): string[] {
  return wrapAnsi(text, width, { hard: true }).split('\n');
}

/** One line for each row, with the cells of a column under each other and two spaces between. */
export function alignColumns(
  rows: readonly (readonly string[])[],
  alignments: readonly Alignment[],
): string[] {
  const widths = alignments.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? '')), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => pad(cell, widths[column], alignments[column]))
      .join('  ')
      .trimEnd(),
  );
}
