// The duel as a fencing bout. The two close in as the word comes out, and the winner stays standing.
import type { Winner } from '@hangman-lab/games/duel';
import type { Colours } from '@hangman-lab/terminal';

type Figure = readonly string[];

const WIDTH = 26;
const FIGURE_WIDTH = 7;
const MOST_STEPS = (WIDTH - 2 * FIGURE_WIDTH) / 2;

const PERSON = {
  fighting: ['       ', ' O     ', '/|\\+---', '/ \\    '],
  cheering: ['    |  ', ' \\O/+  ', '  |    ', ' / \\   '],
  fallen: ['       ', '       ', '       ', 'O-+-<  '],
};

const ROBOT = {
  fighting: ['   _|_ ', '  [o o]', '--+|=| ', '   d b '],
  cheering: ['| _|_  ', '+[^ ^]/', ' \\|=|  ', '  d b  '],
  fallen: ['       ', '       ', ' _|_   ', '[x x]=8'],
};

function stage(person: Figure, robot: Figure, steps: number, colours: Colours): string[] {
  const gap = ' '.repeat(2 * (MOST_STEPS - steps));
  const rows = person.map(
    (row, index) => ' '.repeat(steps) + colours.cyan(row) + gap + colours.magenta(robot[index]),
  );
  return [...rows, '='.repeat(WIDTH)];
}

/** `progress` is the share of the word that shows, from 0 to 1. */
export function bout(progress: number, colours: Colours): string[] {
  const steps = Math.min(MOST_STEPS, Math.ceil(progress * MOST_STEPS));
  return stage(PERSON.fighting, ROBOT.fighting, steps, colours);
}

/** When the lives run out, both are down. */
export function aftermath(winner: Winner, colours: Colours): string[] {
  const person = winner === 'person' ? PERSON.cheering : PERSON.fallen;
  const robot = winner === 'opponent' ? ROBOT.cheering : ROBOT.fallen;
  return stage(person, robot, MOST_STEPS - 2, colours);
}
