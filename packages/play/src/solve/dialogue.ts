// `solve` from the menu: it asks for the board and the misses, again and again.

import { solve } from '@hangman-lab/advice/solve/solve';
import { printable, UserError } from '@hangman-lab/messages';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { adviceLines } from './advice-text.ts';

const START: Scene = {
  title: 'HANGMAN: SOLVE',
  intro: ['Type the board of your game, with _ for each hidden letter, as in _a__e.'],
};
/** The title, the board, the question and the gaps between them. */
const OTHER_ROWS = 6;

export async function offerAdvice(session: Session): Promise<void> {
  const { colours } = session;
  const notices = new Set<string>();
  const onNotice = (notice: string): void => {
    if (!notices.has(notice)) session.tell(notice);
    notices.add(notice);
  };
  let scene = START;
  for (;;) {
    const pattern = await session.ask(scene, 'The board, or Enter to leave:');
    if (pattern === '') return;
    const asked = { ...START, facts: [`Board: ${printable(pattern)}`] };
    const missed = await session.ask(asked, 'Letters that missed, if any:');
    try {
      const solution = await solve({ pattern, missed, onNotice });
      const table: Scene['table'] = (columns, rows) =>
        adviceLines(solution, { columns, rows: rows - OTHER_ROWS }, colours);
      scene = { title: START.title, board: solution.pattern, table };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      scene = { ...START, news: [colours.yellow(error.message)] };
    }
  }
}
