// The library's `solve`: help with a game that is played elsewhere.
import { checkOptionNames, checkType, checkWholeNumber, UserError } from '@hangman-lab/messages';
import {
  checkScriptOptions,
  SCRIPT_OPTIONS,
  type ScriptOptions,
} from '@hangman-lab/simulator/script-input';
import { WORD_LIST_OPTIONS } from '@hangman-lab/word-lists';
import { type DictionaryOptions, readDictionary } from '../dictionary.ts';
import { type Advice, solvePuzzle } from './adviser.ts';
import { type Puzzle, type PuzzleOptions, puzzleOf } from './puzzle.ts';

export type { LetterChance } from './adviser.ts';

export interface SolveOptions extends PuzzleOptions, DictionaryOptions, ScriptOptions {}

/** What `hangman solve --format json` prints: the question, cleaned, and the answer. */
export interface Solution extends Puzzle, Advice {}

const OPTION_NAMES = [
  'pattern',
  'missed',
  'wrongWords',
  'lives',
  'wholeWord',
  'wrongWordCost',
  'dictionary',
  ...WORD_LIST_OPTIONS,
  ...SCRIPT_OPTIONS,
] satisfies (keyof SolveOptions)[];
const MOST_LIVES = 1_000_000;

function checkOptions(options: SolveOptions): void {
  checkOptionNames(options, OPTION_NAMES);
  checkScriptOptions(options);
  if (typeof options.pattern !== 'string') {
    throw new UserError('The option "pattern" must be the board as a string, such as "_a__e".');
  }
  for (const name of ['missed', 'wrongWords'] as const) {
    if ([options[name] ?? []].flat().some((text) => typeof text !== 'string')) {
      throw new UserError(`The option "${name}" must be a string, or an array of strings.`);
    }
  }
  checkWholeNumber('lives', options.lives ?? undefined, 1, MOST_LIVES);
  checkWholeNumber('wrongWordCost', options.wrongWordCost, 1, MOST_LIVES);
  checkType('wholeWord', options.wholeWord, 'boolean');
}

/** The words that fit a board, the chance of each letter, and the best guess. */
export async function solve(options: SolveOptions): Promise<Solution> {
  checkOptions(options);
  options.signal?.throwIfAborted();
  const puzzle = puzzleOf(options);
  const list = await readDictionary(options);
  options.signal?.throwIfAborted();
  for (const notice of list.notices) options.onNotice?.(notice);
  return solvePuzzle(puzzle, list, options.wrongWordCost);
}
