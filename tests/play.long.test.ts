// `hangman` under strain: games that share a score file, and a list that is too large.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder, start } from './support/programs.ts';

test('two games that save at once both land', async () => {
  const cwd = scratchFolder({ 'mine.txt': 'Peru | Lima' });
  const args = ['capitals', '--file', 'mine.txt', '--scores', 'scores.txt'];
  const games = ['Ines', 'Max'].map((name) => {
    const { child, ended } = start('hangman', args, { cwd });
    child.stdout.resume();
    child.stdin.end(`lima\n${name}\ny\n`.repeat(20));
    return ended;
  });
  await Promise.all(games);
  const lines = readFileSync(join(cwd, 'scores.txt'), 'utf8').split('\n');
  expect(lines.filter((line) => /^(Ines|Max) \|.*\| 1 \| LIMA$/.test(line))).toHaveLength(40);
});

test('a list just past the limit is refused within a small heap', () => {
  const cwd = scratchFolder({ 'big.txt': 'gull\n'.repeat(5_000_001) });
  const env = { NODE_OPTIONS: '--max-old-space-size=64' };
  const { stderr, status } = run('hangman', ['solve', '____', '-d', 'big.txt'], { cwd, env });
  expect(stderr).toContain('more than 5,000,000 entries');
  expect(status).toBe(1);
});
