// The gallows, which gains a part with each miss.

const PICTURE = [
  '  +------+   ',
  '  |/     |   ',
  '  |      O   ',
  '  |     /|\\  ',
  '  |     / \\  ',
  '  |          ',
  '=============',
];

/** For each character of the picture, the miss that draws it. */
const DRAWN_BY = [
  '  12222222   ',
  '  12     3   ',
  '  1      4   ',
  '  1     657  ',
  '  1     8 9  ',
  '  1          ',
  '0000000000000',
];

export function gallows(misses: number): string[] {
  return PICTURE.map((line, row) =>
    Array.from(line, (mark, column) => (Number(DRAWN_BY[row][column]) <= misses ? mark : ' ')).join(
      '',
    ),
  );
}
