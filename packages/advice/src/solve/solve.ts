// The library's `solve`: help with a game that is played elsewhere.

import { checkOptionNames, checkValue, checkValues, UserError } from '@hangman-lab/messages';
import {
  LIVES,
  RULE_OPTIONS,
  SCRIPT_OPTIONS,
  type ScriptOptions,
} from '@hangman-lab/simulator/shared-options';
import { WORD_LIST_OPTIONS } from '@hangman-lab/word-lists';
import { type DictionaryOptions, readDictionary } from '../dictionary.ts';
import { type Advice, solvePuzzle } from './adviser.ts';
import { type Puzzle, type PuzzleOptions, puzzleOf } from './puzzle.ts';

export type { LetterChance } from './adviser.ts';

export interface SolveOptions extends PuzzleOptions, DictionaryOptions, ScriptOptions {}

/** What `hangman solve --format json` prints: the question, cleaned, and the answer. */
export interface Solution extends Puzzle, Advice {}

const { wholeWord, wrongWordCost } = RULE_OPTIONS;
const SHARED_OPTIONS = { wholeWord, wrongWordCost, ...WORD_LIST_OPTIONS, ...SCRIPT_OPTIONS };
const OPTION_NAMES = [
  'pattern',
  'missed',
  'wrongWords',
  'lives',
  'dictionary',
  ...Object.keys(SHARED_OPTIONS),
];

function checkOptions(options: SolveOptions): void {
  checkOptionNames(options, OPTION_NAMES);
  checkValues(options, SHARED_OPTIONS);
  if (typeof options.pattern !== 'string') {
    throw new UserError('The option "pattern" must be the board as a string, such as "_a__e".');
  }
  for (const name of ['missed', 'wrongWords'] as const) {
    if ([options[name] ?? []].flat().some((text) => typeof text !== 'string')) {
      throw new UserError(`The option "${name}" must be a string, or an array of strings.`);
    }
  }
  checkValue('lives', options.lives ?? undefined, LIVES);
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
