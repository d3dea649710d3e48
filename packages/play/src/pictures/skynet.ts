// SKYNET, drawing nearer to the city with each life that is lost.
import type { Board } from '@hangman-lab/games/board';
import type { Colours } from '@hangman-lab/terminal';

const WIDTH = 30;
const SKY_ROWS = 6;

function rows(picture: string): string[] {
  return picture.split('\n').slice(1, -1);
}

const CITY = rows(`
   _   __     _   ___   _
__|:|_|::|___|:|_|:::|_|:|____
`);

const RUINS = rows(String.raw`
   )   (      (    )    (
__/\._|:\_.,_/\__|\.:\_./\__._
`);

const APPROACH = [
  `
  .          *          -o-
        .          .
   *
`,
  `
  .          *       .-.
        .          <(o o)>
   *                 '='
`,
  String.raw`
  .             .---.
        .      | o o |
   *            \ ^ /
                 |=|
`,
  String.raw`
  .        .-------.
          | (o) (o) |
   *       \   ^   /
            |=====|
            '-----'
`,
  String.raw`
       .-------------.
      /  ___     ___  \
     |  ((o))   ((o))  |
      \_     /^\     _/
        |=|=|=|=|=|=|
        '-----------'
`,
].map(rows);

const DEFEAT = rows(String.raw`
  \    .-------------.    /
   \  /  \__     __/  \  /
 -   |  ((@))   ((@))  |   -
   /  \_     /^\     _/  \
  /     |V|V|V|V|V|V|     \
        |^|^|^|^|^|^|
`);

const VICTORY = rows(String.raw`
    \ | /
  -- ( ) --          .---.
    / | \           | x x |
                     \ ^ /
   \o/   \o/   \o/    |=|
    |     |     |    OFFLINE
`);

function picture(
  sky: readonly string[],
  ground: readonly string[],
  paint: (line: string) => string,
): string[] {
  const filled = Array.from({ length: SKY_ROWS }, (_, row) => paint(sky[row] ?? ''));
  return [...filled, ...ground.map((line) => line.padEnd(WIDTH))];
}

/** The first picture with every life left, and the last on the last life. */
export function threat({ livesLeft, lives }: Board, colours: Colours): string[] {
  const nearness = lives === 1 ? 1 : (lives - livesLeft) / (lives - 1);
  const stage = Math.floor(nearness * (APPROACH.length - 1));
  const paint = nearness < 0.5 ? colours.blue : nearness < 1 ? colours.yellow : colours.red;
  // With more lives than pictures, the distance still shrinks with each.
  const distance = `SKYNET is ${100 * livesLeft} km away`;
  return [...picture(APPROACH[stage], CITY, paint), paint(distance)];
}

export function ending(isWon: boolean, colours: Colours): string[] {
  return isWon ? picture(VICTORY, CITY, colours.green) : picture(DEFEAT, RUINS, colours.red);
}
