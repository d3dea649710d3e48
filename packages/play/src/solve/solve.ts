// `hangman solve`: help with a game that is played elsewhere.
import { coloursFor, type Io, tell } from '@hangman-lab/terminal';
import { type DictionaryOptions, readDictionary } from '../dictionary.ts';
import { advise } from './advice.ts';
import { adviceText } from './advice-text.ts';
import { type PuzzleOptions, puzzleOf } from './puzzle.ts';

export interface SolveOptions extends DictionaryOptions, PuzzleOptions {
  readonly format: 'text' | 'json';
}

const WIDTH = 80;

export async function solve(io: Io, pattern: string, options: SolveOptions): Promise<void> {
  const puzzle = puzzleOf(pattern, options);
  const { words, notices } = await readDictionary(options);
  for (const notice of notices) tell(io, notice);
  const advice = advise(puzzle, words);
  const width = Math.min(WIDTH, io.stdout.columns || WIDTH);
  const text =
    options.format === 'json'
      ? JSON.stringify(advice, (_, value) => value ?? null, 2)
      : adviceText(advice, width, coloursFor(io.stdout, io.env));
  io.stdout.write(`${text}\n`);
}
