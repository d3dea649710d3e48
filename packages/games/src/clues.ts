// What a person has said about the word in their head, and how that compares with the word itself.
import { BLANK, lettersOf } from '@hangman-lab/engine';
import { counted, listed } from '@hangman-lab/messages';
import { isLetter, upperCase } from '@hangman-lab/text/letters';
import type { Misses } from './board.ts';

/** Positions count letters only, from 1. A letter with no positions is not in the word. */
export type Clue =
  | { readonly letter: string; readonly positions: readonly number[] }
  | { readonly word: string; readonly isRight: boolean };

/** The letters and blanks of a board or a word, without what shows from the start. */
export function lettersAndBlanks(board: string): string[] {
  return [...board].filter((character) => character === BLANK || isLetter(character));
}

/** The positions of a board or a word that hold this letter, or `BLANK`. */
export function positionsWith(letter: string, board: string): number[] {
  return lettersAndBlanks(board).flatMap((each, index) => (each === letter ? [index + 1] : []));
}

/** `blank` is the board before any clue. */
export function boardAfter(clues: readonly Clue[], blank: string): string {
  let position = 0;
  return blank.replaceAll(BLANK, () => {
    position++;
    const clue = clues.find((each) => 'letter' in each && each.positions.includes(position));
    return clue && 'letter' in clue ? clue.letter : BLANK;
  });
}

export function missesIn(clues: readonly Clue[]): Misses {
  return {
    missed: clues.flatMap((clue) =>
      'letter' in clue && clue.positions.length === 0 ? clue.letter : [],
    ),
    wrongWords: clues.flatMap((clue) => ('word' in clue && !clue.isRight ? clue.word : [])),
  };
}

/** `at place 2`, `at places 2 and 5` or `not in the word`. */
function whereText(positions: readonly number[]): string {
  if (positions.length === 0) return 'not in the word';
  return `at ${positions.length === 1 ? 'place' : 'places'} ${listed(positions.map(String))}`;
}

export function restated(clue: Clue): string {
  if ('letter' in clue) return `${upperCase(clue.letter)} is ${whereText(clue.positions)}`;
  return `${upperCase(clue.word)} is ${clue.isRight ? '' : 'not '}the word`;
}

/** A sentence for each thing said that is not true of the word. */
export function wrongAnswers(clues: readonly Clue[], blank: string, word: string): string[] {
  const letters = lettersAndBlanks(word);
  const told = lettersAndBlanks(blank).length;
  if (letters.length !== told) {
    return [`You said ${counted(told, 'letter')}, but ${upperCase(word)} has ${letters.length}.`];
  }
  return clues.flatMap((clue) => {
    if ('word' in clue) {
      const isIt = !clue.isRight && lettersOf(clue.word) === lettersOf(word);
      return isIt ? `I guessed ${upperCase(word)}, and you said no.` : [];
    }
    const [said, truth] = [clue.positions, positionsWith(clue.letter, word)].map(whereText);
    return said === truth
      ? []
      : `You said that ${upperCase(clue.letter)} is ${said}, but it is ${truth}.`;
  });
}
