// `hangman solve`, and the same from the menu: what to try, the odds, and then the words.

import { readDictionary } from '@hangman-lab/advice/dictionary';
import { type Solution, type SolveOptions, solve } from '@hangman-lab/advice/node';
import type { Advice } from '@hangman-lab/advice/solve/adviser';
import { adviceOn, likeliestWords, percent, Solver } from '@hangman-lab/games/solver';
import { counted, grouped, printable } from '@hangman-lab/messages';
import { type Colours, coloursFor, type Io, tell } from '@hangman-lab/terminal';
import { alignColumns, wrap } from '@hangman-lab/terminal/layout';
import { readWordList } from '@hangman-lab/word-lists/node';
import type { Size } from '../screen/frame.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../screen/session.ts';
import { painted } from './common.ts';

/** How many letters and words are shown: the first pair that fits the screen. */
const AMOUNTS = [
  [8, 60],
  [8, 30],
  [6, 20],
  [5, 10],
  [3, 5],
  [0, 5],
  [0, 0],
] as const;
const BAR_WIDTH = 20;
/** What the letter and its chance take of a line. */
const BESIDE_BAR = 16;
const WIDTH = 80;
/** The command above the advice, and the shell's next prompt, which may take two lines. */
const SHELL_ROWS = 3;
/** In the menu: the title, the board, the question and the gaps between them. */
const MENU_ROWS = 6;
const START: Scene = {
  title: 'HANGMAN: SOLVE',
  intro: ['Type the board of your game, with _ for each hidden letter, as in _a__e.'],
};

function oddsTable(
  { letters, best }: Advice,
  count: number,
  width: number,
  colours: Colours,
): string[] {
  const barWidth = Math.max(0, Math.min(BAR_WIDTH, width - BESIDE_BAR));
  const rows = letters
    .filter(({ letter }, index) => index < count || letter === best)
    .map(({ letter, chance }) => {
      const bar = '#'.repeat(Math.round(barWidth * chance));
      return [letter, percent(chance), letter === best ? colours.green(bar) : bar];
    });
  if (count === 0 || rows.length === 0) return [];
  return alignColumns([['Letter', 'Chance', ''], ...rows], ['left', 'right', 'left']);
}

function wordLines(advice: Advice, count: number, width: number): string[] {
  const { length } = advice.words;
  if (count === 0 || length === 0) return [];
  const more =
    length > count ? `, and ${grouped(length - count)} more (--format json has all)` : '';
  const heading = `${counted(length, 'word fits', 'words fit')}:`;
  return [heading, ...wrap(likeliestWords(advice, count).join(', ') + more, width)];
}

/** Fewer letters and words are listed where that keeps the first line from scrolling away. */
function adviceLines(solution: Solution, { columns, rows }: Size, colours: Colours): string[] {
  const advice = adviceOn(solution, (guess) => colours.bold(colours.green(guess)));
  let lines: string[] = [];
  for (const [letters, words] of AMOUNTS) {
    const blocks = [
      oddsTable(solution, letters, columns, colours),
      wordLines(solution, words, columns),
    ];
    lines = [
      ...wrap(advice, columns),
      ...blocks.flatMap((block) => (block.length > 0 ? ['', ...block] : [])),
    ];
    if (lines.length <= rows) break;
  }
  return lines;
}

export async function printSolution(
  io: Io,
  { format, ...options }: SolveOptions & { readonly format: 'text' | 'json' },
): Promise<void> {
  const solution = await solve({ ...options, onNotice: (notice) => tell(io, notice) });
  const size = {
    columns: Math.min(WIDTH, io.stdout.columns || WIDTH),
    rows: (io.stdout.rows || Number.POSITIVE_INFINITY) - SHELL_ROWS,
  };
  const text =
    format === 'json'
      ? JSON.stringify(solution, null, 2)
      : adviceLines(solution, size, coloursFor(io.stdout, io.env)).join('\n');
  io.stdout.write(`${text}\n`);
}

export async function offerAdvice(session: Session): Promise<void> {
  const { colours } = session;
  const list = await readDictionary({}, readWordList);
  session.tell(...list.notices);
  const solver = new Solver({ entries: list.words.map((word) => ({ word })) });
  for (let scene = START; ; ) {
    const pattern = await session.ask(scene, 'The board, or Enter to leave:');
    if (pattern === '') return;
    const asked = { ...START, facts: [`Board: ${printable(pattern)}`] };
    solver.take({ pattern, missed: await session.ask(asked, 'Letters that missed, if any:') });
    const { solution, news } = solver.view;
    scene = solution
      ? {
          title: START.title,
          board: solution.pattern,
          table: (columns, rows) =>
            adviceLines(solution, { columns, rows: rows - MENU_ROWS }, colours),
        }
      : { ...START, news: painted(news, colours) };
  }
}
