// A game that is played elsewhere, as a person describes it.
import { BLANK, lettersOf, MAX_WORD_LENGTH } from '@hangman-lab/engine';
import { counted, listed, quoted, UserError } from '@hangman-lab/messages';
import { cleanWord, isDamaged, isLetter, withoutAccents } from '@hangman-lab/text/letters';

export interface Puzzle {
  /** In lower case, with `_` for each hidden letter. */
  readonly pattern: string;
  readonly missed: readonly string[];
  /** Each as just its letters. Only where whole words may be guessed. */
  readonly wrongWords?: readonly string[];
  /** The lives that are left, or `null` if they were not given. */
  readonly lives: number | null;
}

export interface PuzzleOptions {
  /** The board, with `_`, `?` or `.` for each hidden letter: `_a__e`. */
  readonly pattern: string;
  /** The letters that are not in the word: `'st'` or `['s', 't']`. */
  readonly missed?: string | readonly string[];
  /** Words that were guessed and were wrong: `'able,cake'` or an array. Implies `wholeWord`. */
  readonly wrongWords?: string | readonly string[];
  /** The lives that are left. With them the advice is the safest guess, not the likeliest. */
  readonly lives?: number | null;
  /** Whether the advice may be a whole word. */
  readonly wholeWord?: boolean;
  /** The lives that a wrong word costs. Implies `wholeWord`. */
  readonly wrongWordCost?: number;
  readonly foldAccents?: boolean;
}

const EXAMPLE = 'Write _, ? or . for each hidden letter, as in "h_ng__n".';

/** Closes up a board that was copied with its spacing: `i _ e   _ r` gives `i_e _r`. */
function closedUp(text: string): string {
  const isSpacedOut = text.split(/\s+/).every((cell) => [...cell].length === 1);
  return isSpacedOut ? text.replace(/\s+/g, (gap) => (gap.length > 1 ? ' ' : '')) : text;
}

/** A board as it was typed, cleaned as words are, with `_` for each hidden letter. */
export function typedBoard(typed: string): string {
  // Cleaning would turn an underscore into a space, so a question mark stands in for it meanwhile.
  const marked = closedUp(typed.normalize('NFC').trim()).replace(/[_.]/g, '?');
  return cleanWord(marked.replaceAll('…', '???')).replaceAll('?', BLANK);
}

function checkPattern(pattern: string, typed: string): void {
  if (isDamaged(pattern) || pattern.includes('*') || !/[_\p{L}]/u.test(pattern)) {
    throw new UserError(`${quoted(typed)} is not a pattern. ${EXAMPLE}`);
  }
  if ([...pattern].length > MAX_WORD_LENGTH) {
    throw new UserError(
      `The pattern is longer than any word may be. Give at most ${MAX_WORD_LENGTH} characters.`,
    );
  }
}

function missedIn(text: string, pattern: string): string[] {
  const missed = [...new Set(text.replace(/[ ,;]/g, ''))];
  const stray = missed.find((character) => !isLetter(character));
  if (stray !== undefined) {
    throw new UserError(`${quoted(stray)} is not a letter. Give only letters, such as "est".`);
  }
  const shown = missed.filter((letter) => pattern.includes(letter));
  if (shown.length > 0) {
    throw new UserError(
      `The pattern shows ${listed(shown)}, so that cannot also be a missed letter. Correct the pattern or the missed letters.`,
    );
  }
  return missed;
}

function wrongWordsIn(text: string, pattern: string): string[] {
  const places = pattern.match(/[_\p{L}]/gu)?.length ?? 0;
  // A space parts two words, unless the answer itself has one. PowerShell makes spaces of commas.
  const words = text.split(pattern.includes(' ') ? /[,;]/ : /[ ,;]/).filter((word) => word.trim());
  const odd = words.find((word) => [...lettersOf(word)].length !== places);
  if (odd !== undefined) {
    throw new UserError(
      `The wrong word ${quoted(odd.trim())} does not have ${counted(places, 'letter')}, as the pattern does. Correct it, or leave it out.`,
    );
  }
  return [...new Set(words.map(lettersOf))];
}

export function puzzleOf(options: PuzzleOptions): Puzzle {
  const folded = (text: string): string => (options.foldAccents ? withoutAccents(text) : text);
  const cleaned = (texts: string | readonly string[] = []): string =>
    folded(cleanWord([texts].flat().join(',')));
  const pattern = folded(typedBoard(options.pattern));
  checkPattern(pattern, options.pattern);
  const allowsWords =
    options.wholeWord || (options.wrongWordCost ?? options.wrongWords) !== undefined;
  return {
    pattern,
    missed: missedIn(cleaned(options.missed), pattern),
    ...(allowsWords && { wrongWords: wrongWordsIn(cleaned(options.wrongWords), pattern) }),
    lives: options.lives ?? null,
  };
}
