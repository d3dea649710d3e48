// The ten best scores as a table, which sheds columns to fit a narrow screen.

import { type Score, topTen } from '@hangman-lab/games/scores';
import { printable } from '@hangman-lab/messages';
import { type Colours, coloursFor, type Io, tell } from '@hangman-lab/terminal';
import { type Alignment, alignColumns, widthOf } from '@hangman-lab/terminal/layout';
import { readLog } from './log-file.ts';
import { SCORES } from './score-file.ts';

interface Column {
  readonly heading: string;
  readonly alignment: Alignment;
  readonly cell: (score: Score, rank: number) => string;
}

const COLUMNS: readonly Column[] = [
  { heading: '#', alignment: 'right', cell: (_, rank) => String(rank) },
  { heading: 'Name', alignment: 'left', cell: (score) => score.name },
  { heading: 'Date', alignment: 'left', cell: (score) => score.date },
  { heading: 'Time', alignment: 'right', cell: (score) => `${+score.seconds.toFixed(2)} s` },
  { heading: 'Tries', alignment: 'right', cell: (score) => String(score.tries ?? '-') },
  { heading: 'Capital', alignment: 'left', cell: (score) => score.word },
];
/** From the fullest to the leanest: the columns to leave out, and the widest that a cell may be. */
const FITS: readonly (readonly [readonly string[], number])[] = [
  [[], 40],
  [[], 19],
  [['Date'], 19],
  [['Date'], 12],
  [['Date', 'Capital'], 12],
  [['Date', 'Capital', 'Tries'], 8],
];

function shortened(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = [...text].slice(0, width);
  while (widthOf(characters.join('')) >= width) characters.pop();
  return `${characters.join('')}…`;
}

function tabulate(best: readonly Score[], leftOut: readonly string[], widest: number): string[] {
  const columns = COLUMNS.filter(({ heading }) => !leftOut.includes(heading));
  const rows = best.map((score, index) =>
    columns.map(({ cell }) => shortened(printable(cell(score, index + 1)), widest)),
  );
  return alignColumns(
    [columns.map(({ heading }) => heading), ...rows],
    columns.map(({ alignment }) => alignment),
  );
}

/** The table for any width. `own` is one of the scores, and stands out if it is among the best. */
export function scoreTable(
  scores: readonly Score[],
  colours: Colours,
  own?: Score,
): (width: number) => string[] {
  const best = topTen(scores);
  const tables = FITS.map(([leftOut, widest]) => tabulate(best, leftOut, widest));
  return (width) => {
    if (best.length === 0) return [shortened('No scores yet.', width)];
    const table = tables.find((lines) => lines.every((line) => widthOf(line) <= width));
    const [header, ...rows] = table ?? tables[FITS.length - 1].map((row) => shortened(row, width));
    const paint = (row: string, index: number): string =>
      best[index] === own ? colours.green(row) : row;
    return [colours.bold(header), ...rows.map(paint)];
  };
}

/** `hangman scores`. */
export async function showScores(io: Io, path: string): Promise<void> {
  const { items: scores, notices } = await readLog(path, SCORES);
  for (const notice of notices) tell(io, `Warning: ${notice}`);
  const table = scoreTable(scores, coloursFor(io.stdout, io.env));
  io.stdout.write(`${table(io.stdout.columns || Number.POSITIVE_INFINITY).join('\n')}\n`);
  if (scores.length === 0) tell(io, `A win at "hangman capitals" puts one in ${path}.`);
}
