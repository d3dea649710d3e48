// A game as it is printed: the board after every guess, and then who won. It knows no rules, so the
// simulator and the analyzer can each work the moves out in their own way.
import { counted, printable } from '@hangman-lab/messages';
import type { Colours } from './io.ts';
import { pad, widthOf } from './layout.ts';

export interface TranscriptMove {
  readonly player: 2 | 3;
  /** One letter, or the letters of a word. */
  readonly guess: string;
  readonly isHit: boolean;
  /** The board after the move, with `_` for each hidden letter. */
  readonly pattern: string;
  /** Printed beside a miss, where it is given. */
  readonly livesLeft?: number;
}

export interface Transcript {
  /** Such as `Game 3 of 10`. */
  readonly title: string;
  /** The strategies of players 1, 2 and 3. Solo has only two. */
  readonly strategies: readonly string[];
  readonly word: string;
  readonly moves: readonly TranscriptMove[];
  readonly winner: 1 | 2 | 3;
  /** The `fault` of the results file, if the game was forfeited. */
  readonly fault?: keyof typeof FAULTS | null;
}

const FAULTS = {
  error: 'failed with an error',
  timeout: 'ran out of time',
  illegal: 'made a guess that is not allowed',
} as const;

const isOneLetter = (text: string): boolean => /^\p{L}$/u.test(text);

/** Measuring text is slow, and a run prints the same few letters and names over and over. */
const widths = new Map<string, number>();

function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - cachedWidthOf(text)));
}

function cachedWidthOf(text: string): number {
  const width = widths.get(text) ?? widthOf(text);
  widths.set(text, width);
  return width;
}

/** A mark, such as an accent with no composed form, stays on the character before it. */
function spaced(pattern: string, cellWidth: number): string {
  const cells = Array.from(pattern, (character) =>
    character === '_' || isOneLetter(character)
      ? padded(character, cellWidth)
      : printable(character),
  );
  return cells.join(' ').replace(/ (?=\p{M})/gu, '');
}

function moveLines({ word, moves }: Transcript, names: string[], { dim, red }: Colours): string[] {
  const nameWidth = Math.max(...names.slice(1).map(cachedWidthOf));
  // In a script of wide letters every cell is wide, so that the boards of a game line up.
  const letters = [...word, ...moves.map(({ guess }) => guess)].filter(isOneLetter);
  const cellWidth = Math.max(1, ...letters.map(cachedWidthOf));
  const wordGuesses = moves.filter(({ guess }) => !isOneLetter(guess));
  const guessWidth = Math.max(cellWidth, ...wordGuesses.map(({ guess }) => widthOf(guess) + 2));

  return moves.map(({ player, guess, isHit, pattern, livesLeft }) => {
    const shown = isOneLetter(guess) ? padded(guess, guessWidth) : pad(`"${guess}"`, guessWidth);
    const line = `  ${padded(names[player - 1], nameWidth)} guesses ${shown}   ${spaced(pattern, cellWidth)}`;
    const left = livesLeft === undefined ? '' : `, ${counted(livesLeft, 'life', 'lives')} left`;
    return isHit ? line.trimEnd() : `${dim(line)}   ${red(`miss${left}`)}`;
  });
}

function endingLines(
  { word, moves, winner, fault }: Transcript,
  names: string[],
  { bold, red }: Colours,
): string[] {
  const guesses = counted(moves.length, 'guess', 'guesses');
  const how = winner === 1 || fault ? `was still hidden after ${guesses}` : `took ${guesses}`;
  const result = `${bold(`${names[winner - 1]} wins:`)} "${printable(word)}" ${how}.`;
  if (!fault) return [result];
  const atFault = names.filter((_, index) => index > 0 && index !== winner - 1);
  return [...atFault.map((name) => red(`  ${name} ${FAULTS[fault]}, and forfeits.`)), result];
}

export function formatTranscript(game: Transcript, colours: Colours): string {
  const names = game.strategies.map((name, index) => `Player ${index + 1} (${printable(name)})`);
  const length = counted([...game.word].filter(isOneLetter).length, 'letter');
  const lines = [
    `${colours.bold(`${printable(game.title)}:`)} ${names[0]} chose a word of ${length}.`,
    ...moveLines(game, names, colours),
    ...endingLines(game, names, colours),
  ];
  return `${lines.join('\n')}\n`;
}
