// `npm run mixes [-- LENGTH...]`: solves the bundled list with much effort, and saves the solutions.
// It works on the widest range, and saves whenever that narrows, so it can be stopped at any time.
import { readFileSync, writeFileSync } from 'node:fs';
import { MIX_LIVES } from '@hangman-lab/engine/mixes';
import { lengthsOf } from '../boards.ts';
import { searchBoard } from '../search/search.ts';
import { nameOf } from '../shipped.ts';

const EFFORT = 10;

const asked = process.argv.slice(2).map(Number);
const lengths = lengthsOf(readFileSync('dictionary.txt', 'utf8').trim().split('\n'));
const names = lengths.flatMap(({ boards }) => boards.map((words) => nameOf(words, MIX_LIVES)));

/** Entries for words that the list no longer has are dropped. */
function save(file: string, name: string, value: unknown): void {
  const path = `packages/minimax/src/shipped/${file}`;
  const entries = { ...JSON.parse(readFileSync(path, 'utf8')), [name]: value };
  const kept = Object.fromEntries(names.map((each) => [each, entries[each]]));
  writeFileSync(path, `${JSON.stringify(kept, null, 2)}\n`);
}

const searches = lengths
  .filter(({ length }) => asked.length === 0 || asked.includes(length))
  .flatMap(({ length, boards }) =>
    boards.map((words) => ({
      length,
      name: nameOf(words, MIX_LIVES),
      solutions: searchBoard(words, MIX_LIVES, { effort: EFFORT }),
      gap: 1,
    })),
  );

for (let widest = searches.shift(); widest !== undefined; widest = searches.shift()) {
  const { done, value } = await widest.solutions.next();
  if (done) continue;
  const { plans, ...solution } = value;
  save('mixes.json', widest.name, solution);
  save('plans.json', widest.name, plans);
  console.log(`${widest.length} letters: ${solution.low} to ${solution.high}`);
  searches.push({ ...widest, gap: solution.high - solution.low });
  searches.sort((a, b) => b.gap - a.gap);
}
