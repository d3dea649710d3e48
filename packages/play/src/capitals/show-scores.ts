// `hangman scores`.

import { coloursFor, type Io, tell } from '@hangman-lab/terminal';
import { readScores } from '../scores/index.ts';
import { defaultScoreFile } from './score-book.ts';
import { scoreTable } from './score-table.ts';

export async function showScores(io: Io, path = defaultScoreFile()): Promise<void> {
  const { scores, notices } = await readScores(path);
  for (const notice of notices) tell(io, `Warning: ${notice}`);
  const table = scoreTable(scores, coloursFor(io.stdout, io.env));
  io.stdout.write(`${table(io.stdout.columns || Number.POSITIVE_INFINITY).join('\n')}\n`);
  if (scores.length === 0) tell(io, `A win at "hangman capitals" puts one in ${path}.`);
}
