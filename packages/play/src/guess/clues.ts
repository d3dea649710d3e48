// What a person has said about the word in their head, and how that compares with the word itself.
import { BLANK, lettersOf } from '@hangman-lab/engine';
import { counted, listed } from '@hangman-lab/messages';
import { isLetter, upperCase } from '@hangman-lab/text/letters';

/** Places count letters only, from 1. A letter with no places is not in the word. */
export type Clue =
  | { readonly letter: string; readonly places: readonly number[] }
  | { readonly word: string; readonly isRight: boolean };

/** The letters and blanks of a board or a word, without what shows from the start. */
export function placesOf(board: string): string[] {
  return [...board].filter((character) => character === BLANK || isLetter(character));
}

/** The places of a board or a word that hold this letter, or `BLANK`. */
export function placesWith(letter: string, board: string): number[] {
  return placesOf(board).flatMap((each, index) => (each === letter ? [index + 1] : []));
}

/** `blank` is the board before any clue. */
export function boardAfter(clues: readonly Clue[], blank: string): string {
  let place = 0;
  return blank.replaceAll(BLANK, () => {
    place++;
    const clue = clues.find((each) => 'letter' in each && each.places.includes(place));
    return clue && 'letter' in clue ? clue.letter : BLANK;
  });
}

export function missesIn(clues: readonly Clue[]): { missed: string[]; wrongWords: string[] } {
  return {
    missed: clues.flatMap((clue) =>
      'letter' in clue && clue.places.length === 0 ? clue.letter : [],
    ),
    wrongWords: clues.flatMap((clue) => ('word' in clue && !clue.isRight ? clue.word : [])),
  };
}

/** `at place 2`, `at places 2 and 5` or `not in the word`. */
export function whereText(places: readonly number[]): string {
  if (places.length === 0) return 'not in the word';
  return `at ${places.length === 1 ? 'place' : 'places'} ${listed(places.map(String))}`;
}

/** A sentence for each thing said that is not true of the word. */
export function wrongAnswers(clues: readonly Clue[], blank: string, word: string): string[] {
  const letters = placesOf(word);
  const told = placesOf(blank).length;
  if (letters.length !== told) {
    return [`You said ${counted(told, 'letter')}, but ${upperCase(word)} has ${letters.length}.`];
  }
  return clues.flatMap((clue) => {
    if ('word' in clue) {
      const isIt = !clue.isRight && lettersOf(clue.word) === lettersOf(word);
      return isIt ? `I guessed ${upperCase(word)}, and you said no.` : [];
    }
    const [said, truth] = [clue.places, placesWith(clue.letter, word)].map(whereText);
    return said === truth
      ? []
      : `You said that ${upperCase(clue.letter)} is ${said}, but it is ${truth}.`;
  });
}
