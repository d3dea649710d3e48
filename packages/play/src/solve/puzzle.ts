// A game that is played elsewhere, as a person describes it on the command line.
import { BLANK, MAX_PLACES } from '@hangman-lab/engine';
import { cleanWord, isDamaged, isLetter, withoutAccents } from '@hangman-lab/formats/text';
import { listed, quoted, UserError } from '@hangman-lab/messages';

export interface Puzzle {
  /** Clean, with `_` for each hidden letter. */
  readonly pattern: string;
  readonly missed: readonly string[];
  /** Those that are left, if they are known. */
  readonly lives: number | undefined;
}

export interface PuzzleOptions {
  readonly missed?: string;
  readonly lives?: number;
  readonly foldAccents?: boolean;
}

const EXAMPLE = 'Write _, ? or . for each hidden letter, as in "h_ng__n".';

function cleaned(text: string, foldAccents = false): string {
  return foldAccents ? withoutAccents(cleanWord(text)) : cleanWord(text);
}

/** Closes up a board that was copied with its spacing: `i _ e   _ r` gives `i_e _r`. */
function closedUp(text: string): string {
  const isSpacedOut = text.split(/\s+/).every((cell) => [...cell].length === 1);
  return isSpacedOut ? text.replace(/\s+/g, (gap) => (gap.length > 1 ? ' ' : '')) : text;
}

function patternOf(typed: string, foldAccents?: boolean): string {
  // Cleaning would turn an underscore into a space, so a question mark stands in for it meanwhile.
  const marked = closedUp(typed.normalize('NFC').trim()).replace(/[_.]/g, '?');
  const pattern = cleaned(marked.replaceAll('…', '???'), foldAccents).replaceAll('?', BLANK);
  if (isDamaged(pattern) || pattern.includes('*') || !/[_\p{L}]/u.test(pattern)) {
    throw new UserError(`${quoted(typed)} is not a pattern. ${EXAMPLE}`);
  }
  if ([...pattern].length > MAX_PLACES) {
    throw new UserError(
      `The pattern is longer than any word may be. Give at most ${MAX_PLACES} characters.`,
    );
  }
  return pattern;
}

export function puzzleOf(typed: string, options: PuzzleOptions): Puzzle {
  const pattern = patternOf(typed, options.foldAccents);
  const missed = [
    ...new Set(cleaned(options.missed ?? '', options.foldAccents).replace(/[ ,;]/g, '')),
  ];
  const stray = missed.find((character) => !isLetter(character));
  if (stray !== undefined) {
    throw new UserError(`${quoted(stray)} is not a letter. Give only letters, as in --missed est.`);
  }
  const shown = missed.filter((letter) => pattern.includes(letter));
  if (shown.length > 0) {
    throw new UserError(
      `The pattern shows ${listed(shown)}, which --missed says the word has not. Correct one of them.`,
    );
  }
  return { pattern, missed, lives: options.lives };
}
