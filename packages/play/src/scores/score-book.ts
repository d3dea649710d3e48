// Keeps the scores during play. Trouble with the file is a warning, and never the end of a game.
import { join } from 'node:path';
import type { Score } from '@hangman-lab/games/scores';
import { UserError } from '@hangman-lab/messages';
import { coloursFor, type Io, tell } from '@hangman-lab/terminal';
import envPaths from 'env-paths';
import { appendScore, readScores } from './score-file.ts';
import { scoreTable } from './score-table.ts';

export function defaultScoreFile(): string {
  return join(envPaths('hangman-lab', { suffix: '' }).data, 'scores.txt');
}

export class ScoreBook {
  readonly #path: string;
  readonly #tell: (warning: string) => void;
  readonly #told = new Set<string>();
  /** Wins that the file would not take. They are shown, and tried again with the next win. */
  readonly #unsaved: Score[] = [];

  constructor(path: string, tell: (warning: string) => void) {
    this.#path = path;
    this.#tell = tell;
  }

  async add(score: Score): Promise<void> {
    this.#unsaved.push(score);
    try {
      for (; this.#unsaved.length > 0; this.#unsaved.shift()) {
        await appendScore(this.#path, this.#unsaved[0]);
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#tell(`Warning: your score was not saved. ${error.message}`);
    }
  }

  /** Read anew each time, since another game may have added to the file. */
  async all(): Promise<Score[]> {
    try {
      const { scores, notices } = await readScores(this.#path);
      for (const notice of notices) this.#warnOnce(notice);
      return [...scores, ...this.#unsaved];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (this.#unsaved.length === 0) this.#warnOnce(error.message);
      return [...this.#unsaved];
    }
  }

  #warnOnce(warning: string): void {
    if (!this.#told.has(warning)) this.#tell(`Warning: ${warning}`);
    this.#told.add(warning);
  }
}

/** `hangman scores`. */
export async function showScores(io: Io, path = defaultScoreFile()): Promise<void> {
  const { scores, notices } = await readScores(path);
  for (const notice of notices) tell(io, `Warning: ${notice}`);
  const table = scoreTable(scores, coloursFor(io.stdout, io.env));
  io.stdout.write(`${table(io.stdout.columns || Number.POSITIVE_INFINITY).join('\n')}\n`);
  if (scores.length === 0) tell(io, `A win at "hangman capitals" puts one in ${path}.`);
}
