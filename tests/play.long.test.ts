// `hangman` under strain: a shared score file, a list that is too large, Ctrl-C and a closed pipe.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder, start } from './support/programs.ts';

test('two games that save at once both land', async () => {
  const cwd = scratchFolder({ 'mine.txt': 'Peru | Lima' });
  const args = ['capitals', '--file', 'mine.txt', '--scores', 'scores.txt'];
  const env = { ...process.env, HOME: cwd, XDG_DATA_HOME: cwd, LOCALAPPDATA: cwd };
  const games = ['Ines', 'Max'].map((name) => {
    const { child, ended } = start('hangman', args, { cwd, env });
    child.stdout.resume();
    child.stdin.end(`lima\n${name}\ny\n`.repeat(20));
    return ended;
  });
  await Promise.all(games);
  const lines = readFileSync(join(cwd, 'scores.txt'), 'utf8').split('\n');
  expect(lines.filter((line) => /^(Ines|Max) \|.*\| 1 \| LIMA$/.test(line))).toHaveLength(40);
  expect(run('hangman', ['stats'], { cwd, env }).stdout).toMatch(/^capitals +40 +40 +40 +40$/m);
});

test('a list just past the limit is refused within a small heap', () => {
  const cwd = scratchFolder({ 'big.txt': 'gull\n'.repeat(5_000_001) });
  const env = { NODE_OPTIONS: '--max-old-space-size=64' };
  const { stderr, status } = run('hangman', ['solve', '____', '-d', 'big.txt'], { cwd, env });
  expect(stderr).toContain('more than 5,000,000 entries');
  expect(status).toBe(1);
});

test.skipIf(process.platform === 'win32')('Ctrl-C gives the tally and status 130', async () => {
  const { child, ended } = start('hangman', ['tech'], { cwd: scratchFolder() });
  await once(child.stdout, 'data');
  const rest = child.stdout.toArray();
  child.kill('SIGINT');
  expect(await ended).toEqual({ status: 130, stderr: '' });
  expect((await rest).join('')).toContain('Points: 0');
});

test.skipIf(process.platform === 'win32')('Ctrl-C stops a bot that loops for ever', async () => {
  const guess = "() => { writeSync(2, 'looping'); for (;;); }";
  const bot = `import { writeSync } from 'node:fs';
    export default { name: 'stuck', create: () => ({ guess: ${guess} }) };`;
  const cwd = scratchFolder({ 'bot.mjs': bot });
  const { child, ended } = start('hangman', ['duel', '--against', 'bot.mjs'], { cwd });
  child.stdout.resume();
  child.stdin.write('e\n');
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
});

test('a closed pipe ends the game without an error, though the input stays open', async () => {
  const { child, ended } = start('hangman', ['tech'], { cwd: scratchFolder() });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stdin.write('1\n2\n3\n');
  expect(await ended).toEqual({ status: 0, stderr: '' });
});
