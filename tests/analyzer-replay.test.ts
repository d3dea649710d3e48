// `replay` as a table of moves.
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { run, scratchFolder, start } from './support/programs.ts';

const HEADER =
  'game,word,guesses,winner,winner_strategy,letters,first,player2,player3,chooser,lives,deal,seed,dictionary,known,run,run_games,version,rules,fault\n';
const SETUP = (deal: number) =>
  `'=ann,bo,shuffle,4,${deal},1,w@00000000,,run-1,3,1.1.1,whole-word=2`;
const GAMES = `${HEADER}1,all,4,3,bo,lx[ill][all],2,${SETUP(1)},
2,ox,0,3,bo,,2,${SETUP(2)},error
3,i-o,2,2,'=ann,oi,3,${SETUP(3)},
`;

const replay = (...args: string[]) =>
  run('hangman-analyzer', ['replay', ...args], {
    cwd: scratchFolder({ 'results/results.csv': GAMES }),
  });

test('one game as CSV has the board before each guess, and the lives after it', () => {
  expect(replay('1', '--format', 'csv').stdout).toBe(
    `game,turn,guesser,board,guess,hit,livesLeft,word,run
1,1,'=ann,___,l,true,4,all,run-1
1,2,bo,_ll,x,false,3,all,run-1
1,3,'=ann,_ll,ill,false,1,all,run-1
1,4,bo,_ll,all,true,1,all,run-1
`,
  );
});

test('all the games are the same moves as JSON and as CSV, while as text "all" is a word', () => {
  const moves = JSON.parse(replay('all', '-f', 'json').stdout);
  expect(moves.map(({ game }) => game)).toEqual([1, 1, 1, 1, 3, 3]);
  expect(moves[5]).toMatchObject({ turn: 2, guesser: '=ann', board: '_-o', guess: 'i', hit: true });
  const rows = Papa.parse(replay('-f', 'csv').stdout.trim(), { header: true }).data;
  expect(rows.map(({ guess }) => guess)).toEqual(moves.map(({ guess }) => guess));
  expect(replay('all').stdout.match(/^Game \d/gm)).toEqual(['Game 1']);
});

test('a game without a move is an empty table, and one that is not there is only an error', () => {
  expect(JSON.parse(replay('2', '-f', 'json').stdout)).toEqual([]);
  expect(replay('9', '-f', 'json')).toMatchObject({ status: 1, stdout: '' });
});

test('moves come out before the input has ended', async () => {
  const args = ['replay', 'all', '-', '-f', 'csv'];
  const { child, ended } = start('hangman-analyzer', args, { cwd: scratchFolder() });
  // The first few kilobytes are read together, to tell the kind of file.
  child.stdin.write(`${GAMES}${'\n'.repeat(5000)}`);
  const first = await new Promise((resolve) => child.stdout.once('data', resolve));
  expect(String(first)).toContain("1,1,'=ann");
  child.stdin.end();
  expect((await ended).status).toBe(0);
});

test('review is said to be a command of hangman', () => {
  const { stderr } = run('hangman-analyzer', ['review'], { cwd: scratchFolder() });
  expect(stderr).toContain('run: hangman review');
});
