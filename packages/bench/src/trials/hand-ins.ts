// A class's hand-ins, in the sandbox and outside it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Bench,
  saved,
  scratchOf,
  simulator,
  type TableLine,
  THIS_BUILD,
  time,
  times,
} from '../bench.ts';

const STUDENTS = 30;

const SOLVER = [
  'def guess(pattern, guessed):',
  '    return next(letter for letter in "esiarntolcdupmghbyfvkwzxqj" if letter not in guessed)',
];

export function handIns(bench: Bench): TableLine[] {
  const handIns = join(bench.folder, 'handins');
  for (let student = 1; student <= STUDENTS; student++) {
    mkdirSync(join(handIns, `student-${student}`), { recursive: true });
    saved(join(handIns, `student-${student}`), 'solver.py', SOLVER);
  }
  const cases = {
    [`${STUDENTS} Python hand-ins, alone on 1,000 words each`]: [
      'tournament --solo -n 1000',
      handIns,
    ],
    // So many guesses that its start counts for little.
    'One of them, alone on 5,000 words': [
      '--player3 none -n 5000 --player2',
      join(handIns, 'student-1/'),
    ],
  };
  return Object.entries(cases).map(([name, [options, path]]) => {
    const calls = [['--sandbox'], []].map((more) =>
      simulator(scratchOf(bench), bench.small.path, options, path, ...more)(THIS_BUILD),
    );
    const [inside, outside] = time(bench, calls);
    return {
      'Hand-ins': name,
      'In the sandbox, s': inside.seconds.toFixed(2),
      'Outside, s': outside.seconds.toFixed(2),
      Ratio: times(inside.seconds / outside.seconds),
    };
  });
}
