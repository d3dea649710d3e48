// Makes sense of what a person types about their word: its length, a letter's positions, the word.

import { typedBoard } from '@hangman-lab/advice/solve/puzzle';
import { BLANK, lettersOf, MAX_WORD_LENGTH } from '@hangman-lab/engine';
import { counted } from '@hangman-lab/messages';
import { cleanWord, isDamaged, upperCase } from '@hangman-lab/text/letters';
import { lettersAndBlanks, positionsWith } from './clues.ts';
import type { Spelling } from './words.ts';

/** What was meant, or what to say to a reply that makes no sense. */
export type ParsedReply<Meaning> = { readonly meant: Meaning } | { readonly problem: string };

const YES = /^(y|yes)$/i;
const NO = /^(n|no|nope|none|0|-|)$/i;
const NUMBERS = /^\d+(([\s,;&]|and)+\d+)*$/i;

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

/** The blank board for `5`, for `3 5` (two words), or for a board such as `___-___`. */
export function readLength(reply: string): ParsedReply<string> {
  const lengths = NUMBERS.test(reply) ? numbersIn(reply) : [];
  const board =
    lengths.length > 0
      ? lengths.map((length) => BLANK.repeat(Math.min(length, MAX_WORD_LENGTH + 1))).join(' ')
      : typedBoard(reply);
  if (/\p{L}/u.test(board)) {
    return { problem: 'Keep the word to yourself! Type only how many letters it has, such as 5.' };
  }
  const isBoard = board.includes(BLANK) && !lengths.includes(0) && !isDamaged(board);
  if (isBoard && [...board].length <= MAX_WORD_LENGTH) return { meant: board };
  return { problem: `Type a number from 1 to ${MAX_WORD_LENGTH}. For two words, type two: 3 5.` };
}

function fromNumbers(reply: string, board: string): ParsedReply<number[]> {
  const shown = lettersAndBlanks(board);
  // In a short word `25` can only mean 2 and 5.
  const digits = shown.length < 10 ? reply.replace(/\d/g, '$& ') : reply;
  const positions = [...new Set(numbersIn(digits))].sort((a, b) => a - b);
  for (const position of positions) {
    if (position < 1 || position > shown.length) {
      return { problem: `There is no place ${position}. They go from 1 to ${shown.length}.` };
    }
    if (shown[position - 1] !== BLANK) {
      const letter = upperCase(shown[position - 1]);
      return { problem: `Place ${position} already has ${letter}. If that is wrong, type :undo.` };
    }
  }
  return { meant: positions };
}

/** The letters that already show may be typed again, or left as blanks. */
function fromBoard(typed: string, letter: string, board: string): ParsedReply<number[]> {
  const [cells, shown] = [typed, board].map(lettersAndBlanks);
  if (cells.length !== shown.length) {
    const length = counted(shown.length, 'letter');
    return { problem: `Your word has ${length}, but that board has ${cells.length}.` };
  }
  const stray = cells.findIndex((cell, at) => ![BLANK, letter, shown[at]].includes(cell));
  if (stray >= 0) {
    return {
      problem: `That puts ${upperCase(cells[stray])} at place ${stray + 1}, but I asked about ${upperCase(letter)}. To change an earlier answer, type :undo.`,
    };
  }
  const positions = positionsWith(letter, typed);
  return positions.length > 0 ? fromNumbers(positions.join(' '), board) : { meant: [] };
}

/** The positions of the letter: none for a no, else as numbers or as the board typed again. */
export function readPositions(
  reply: string,
  letter: string,
  board: string,
  spelling: Spelling,
): ParsedReply<number[]> {
  const hidden = positionsWith(BLANK, board);
  // Stars and dashes are blanks too, unless the word has a hyphen of its own.
  const typed = spelling(typedBoard(reply.replace(board.includes('-') ? /\*/g : /[*-]/g, BLANK)));
  const asBoard = fromBoard(typed, letter, board);
  const showsIt = 'meant' in asBoard && asBoard.meant.length > 0;
  if (NO.test(reply)) {
    // On the board `n_`, "no" may be a no, or the word.
    return showsIt
      ? { problem: 'That could be the word. Type the place, or 0 for no.' }
      : { meant: [] };
  }
  if (NUMBERS.test(reply)) return fromNumbers(reply, board);
  if (showsIt || typed.includes(BLANK)) return asBoard;
  if (YES.test(reply) && hidden.length === 1) return { meant: hidden };
  let position = 0;
  const example = board.replaceAll(BLANK, () => (position++ === 0 ? letter : BLANK));
  return {
    problem: `Type where ${upperCase(letter)} is, as numbers (${hidden[0]}) or as the board (${example}). If it is not there, type n.`,
  };
}

export function readYesOrNo(reply: string): ParsedReply<boolean> {
  const isYes = YES.test(reply);
  return isYes || NO.test(reply) ? { meant: isYes } : { problem: 'Type y or n.' };
}

/**
 * The word is empty if it is kept secret. After a run of misses, Enter or one more "n" is too easily
 * typed to count as the word, unless it has the board's length.
 */
export function readWord(reply: string, board: string, spelling: Spelling): ParsedReply<string> {
  if (reply === '-') return { meant: '' };
  const word = spelling(cleanWord(reply));
  const isHabit = NO.test(reply) && word.length !== lettersAndBlanks(board).length;
  const isWord = lettersOf(word) !== '' && !isDamaged(word) && [...word].length <= MAX_WORD_LENGTH;
  if (isWord && !isHabit) return { meant: word };
  return { problem: 'Type the word, so that I can check your answers, or - to keep it secret.' };
}
