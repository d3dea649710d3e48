// Statistics last from one visit to the next, and no trouble with their file stops a game.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { every, play, sitDown } from './support/play.ts';
import { inProject, scratchFolder } from './support/programs.ts';

const FILE = 'statistics.jsonl';
const FORMAT_1 = readFileSync(
  inProject('packages/play/src/scores/fixtures/statistics-1.jsonl'),
  'utf8',
);
const WIN = '{"format":1,"game":"classic","won":true,"date":"2025-03-01"}\n';
const saved = (folder: string) => readFileSync(join(folder, FILE), 'utf8');
const winOn = (log: string) =>
  play(['classic', '--file', 'words'], ['owl'], { words: 'owl', [FILE]: log });

async function winMany(count: number, folder: string) {
  const { stdin, stdout, stderr, status } = sitDown(['friend'], undefined, {}, folder);
  stdin.end('ox\nox\ny\n'.repeat(count));
  expect(await status).toBe(0);
  return { stdout: stdout.text, stderr: stderr.text };
}

test('format 1 is read whole', async () => {
  const { stdout, stderr } = await play(['stats'], [], { [FILE]: FORMAT_1 });
  expect([stdout.split(/\s+/).join(' '), stderr]).toEqual([
    'Game Played Won Streak Best classic 4 3 1 2 tech 1 0 0 0 ',
    '',
  ]);
});

test('a win adds a line, and carries on the streak of an earlier visit', async () => {
  const { stdout, folder } = await winOn(FORMAT_1);
  expect(stdout).toContain('2 wins in a row. That is your best.');
  expect(saved(folder)).toBe(FORMAT_1 + WIN);
});

test.each([
  ['tech', ['--file', 'words'], ['owl'], true],
  ['duel', ['-d', 'words', '--whole-word'], ['owl'], true],
  ['guess', ['-d', 'words'], ['3', 'y'], false],
  ['capitals', ['--file', 'pairs'], ['lima'], true],
])('a round of %s counts', async (game, args, lines, won) => {
  const { folder } = await play([game, ...args], lines, { words: 'owl', pairs: 'Peru | Lima' });
  expect(JSON.parse(saved(folder))).toMatchObject({ game, won });
});

test.each(['{"format":1,"ga', '\0\0\0\0', '{"format":2,"game":"classic"}'])(
  'a last line %j is skipped, and kept',
  async (line) => {
    const { stdout, stderr, folder } = await winOn(FORMAT_1 + line);
    expect(stderr).toMatch(/line 6 is skipped but kept/);
    expect(stdout).toContain('2 wins in a row');
    expect(saved(folder)).toBe(`${FORMAT_1}${line}\n${WIN}`);
  },
);

test('two games at once both keep every round', async () => {
  const folder = join(scratchFolder(), 'new');
  await Promise.all([winMany(10, folder), winMany(10, folder)]);
  expect(
    saved(folder)
      .trim()
      .split(/\n+/)
      .map((line) => JSON.parse(line).won),
  ).toEqual(Array(20).fill(true));
});

test('a folder that cannot be written gets one warning, and the streak lasts for the visit', async () => {
  const { stdout, stderr } = await winMany(3, join(import.meta.filename, 'data'));
  expect(stderr).toMatch(/^Warning: your statistics are not being saved\. Cannot write .*\n$/);
  expect(every(stdout, /^(\d) wins in a row/)).toEqual(['2', '3']);
});
