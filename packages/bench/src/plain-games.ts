// Plays plain games, writes them as CSV, and prints the games a second. Loading is not counted.
// Arguments: WORDS OUT GAMES PLAYER2 [PLAYER3]
import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { anyOf, plainTable } from './plain.ts';

const ROWS_PER_WRITE = 1000;

const [list, out, count, ...names] = process.argv.slice(2);
const games = Number(count);
const words = readFileSync(list, 'utf8').trim().split('\n');
const play = plainTable(words, names);
const file = openSync(out, 'w');

const began = performance.now();
const rows: string[] = [];
for (let game = 1; game <= games; game++) {
  const word = anyOf(words);
  const first = (game - 1) % names.length;
  const { letters, winner } = play(word, first);
  const result = [game, word, letters.length, winner + 2, names[winner], letters];
  const setting = [first + 2, names[0], names[1], 'uniform', '', game, 1];
  const run = ['plain.txt@00000000', '', 'run-00000000', games, '1.0.0'];
  rows.push([...result, ...setting, ...run].join(','));
  if (rows.length === ROWS_PER_WRITE || game === games)
    writeSync(file, `${rows.splice(0).join('\n')}\n`);
}
console.log(games / ((performance.now() - began) / 1000));
closeSync(file);
