// `hangman solve`: prints what the library's `solve` finds.

import { type SolveOptions, solve } from '@hangman-lab/advice/solve/solve';
import { coloursFor, type Io, tell } from '@hangman-lab/terminal';
import { adviceLines } from './advice-text.ts';

const WIDTH = 80;
/** The command above the advice, and the shell's next prompt, which may take two lines. */
const SHELL_ROWS = 3;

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
