// `hangman hardest`: which words to pick, how well that is proven to do, and how a guesser should begin.
import { headlineOf, rangeText, shareText } from '@hangman-lab/advice/hardest/wording';
import {
  type Hardest,
  type HardestLength,
  type HardestOptions,
  hardest,
} from '@hangman-lab/advice/node';
import { counted, grouped, printable } from '@hangman-lab/messages';
import { Interrupted, isTerminal, tell } from '@hangman-lab/terminal';
import { alignColumns, widthOf, wrap } from '@hangman-lab/terminal/layout';
import { StatusLine } from '@hangman-lab/terminal/status-line';
import type { World } from './screen/session.ts';

const WIDTH = 80;

/** Any more would push the answer off the screen. */
const MOST_WORDS = 40;

/** Where a line cannot be rewritten, the range is told no more often than this. */
const LOG_MS = 2000;

/** Cells in as many columns as fit, to be read along the rows. */
function grid(cells: readonly (readonly [name: string, share: number])[], width: number): string[] {
  const pairs = cells.map(([name, share]) => [printable(name), shareText(share)]);
  const lines = alignColumns(pairs, ['left', 'right']);
  const across = Math.max(1, Math.floor((width + 2) / (widthOf(lines[0]) + 4)));
  return Array.from(
    { length: Math.ceil(lines.length / across) },
    (_, row) => `  ${lines.slice(row * across, (row + 1) * across).join('    ')}`,
  );
}

function mixLines({ mix }: HardestLength, width: number): string[] {
  const shown = mix.slice(0, MOST_WORDS).map(({ word, share }) => [word, share] as const);
  const more = `  and ${grouped(mix.length - shown.length)} more. --format json lists them all.`;
  return [...grid(shown, width), ...(mix.length > shown.length ? [more] : [])];
}

function proofText(best: HardestLength, lives: number): string {
  const game = `With ${counted(best.length, 'letter')} and ${counted(lives, 'life', 'lives')}`;
  return best.exact
    ? `${game}, no mix does better. This is proven.`
    : `${game}, the best possible mix is proven to win ${rangeText(best)} of games.`;
}

function lengthTable({ lengths, bestLength }: Hardest): string[] {
  const rows = lengths
    .filter(({ high }) => high > 0)
    .map((each) => [
      String(each.length),
      rangeText(each),
      each.length === bestLength && each.low > 0 ? 'pick this length' : '',
    ]);
  if (rows.length < lengths.length) rows.push(['Other', 'never', '']);
  return alignColumns(
    [['Letters', 'A perfect guesser loses', ''], ...rows],
    ['right', 'left', 'left'],
  );
}

function textOf(answer: Hardest, width: number): string {
  const { lengths, bestLength, lives } = answer;
  const [best] = lengths.filter(({ length }) => length === bestLength);
  const isBeatable = lengths.some(({ high }) => high > 0);
  const parts = [
    [headlineOf(...lengths)],
    best.low > 0 ? mixLines(best, width) : [],
    best.high > 0 ? wrap(proofText(best, lives), width) : [],
    [
      "The guesser's best first letters:",
      ...grid(
        best.firstGuesses.map(({ letter, share }) => [letter, share]),
        width,
      ),
    ],
    lengths.length > 1 && isBeatable ? lengthTable(answer) : [],
  ];
  return parts.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
}

export async function printHardest(
  { io, signals }: World,
  { format, ...options }: HardestOptions & { readonly format: 'text' | 'json' },
): Promise<void> {
  const status = new StatusLine(io);
  const stop = new AbortController();
  const interrupt = (): void => stop.abort(new Interrupted('Stopped. This is the best so far.'));
  let loggedAt = performance.now();
  let answer: Hardest | undefined;
  try {
    answer = await hardest({
      ...options,
      signal: stop.signal,
      onNotice: (notice) => tell(io, notice),
      onProgress(best, length) {
        // Until there is something to print, Ctrl-C may simply end the process.
        if (answer === undefined) signals.on('SIGINT', interrupt);
        answer = best;
        const [searched] = best.lengths.filter((each) => each.length === length);
        const range = `${counted(length, 'letter')}: ${rangeText(searched)}.`;
        status.show(`${range} Ctrl-C prints the best so far.`);
        if (isTerminal(io.stderr, io.env) || performance.now() < loggedAt + LOG_MS) return;
        loggedAt = performance.now();
        tell(io, range);
      },
    });
  } catch (error) {
    if (!(error instanceof Interrupted)) answer = undefined;
    throw error;
  } finally {
    signals.off('SIGINT', interrupt);
    status.clear();
    const width = Math.min(WIDTH, io.stdout.columns || WIDTH);
    const text =
      answer && (format === 'json' ? JSON.stringify(answer, null, 2) : textOf(answer, width));
    if (text) io.stdout.write(`${text}\n`);
  }
}
