// The library's `solve`: help with a game that is played elsewhere.
import { checkedLater, checkOptions, checkValue, kindOf, UserError } from '@hangman-lab/messages';
import {
  LIVES,
  RULE_OPTIONS,
  SCRIPT_OPTIONS,
  type ScriptOptions,
} from '@hangman-lab/simulator/shared-options';
import type { ReadWordList } from '@hangman-lab/word-lists';
import { WORD_LIST_OPTIONS } from '@hangman-lab/word-lists';
import { abortCheck } from '../abort.ts';
import { type DictionaryOptions, readDictionary } from '../dictionary.ts';
import { type Advice, solvePuzzle } from './adviser.ts';
import { type Puzzle, type PuzzleOptions, puzzleOf } from './puzzle.ts';

export interface SolveOptions extends PuzzleOptions, DictionaryOptions, ScriptOptions {}

/** What `hangman solve --format json` prints: the question, cleaned, and the answer. */
export interface Solution extends Puzzle, Advice {}

const TEXTS = kindOf('a string, or an array of strings', (value) =>
  [value ?? []].flat().every((text) => typeof text === 'string'),
);

const OPTIONS = {
  pattern: { kind: checkedLater() },
  missed: { kind: TEXTS },
  wrongWords: { kind: TEXTS },
  lives: { kind: checkedLater() },
  wholeWord: RULE_OPTIONS.wholeWord,
  wrongWordCost: RULE_OPTIONS.wrongWordCost,
  dictionary: { kind: checkedLater() },
  ...WORD_LIST_OPTIONS,
  ...SCRIPT_OPTIONS,
};

export async function solveBoard(
  options: SolveOptions,
  readWordList: ReadWordList,
): Promise<Solution> {
  checkOptions(options, OPTIONS);
  checkValue('lives', options.lives ?? undefined, LIVES);
  if (typeof options.pattern !== 'string') {
    throw new UserError('The option "pattern" must be the board as a string, such as "_a__e".');
  }
  const stopIfAborted = abortCheck(options.signal);
  await stopIfAborted();
  const puzzle = puzzleOf(options);
  const list = await readDictionary(options, readWordList);
  await stopIfAborted();
  for (const notice of list.notices) options.onNotice?.(notice);
  const solution = solvePuzzle(puzzle, list, options.wrongWordCost);
  await stopIfAborted();
  return solution;
}
