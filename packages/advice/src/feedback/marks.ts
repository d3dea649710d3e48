// The teacher's mark sheet, with a row for every hand-in.
import { type CsvRow, renderCsv } from '@hangman-lab/analyzer/render/csv';
import { shortHash } from '@hangman-lab/text/hash';
import type { HandIn } from './hand-ins.ts';

export const MARKS = 'marks.csv';

/** Starts the stamp of every page. */
export const MAKER = 'hangman feedback';

/** The pages carry this, by which a mark sheet is known to be as it was written. */
export const stampOf = (marks: string): string => `${MAKER} ${shortHash(marks)}`;

const rounded = (value: number | null | undefined): number | undefined =>
  typeof value === 'number' ? Number(value.toFixed(4)) : undefined;

function statusOf({ standing, log }: HandIn): string {
  if (standing === undefined) return log?.leftOut ? 'left out' : 'no games';
  return log?.withdrawn ? 'withdrawn' : 'played';
}

function problemOf({ standing, log, firstFault }: HandIn): string | undefined {
  if (standing === undefined) return log?.leftOut?.reason;
  return firstFault && `Game ${firstFault.game}: ${firstFault.message}`;
}

function rowOf(handIn: HandIn): CsvRow {
  const { name, standing, log, page } = handIn;
  const row = standing?.row;
  return {
    name,
    status: statusOf(handIn),
    place: standing?.place,
    closeFrom: standing?.closeTo[0],
    closeTo: standing?.closeTo[1],
    games: row?.games ?? 0,
    wins: row && Math.round(row.winRate * row.games),
    winRate: rounded(row?.winRate),
    low: rounded(row?.shownInterval[0]),
    high: rounded(row?.shownInterval[1]),
    rating: rounded(row?.elo),
    meanMisses: rounded(row?.meanMisses),
    meanGuesses: rounded(row?.meanGuesses),
    faults: row?.faults,
    msPerGuess: log?.guesses ? rounded(log.milliseconds / log.guesses) : undefined,
    memory: log?.memory,
    problem: problemOf(handIn)?.replace(/\s+/g, ' '),
    page,
  };
}

export function marksOf(handIns: readonly HandIn[]): string {
  const csv = renderCsv(handIns.map(rowOf));
  // Without the mark, Excel would turn the letters of Zoë into others.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
