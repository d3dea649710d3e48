// A board's word, as tiles that shrink to fit, and as a screen reader says it.
import type { Cell } from '@hangman-lab/games/board';
import { counted } from '@hangman-lab/messages';
import { upperCase } from '@hangman-lab/text/letters';
import type { VNode } from 'preact';
import './word.css';

/** With more tiles in a row, they would be too small to read on a phone. */
const LONGEST_ROW = 15;
const LONGEST_ROW_TO_TAP = 10;

const isHidden = ({ text }: Cell): boolean => text.startsWith('_');

export function spoken(cells: readonly Cell[]): string {
  const said = cells.map((cell) =>
    isHidden(cell) ? 'blank' : cell.text === ' ' ? 'space' : upperCase(cell.text),
  );
  return `${counted(cells.filter(({ position }) => position).length, 'letter')}: ${said.join(', ')}`;
}

interface WordProps {
  readonly cells: readonly Cell[];
  readonly isRightToLeft?: boolean;
  /** Letters that show only because the game is over. */
  readonly isMissed?: (cell: Cell) => boolean;
  /** Draws a hidden letter some other way, such as a button. */
  readonly blank?: (position: number) => VNode;
}

export function Word({ cells, isRightToLeft, isMissed, blank }: WordProps): VNode {
  const words: Cell[][] = [[]];
  for (const cell of cells) {
    if (cell.text === ' ') words.push([]);
    else words.at(-1)?.push(cell);
  }
  const longest = Math.max(cells.length / 2, ...words.map(({ length }) => length));
  const tile = (cell: Cell): VNode => {
    if (cell.position === undefined) return <span class="tile mark">{cell.text}</span>;
    if (isHidden(cell))
      return blank?.(cell.position) ?? <span class="tile hidden">{cell.text.slice(1)}</span>;
    return (
      <span class={isMissed?.(cell) ? 'tile missed' : 'tile found'}>{upperCase(cell.text)}</span>
    );
  };
  return (
    <div
      class="word"
      {...{ role: blank ? 'group' : 'img', 'aria-label': spoken(cells) }}
      dir={isRightToLeft ? 'rtl' : 'ltr'}
      translate={false}
      style={{ '--across': Math.min(blank ? LONGEST_ROW_TO_TAP : LONGEST_ROW, Math.ceil(longest)) }}
    >
      {words.map((word, index) => (
        <span key={index}>{word.map(tile)}</span>
      ))}
    </div>
  );
}
