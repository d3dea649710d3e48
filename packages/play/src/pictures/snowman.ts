// A snowman, who melts as lives are lost and is a puddle when the last one goes.
import type { Board } from '@hangman-lab/games/board';
import type { Colours } from '@hangman-lab/terminal';

const ROWS = 7;
const GROUND = '=============';

const STAGES = [
  String.raw`
     _[_]_
     (o o)
    \( : )/
    (  :  )
   (   :   )
    '-----'`,
  String.raw`
      ___
     (o o)
    \( : )/
    (  :  )
   (   :   )
    '-----'[]`,
  `
     (o o)
    -( : )-
    (  :  )
   (   :   )
   ~'-----'[]`,
  String.raw`
     (o o)
    /( : )\
   (   :   )
  ~~'-----'[]`,
  `
     (o.o)
   (   :   )
 ~~~'-----'[]`,
  `
    .(o.o).
~~~'------'[]`,
  `
~~~~o~~o~~~[]`,
].map((picture) => picture.split('\n').slice(1));

export function snowman(
  { livesLeft, lives }: Pick<Board, 'livesLeft' | 'lives'>,
  colours: Colours,
): string[] {
  const lines = STAGES[Math.floor(((STAGES.length - 1) * (lives - livesLeft)) / lives)];
  const sky = Array<string>(ROWS - 1 - lines.length).fill('');
  return [...sky, ...lines.map(livesLeft === 0 ? colours.blue : colours.cyan), GROUND];
}
