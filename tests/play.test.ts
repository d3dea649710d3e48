// `hangman` as a process: its menu, its scores and its errors.
import { expect, test } from 'vitest';
import { play } from './support/play.ts';
import { run, scratchFolder } from './support/programs.ts';

/** Runs with the user's folders inside `cwd`, wherever the system looks for them. */
function hangman(args: string[], input = '', cwd = scratchFolder()) {
  const env = { HOME: cwd, XDG_DATA_HOME: cwd, LOCALAPPDATA: cwd };
  return run('hangman', args, { cwd, input, env });
}

test('the menu leads to a game, which plays from piped lines as plain text', () => {
  const { stdout, stderr, status } = hangman([], '11\r\nscores\r\nstats\r\n4\r\ne');
  expect(stdout).toMatch(
    / 1 {2}classic.*Type a number.*No scores yet.*No games yet.*Welcome!.*, E is .*Thanks for playing/s,
  );
  expect(stdout).not.toContain('\x1b');
  expect([stderr, status]).toEqual(['', 0]);
});

test('a win goes to the data folder, where `scores` finds it', () => {
  const cwd = scratchFolder({ 'mine.txt': 'Peru | Lima' });
  hangman(['capitals', '--file', 'mine.txt'], 'lima\nInes\nn\n', cwd);
  expect(hangman(['scores'], '', cwd).stdout).toMatch(/^1 {2}Ines .* LIMA$/m);
});

test.each([
  [['capitols'], 'Did you mean "capitals"?'],
  [['capitals', '--file', 'none.txt'], 'Cannot read none.txt'],
  [['capitals', '--world', '--file', 'a'], 'cannot be used with'],
  [['capitals', '--lives', '0'], 'Give a whole number'],
  [['tech', '--encoding', 'klingon'], 'not a known encoding'],
  [['classic', '--level', 'grim'], 'easy, medium, hard'],
  [['guess', '--min-length', '60'], '--min-length'],
  [['scores', '--scores', '.'], 'it is a folder'],
])('%j is one clear error', async (args, cause) => {
  const { stdout, stderr, status } = await play(args, []);
  expect(stderr).toMatch(/^Error: .*\n$/);
  expect(stderr).toContain(cause);
  expect([stdout, status]).toEqual(['', 1]);
});
