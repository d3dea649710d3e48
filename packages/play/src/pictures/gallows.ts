// The gallows, which grows as lives are lost and is whole when the last one goes.
import type { Board } from '@hangman-lab/games/board';
import type { Colours } from '@hangman-lab/terminal';

const PICTURE = [
  '  +------+   ',
  '  |/     |   ',
  '  |      O   ',
  '  |     /|\\  ',
  '  |     / \\  ',
  '  |          ',
  '=============',
];

/** For each character of the picture, the stage that draws it. */
const DRAWN_BY = [
  '  12222222   ',
  '  12     3   ',
  '  1      4   ',
  '  1     657  ',
  '  1     8 9  ',
  '  1          ',
  '0000000000000',
];

const STAGES = 9;
/** The stages of the figure alone. With no more lives than these, the frame stands from the start. */
const FIGURE_STAGES = 6;

function stageOf(livesLeft: number, lives: number): number {
  if (livesLeft === 0) return STAGES;
  const toDraw = Math.min(STAGES, Math.max(FIGURE_STAGES, lives));
  return STAGES - toDraw + Math.floor((toDraw * (lives - livesLeft)) / lives);
}

export function gallows(
  { livesLeft, lives }: Pick<Board, 'livesLeft' | 'lives'>,
  colours: Colours,
): string[] {
  const stage = stageOf(livesLeft, lives);
  const lines = PICTURE.map((line, row) =>
    Array.from(line, (mark, column) => (Number(DRAWN_BY[row][column]) <= stage ? mark : ' ')).join(
      '',
    ),
  );
  return livesLeft === 0 ? lines.map(colours.red) : lines;
}
